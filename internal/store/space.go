package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
)

// Reserve is the room without which Badger is not opened, written or closed: its
// two memtables. Decisions stop at it too, and so leave it whole.
const Reserve = 16 << 20

// ErrDiskFull is returned in place of a write that might not fit. Badger writes
// through memory maps, so for it a full disk is a fatal fault and not an error.
var ErrDiskFull = errors.New("the disk is full")

// CheckRoom returns ErrDiskFull unless the store's disk has this many bytes
// free. A disk that will not say is taken to have room.
func (f Folder) CheckRoom(bytes int64) error {
	if free, err := freeSpace(string(f)); err == nil && free < uint64(bytes) {
		return fmt.Errorf("%w: the store %s needs %s of free space to write safely; make room on it",
			ErrDiskFull, f, humanize.IBytes(uint64(bytes)))
	}
	return nil
}

// IndexSize returns the bytes of the index's tables.
func (f Folder) IndexSize() (bytes int64) {
	files, _ := os.ReadDir(f.Index())
	for _, file := range files {
		if info, err := file.Info(); err == nil && filepath.Ext(file.Name()) == ".sst" {
			bytes += info.Size()
		}
	}
	return bytes
}
