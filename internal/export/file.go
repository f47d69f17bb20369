package export

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// temporaryName is hidden and of no known type, so no scan reads it as a document.
const temporaryName = ".bootstrapd-*.tmp"

// RemoveTemporaries deletes what WriteFile began in a folder before some time
// and, being killed, never finished.
func RemoveTemporaries(folder string, before time.Time) {
	names, _ := fs.Glob(os.DirFS(folder), temporaryName)
	for _, name := range names {
		path := filepath.Join(folder, name)
		if info, err := os.Lstat(path); err == nil && info.ModTime().Before(before) {
			_ = os.Remove(path) // If it stays, it is only litter.
		}
	}
}

// WriteFile makes data the content of path, and reports whether that changed
// the file. A reader sees the old content or the new, and a failure leaves the
// old. It follows a symbolic link, keeps an existing file's permissions, and
// creates no folder, since a missing one may be a share that is not mounted.
func WriteFile(path string, data []byte) (changed bool, err error) {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	switch {
	case err != nil:
		old = nil
	case !old.Mode().IsRegular():
		return false, fmt.Errorf("cannot write %q: it is not a regular file", path)
	case old.Size() == int64(len(data)):
		if content, err := os.ReadFile(target); err == nil && bytes.Equal(content, data) {
			return false, nil
		}
	}
	if err := replace(target, data, old); err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			return false, fmt.Errorf("cannot write %q: the folder %q does not exist; create it or choose another path", path, filepath.Dir(target))
		}
		// The cause alone: the temporary file's name means nothing to the user.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return false, fmt.Errorf("cannot write %q: %w", path, err)
	}
	return true, nil
}

func replace(target string, data []byte, old fs.FileInfo) error {
	temporary := filepath.Join(filepath.Dir(target), strings.Replace(temporaryName, "*", rand.Text(), 1))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer file.Close()
	if old != nil {
		// Some shares have no permissions to set; the content matters more.
		_ = file.Chmod(old.Mode().Perm())
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	if err := os.Rename(temporary, target); err != nil {
		return err
	}
	// Not every system can sync a folder. Without it a power cut may bring back
	// the old file, which is still whole.
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}
