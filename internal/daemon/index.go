package daemon

import (
	"context"
	"errors"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// roomPoll is how often a full disk is looked at again.
const roomPoll = 500 * time.Millisecond

// openIndex readies the ranker if it is not ready. The caller holds its lock.
func (d *Daemon) openIndex() (err error) {
	r := &d.ranker
	if r.method == nil {
		if r.method, err = newMethod(d.life, d.rankingSettings()); err != nil {
			return err
		}
	}
	if r.index != nil {
		return nil
	}
	if err := d.folder.CheckRoom(store.Reserve); err != nil {
		return err
	}
	if err = store.CheckTables(d.folder.Index()); err == nil {
		r.index, err = index.Open(d.folder.Index(), r.method.settings.IndexOptions())
	}
	if err != nil && !errors.Is(err, index.ErrNewerFormat) && !store.IsSystemFault(err) {
		err = d.folder.IndexDamaged(err)
	}
	d.locked(func() {
		if d.state.Failure = ""; err != nil {
			d.state.Failure = err.Error()
		} else if d.state.Ranking.Documents > 0 && len(r.index.Files()) == 0 {
			d.state.Rebuilding = true
		}
	})
	return err
}

// closeIndex closes the index if it is open.
func (d *Daemon) closeIndex() error {
	d.ranker.Lock()
	defer d.ranker.Unlock()
	return d.closeIndexLocked()
}

func (d *Daemon) closeIndexLocked() error {
	r := &d.ranker
	open := r.index
	if open == nil {
		return nil
	}
	if d.glossary != nil {
		d.glossary.Unload()
	}
	// Closing writes. Left open, the index is as after a crash, which loses nothing.
	if err := d.folder.CheckRoom(store.Reserve); err != nil {
		r.whole = false
		return err
	}
	r.index, r.corpus, r.whole = nil, nil, false
	return open.Close()
}

// checkRoom returns an error unless reading and ranking may write so many bytes.
func (d *Daemon) checkRoom(bytes int64) error {
	return d.folder.CheckRoom(int64(d.currentSettings().MinFreeSpace) + bytes)
}

// awaitRoom is checkRoom that waits for room, if the daemon runs for good.
func (d *Daemon) awaitRoom(ctx context.Context, bytes int64) error {
	err := d.checkRoom(bytes)
	if err == nil || d.mode != forGood {
		return err
	}
	defer d.note(api.DiskFull, nil)
	for ; err != nil; err = d.checkRoom(bytes) {
		d.note(api.DiskFull, err)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(roomPoll):
		}
	}
	return nil
}
