package index

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/dgraph-io/badger/v4"

	"github.com/bootstrapd/bootstrapd/ingest"
)

// ContentID names the bytes of a file as one reader reads them.
type ContentID [16]byte

// Identify returns the ID of content under the reader with the given fingerprint.
func Identify(fingerprint string, content []byte) ContentID {
	sum := sha256.New()
	sum.Write(append([]byte(fingerprint), 0))
	sum.Write(content)
	return ContentID(sum.Sum(nil))
}

// File is what the index knows of one path.
type File struct {
	// Path is the source's name and the file's path within it, with slashes.
	Path    string
	Content ContentID
	// Size, Modified and Reader, a fingerprint, tell whether to read it again.
	Size     int64
	Modified time.Time
	Reader   string
	// Skipped is the reason why the file is not counted, or empty.
	Skipped string
	// Added is when the path first held a document.
	Added time.Time
}

// content is one stored text.
type content struct {
	id    ContentID
	parts int
	// prints has one for each block. Only Count's goroutine loads or reads it.
	prints []blockPrint
}

// Files returns every file, ordered by path.
func (x *Index) Files() []File {
	x.mu.Lock()
	files := slices.Collect(maps.Values(x.files))
	x.mu.Unlock()
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	return files
}

// File returns the file at path.
func (x *Index) File(path string) (File, bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	file, ok := x.files[path]
	return file, ok
}

// Has reports whether the content is stored, so that Put needs no document for it.
func (x *Index) Has(id ContentID) bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.contents[id] != nil
}

// Put adds or replaces a file, wholly or not at all. The document may be nil if
// the file is skipped or the index has its content; a Checkpoint may drop an
// unused content at any time, and Put then returns ErrUnknownContent.
func (x *Index) Put(file File, document *ingest.Document) error {
	var parts []storedPart
	fresh := file.Skipped == "" && document != nil
	if fresh {
		parts = x.encodeDocument(document)
	}
	x.writing.RLock()
	defer x.writing.RUnlock()
	fresh = fresh && !x.Has(file.Content)
	if !fresh && file.Skipped == "" && !x.Has(file.Content) {
		return fmt.Errorf("store %s: %w", file.Path, ErrUnknownContent)
	}
	var err error
	if fresh {
		err = x.writeContent(file, parts)
	} else {
		err = x.set(fileKey(file.Path), encodeFile(file))
	}
	if err != nil {
		return fmt.Errorf("store %s: %w", file.Path, err)
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if fresh && x.contents[file.Content] == nil {
		x.contents[file.Content] = &content{id: file.Content, parts: len(parts)}
	}
	x.files[file.Path] = file
	x.writes++
	return nil
}

// writeContent writes the parts first. They mean nothing until the last
// transaction, which holds the content's own key and the file's.
func (x *Index) writeContent(file File, parts []storedPart) error {
	for number, part := range parts {
		err := x.db.Update(func(txn *badger.Txn) error {
			return cmp.Or(txn.Set(partKey(partPrefix, file.Content, number), part.blocks),
				txn.Set(partKey(printsPrefix, file.Content, number), part.prints))
		})
		if err != nil {
			return err
		}
	}
	var head writer
	head.number(len(parts))
	return x.db.Update(func(txn *badger.Txn) error {
		return cmp.Or(txn.Set(contentKey(contentPrefix, file.Content), head.data), txn.Set(fileKey(file.Path), encodeFile(file)))
	})
}

// Remove forgets the file at path, if there is one.
func (x *Index) Remove(path string) error {
	x.writing.RLock()
	defer x.writing.RUnlock()
	if err := x.db.Update(func(txn *badger.Txn) error { return txn.Delete(fileKey(path)) }); err != nil {
		return fmt.Errorf("remove %s: %w", path, err)
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.files, path)
	x.writes++
	return nil
}

// current returns the contents that files point to, ordered by ID, and those files.
func (x *Index) current() ([]*content, []File) {
	x.mu.Lock()
	contents, files := make([]*content, 0, len(x.files)), make([]File, 0, len(x.files))
	for _, file := range x.files {
		if file.Skipped == "" {
			contents, files = append(contents, x.contents[file.Content]), append(files, file)
		}
	}
	x.mu.Unlock()
	slices.SortFunc(contents, func(a, b *content) int { return bytes.Compare(a.id[:], b.id[:]) })
	return slices.Compact(contents), files
}

func encodeFile(file File) []byte {
	var w writer
	w.raw(file.Content[:])
	w.signed(file.Size)
	w.text(file.Reader)
	w.text(file.Skipped)
	for _, moment := range []time.Time{file.Modified, file.Added} {
		w.signed(moment.Unix())
		w.number(moment.Nanosecond())
	}
	return w.data
}

func decodeFile(path string, value []byte) (File, error) {
	r := reader{data: value}
	file := File{Path: path, Content: ContentID(r.raw(len(ContentID{}))), Size: r.signed(), Reader: r.text(), Skipped: r.text()}
	for _, moment := range []*time.Time{&file.Modified, &file.Added} {
		*moment = time.Unix(r.signed(), int64(r.number()))
	}
	return file, r.err()
}
