package store

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"
)

// ErrDiskFull is returned in place of a write that might not fit. Badger writes
// through memory maps, so for it a full disk is a fatal fault and not an error.
var ErrDiskFull = errors.New("the disk is full")

// CheckRoom returns ErrDiskFull unless the store's disk has this many bytes
// free. A disk that will not say is taken to have room.
func (f Folder) CheckRoom(bytes int64) error {
	if free, err := freeSpace(string(f)); err == nil && free < uint64(bytes) {
		return fmt.Errorf("%w: the store %s needs %s of free space to write safely; make room, or lower min_free_space",
			ErrDiskFull, f, humanize.IBytes(uint64(bytes)))
	}
	return nil
}
