package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockRetry = 10 * time.Millisecond
	// patience is how long a wait for the lock goes unmentioned.
	patience = 3 * time.Second
)

// Lock is the right to open the index and the glossary. The system takes it
// back from a process that dies.
type Lock struct{ files []*flock.Flock }

// Release gives the lock up.
func (l *Lock) Release() error {
	var errs []error
	for _, file := range l.files {
		errs = append(errs, file.Close())
	}
	return errors.Join(errs...)
}

// LockAsDaemon waits for any command that holds the store, and refuses a second
// daemon. Daemons tell each other apart from commands by a lock of their own.
func (f Folder) LockAsDaemon(ctx context.Context, waiting func()) (*Lock, error) {
	if err := f.prepare(); err != nil {
		return nil, err
	}
	if err := f.checkOwner(); err != nil {
		return nil, err
	}
	claim := flock.New(filepath.Join(f.runFolder(), "daemon.lock"))
	pidFile := filepath.Join(f.runFolder(), "pid")
	claimed, err := claim.TryLock()
	if err != nil {
		return nil, fmt.Errorf("locking the store %s: %w", f, err)
	}
	if !claimed {
		pid, _ := os.ReadFile(pidFile)
		return nil, fmt.Errorf("another daemon (pid %s) is already running on the store %s: stop it first", pid, f)
	}
	_ = os.WriteFile(pidFile, []byte(strconv.Itoa(os.Getpid())), 0o600) // Only the message above needs it.
	lock, err := f.lock(ctx, waiting, func() bool { return false })
	if err != nil {
		return nil, errors.Join(err, claim.Close())
	}
	lock.files = append(lock.files, claim)
	return lock, nil
}

// LockOrReach waits until it has the store to itself or a daemon answers at the
// socket. In that case the lock keeps the daemon from leaving in mid-command. It
// calls waiting once if that takes a while.
func (f Folder) LockOrReach(ctx context.Context, waiting func()) (lock *Lock, reached bool, err error) {
	if err := f.prepare(); err != nil {
		return nil, false, err
	}
	visit := f.visitLock()
	lock, err = f.lock(ctx, waiting, func() bool {
		if admitted, _ := visit.TryRLock(); !admitted {
			return false
		}
		connection, err := f.Dial(ctx)
		if reached = err == nil && connection.Close() == nil; !reached {
			_ = visit.Close()
		}
		return reached
	})
	if reached {
		return &Lock{files: []*flock.Flock{visit}}, true, nil
	}
	if err != nil {
		return nil, false, err
	}
	if err := f.checkOwner(); err != nil {
		return nil, false, errors.Join(err, lock.Release())
	}
	return lock, false, nil
}

// DismissCommands waits, until ctx ends, for the commands that have reached the
// daemon, and keeps new ones from its socket until the lock is released.
func (f Folder) DismissCommands(ctx context.Context) *Lock {
	visit := f.visitLock()
	_, _ = visit.TryLockContext(ctx, lockRetry) // One that outstays this is cut off.
	return &Lock{files: []*flock.Flock{visit}}
}

func (f Folder) visitLock() *flock.Flock {
	return flock.New(filepath.Join(f.runFolder(), "visit.lock"))
}

func (f Folder) lock(ctx context.Context, waiting func(), giveUp func() bool) (*Lock, error) {
	file := flock.New(filepath.Join(f.runFolder(), "lock"))
	mention := time.After(patience)
	for {
		locked, err := file.TryLock()
		switch {
		case err != nil:
			return nil, fmt.Errorf("locking the store %s: %w", f, err)
		case locked:
			return &Lock{files: []*flock.Flock{file}}, nil
		case giveUp():
			return nil, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-mention:
			waiting()
		case <-time.After(lockRetry):
		}
	}
}
