package intake

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
)

const (
	// maxBytesInFlight bounds the files in the workers' hands. A larger file
	// counts as largestShare, so that small ones go on beside it.
	maxBytesInFlight = 64 << 20
	largestShare     = 48 << 20

	// A file that is still being written is looked at again after at least
	// shortestRest, for up to longestWait.
	shortestRest = 100 * time.Millisecond
	longestWait  = 30 * time.Second
)

// do carries out a job, or says how much later to try again.
func (in *Intake) do(ctx context.Context, j job) (retry time.Duration, err error) {
	if j.file == "" {
		return 0, in.remove(ctx, j.path)
	}
	patient := time.Since(j.queued) < longestWait
	if rest := in.restNeeded(j.file); rest > 0 && patient {
		return rest, nil
	}
	share := min(j.size, largestShare)
	if err := in.inFlight.Acquire(ctx, share); err != nil {
		return 0, err
	}
	defer in.inFlight.Release(share)

	content, _, err := in.reader.Load(j.file)
	_, systemFault := errors.AsType[syscall.Errno](err)
	switch changing := errors.Is(err, ingest.ErrChanging); {
	case changing && patient:
		return max(in.quiet, shortestRest), nil
	case errors.Is(err, fs.ErrNotExist) && !exists(j.file):
		return 0, nil // The next scan tells a deletion from a folder that has vanished.
	case changing, systemFault:
		in.noteUnreadable(j.path, err)
		return 0, nil
	case err != nil:
		return 0, in.skip(ctx, j, err)
	}
	return 0, in.count(ctx, j, content)
}

// restNeeded returns how much longer a file must go unwritten to be taken as whole.
func (in *Intake) restNeeded(file string) time.Duration {
	if in.quiet == 0 {
		return 0
	}
	info, err := os.Stat(file)
	if err != nil || info.ModTime().After(time.Now()) {
		return 0
	}
	return in.quiet - time.Since(info.ModTime())
}

// count puts content in the index, and reads it only if the index never has.
func (in *Intake) count(ctx context.Context, j job, content []byte) error {
	file := index.File{Path: j.path, Size: j.size, Modified: j.modified, Reader: in.reader.Fingerprint(j.file)}
	file.Content = index.Identify(file.Reader, content)
	if in.index.Has(file.Content) {
		if err := in.put(ctx, file, nil); !errors.Is(err, index.ErrUnknownContent) {
			return err
		}
	}
	document, err := in.reader.Read(ctx, j.file, content)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return in.skip(ctx, j, err)
	}
	in.options.Log.Debug("read", "path", j.path, "bytes", j.size)
	return in.put(ctx, file, document)
}

func (in *Intake) skip(ctx context.Context, j job, reason error) error {
	in.options.Log.Warn("skipped", "path", j.path, "reason", reason)
	file := index.File{Path: j.path, Size: j.size, Modified: j.modified, Reader: in.skipFingerprint(j), Skipped: reason.Error()}
	return in.put(ctx, file, nil)
}

// skipFingerprint includes the limits, so that raising one tries a file again.
func (in *Intake) skipFingerprint(j job) string {
	limits := in.options.Config.Reading
	return fmt.Sprintf("%s/%d/%d/%d", in.reader.Fingerprint(j.file), limits.MaxFileSize, limits.MaxUnpackedSize, limits.MaxReadTime)
}

// isCurrent reports whether the index has the file as a scan saw it.
func (in *Intake) isCurrent(j job) bool {
	file, ok := in.index.File(j.path)
	if !ok || file.Size != j.size || !file.Modified.Equal(j.modified) {
		return false
	}
	if file.Skipped != "" {
		return file.Reader == in.skipFingerprint(j)
	}
	return file.Reader == in.reader.Fingerprint(j.file)
}

func (in *Intake) put(ctx context.Context, file index.File, document *ingest.Document) error {
	old, had := in.index.File(file.Path)
	file.Added = time.Now()
	if had && old.Content == file.Content {
		file.Added = old.Added
	}
	var bytes int64
	if document != nil {
		bytes = file.Size
	}
	if err := in.options.Room(ctx, bytes); err != nil {
		return err
	}
	if err := in.index.Put(file, document); err != nil {
		return err
	}
	in.noteChange(file.Path, old, file)
	return nil
}

func (in *Intake) remove(ctx context.Context, indexPath string) error {
	old, had := in.index.File(indexPath)
	if had {
		if err := in.options.Room(ctx, 0); err != nil {
			return err
		}
		if err := in.index.Remove(indexPath); err != nil {
			return err
		}
		in.options.Log.Debug("removed", "path", indexPath)
	}
	in.noteChange(indexPath, old, index.File{})
	return nil
}

// noteChange follows a change of the index. A file that is absent is the zero File.
func (in *Intake) noteChange(indexPath string, old, file index.File) {
	in.mu.Lock()
	defer in.mu.Unlock()
	delete(in.unreadable, indexPath)
	delete(in.skipped, indexPath)
	if file.Skipped != "" {
		in.skipped[indexPath] = file.Skipped
	}
	if old.Content != file.Content {
		in.changes++
	}
	if s := in.sourceOf(indexPath); s != nil {
		s.files += counted(file) - counted(old)
	}
}

func counted(file index.File) int {
	if file.Path == "" || file.Skipped != "" {
		return 0
	}
	return 1
}

// noteUnreadable lists a file whose content is not known. What was last read of
// it stays counted, and every scan tries it again.
func (in *Intake) noteUnreadable(indexPath string, err error) {
	reason := err.Error()
	if old, _ := in.index.File(indexPath); counted(old) == 1 {
		reason += "; it stays counted as it was last read"
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.unreadable[indexPath] != reason {
		in.options.Log.Warn("skipped", "path", indexPath, "reason", reason)
	}
	in.unreadable[indexPath] = reason
}
