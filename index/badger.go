package index

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/dgraph-io/badger/v4"
	badgeroptions "github.com/dgraph-io/badger/v4/options"
)

// formatVersion covers the keys and bytes that docs/store.md describes.
const formatVersion = 1

// The first byte of a key says what it holds.
const (
	formatKey     = "v"
	checkpointKey = "m"
	// scrapKey is written only to be dropped, which makes Badger compact.
	scrapKey      = "x"
	filePrefix    = 'f'
	contentPrefix = 'd'
	partPrefix    = 'r'
	printsPrefix  = 'b'
	shardPrefix   = 't'
)

func fileKey(path string) []byte { return append([]byte{filePrefix}, path...) }

func contentKey(prefix byte, id ContentID) []byte { return append([]byte{prefix}, id[:]...) }

func partKey(prefix byte, id ContentID, part int) []byte {
	return binary.BigEndian.AppendUint32(contentKey(prefix, id), uint32(part))
}

// openBadger opens a store of one level with no background compaction, so that
// an idle daemon wakes for nothing. Checkpoint compacts it. Values come
// compressed and stay under a megabyte, which keeps them out of the value log.
func openBadger(dir string) (*badger.DB, error) {
	const never = 1 << 30
	options := badger.DefaultOptions(dir).WithInMemory(dir == "").WithLogger(nil).WithMetricsEnabled(false).
		WithMemTableSize(8 << 20).WithNumMemtables(2).WithValueLogFileSize(4 << 20).
		WithCompression(badgeroptions.None).WithBlockCacheSize(0).WithDetectConflicts(false).
		WithChecksumVerificationMode(badgeroptions.OnBlockRead).
		WithNumCompactors(0).WithNumLevelZeroTablesStall(never).WithBaseLevelSize(1 << 50).WithBaseTableSize(16 << 20)
	db, err := badger.Open(options)
	// A crash can leave an empty log, which fails one Open (badger#2207).
	for retry := 0; err != nil && retry < 2 && strings.Contains(err.Error(), "Create a new file"); retry++ {
		db, err = badger.Open(options)
	}
	return db, err
}

// compact frees the room of what was deleted. Badger does that at once only by
// DropPrefix, which holds up every read while it rewrites the store. So a large
// store is merged beside its readers, and its latest deletions wait for a later turn.
func (x *Index) compact(atOnce bool) error {
	const large = 16 << 20
	var size int64
	for _, level := range x.db.Levels() {
		size += level.Size
	}
	if size >= large && !atOnce {
		return x.db.Flatten(1)
	}
	return cmp.Or(x.set([]byte(scrapKey), nil), x.db.DropPrefix([]byte(scrapKey)))
}

// load checks the format and reads the files and contents.
func (x *Index) load() error {
	if err := x.checkFormat(); err != nil {
		return err
	}
	err := x.each([]byte{contentPrefix}, func(key, value []byte) error {
		if len(key) != len(ContentID{}) {
			return fmt.Errorf("%w: a content has the key %x", ErrDamaged, key)
		}
		r := reader{data: value}
		x.contents[ContentID(key)] = &content{id: ContentID(key), parts: r.number()}
		return r.err()
	})
	if err != nil {
		return err
	}
	return x.each([]byte{filePrefix}, func(key, value []byte) error {
		file, err := decodeFile(string(key), value)
		if err == nil && file.Skipped == "" && x.contents[file.Content] == nil {
			err = fmt.Errorf("%w: the text of %q is missing", ErrDamaged, file.Path)
		}
		x.files[file.Path] = file
		return err
	})
}

func (x *Index) checkFormat() error {
	stored, err := x.get([]byte(formatKey))
	if errors.Is(err, badger.ErrKeyNotFound) && x.db.MaxVersion() == 0 {
		return x.set([]byte(formatKey), []byte(strconv.Itoa(formatVersion)))
	}
	if err != nil {
		return err
	}
	switch version, _ := strconv.Atoi(string(stored)); {
	case version > formatVersion:
		return fmt.Errorf("%w: its format is %d and this version reads %d; upgrade bootstrapd", ErrNewerFormat, version, formatVersion)
	case version < 1:
		return fmt.Errorf("%w: its format is %q", ErrDamaged, stored)
	}
	return nil
}

// get reads a value that should be there.
func (x *Index) get(key []byte) (value []byte, err error) {
	x.reading.RLock()
	defer x.reading.RUnlock()
	err = x.db.View(func(txn *badger.Txn) error {
		item, err := txn.Get(key)
		if err == nil {
			value, err = item.ValueCopy(nil)
		}
		return err
	})
	if err != nil && !errors.Is(err, badger.ErrDBClosed) {
		err = fmt.Errorf("%w: key %x: %w", ErrDamaged, key, err)
	}
	return value, err
}

func (x *Index) set(key, value []byte) error {
	return x.db.Update(func(txn *badger.Txn) error { return txn.Set(key, value) })
}

// each visits the keys with a prefix, less that prefix. Neither argument of
// visit outlives its call.
func (x *Index) each(prefix []byte, visit func(key, value []byte) error) error {
	return x.db.View(func(txn *badger.Txn) error {
		items := txn.NewIterator(badger.IteratorOptions{Prefix: prefix})
		defer items.Close()
		for items.Rewind(); items.Valid(); items.Next() {
			key := items.Item().Key()[len(prefix):]
			if err := items.Item().Value(func(value []byte) error { return visit(key, value) }); err != nil {
				return err
			}
		}
		return nil
	})
}
