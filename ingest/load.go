package ingest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// ErrChanging says that a file changed while it was loaded. Load it again later.
var ErrChanging = errors.New("still being written: it changed while it was read")

var errNotRegular = errors.New("not a regular file: pipes, sockets and devices are never opened")

// Load returns the bytes of a regular file within the size limit, and its size
// and time as they were throughout. An error is the reason to show for skipping
// the file; it may wrap fs.ErrNotExist or be ErrChanging.
func (r *Reader) Load(path string) ([]byte, fs.FileInfo, error) {
	before, err := os.Stat(path)
	if err != nil {
		return nil, nil, unreadable(err)
	}
	if !before.Mode().IsRegular() {
		return nil, nil, errNotRegular
	}
	if err := r.checkSize(before.Size()); err != nil {
		return nil, nil, err
	}
	// Should a pipe have taken the file's place since, opening must not wait.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, unreadable(err)
	}
	defer file.Close()

	content := make([]byte, before.Size())
	_, readErr := io.ReadFull(file, content)
	after, err := file.Stat()
	switch {
	case err != nil:
		return nil, nil, unreadable(err)
	case !os.SameFile(before, after) || after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()):
		return nil, nil, ErrChanging
	case readErr != nil:
		return nil, nil, unreadable(readErr)
	}
	return content, after, nil
}

// unreadable words an error of the file system as a reason, without the path.
func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("unreadable: %w", err)
}
