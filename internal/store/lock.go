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

// LockOrReach waits until it has the lock or a daemon answers at the socket, in
// which case the lock is nil. It calls waiting once if that takes a while.
func (f Folder) LockOrReach(ctx context.Context, waiting func()) (*Lock, error) {
	if err := f.prepare(); err != nil {
		return nil, err
	}
	return f.lock(ctx, waiting, func() bool {
		connection, err := f.Dial(ctx)
		return err == nil && connection.Close() == nil
	})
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
