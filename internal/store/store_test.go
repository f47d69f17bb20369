package store

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func TestDaemonWaitsForACommandAndRefusesADaemon(t *testing.T) {
	folder := Folder(t.TempDir())
	command, reached, err := folder.LockOrReach(t.Context(), func() {})
	if reached || err != nil {
		t.Fatalf("with no daemon: %v, %v", reached, err)
	}

	brief, cancel := context.WithTimeout(t.Context(), 5*lockRetry)
	defer cancel()
	if _, err := folder.LockAsDaemon(brief, func() {}); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("while a command holds the store: %v", err)
	}

	time.AfterFunc(3*lockRetry, func() { _ = command.Release() })
	holdAsDaemon(t, folder)
	_, err = folder.LockAsDaemon(t.Context(), func() {})
	wantError(t, err, "already running on the store "+string(folder))
}

func TestCommandReachesADaemonAtAnyDepth(t *testing.T) {
	for _, name := range []string{"short", strings.Repeat("long/", 40)} {
		folder := Folder(filepath.Join(t.TempDir(), name))
		holdAsDaemon(t, folder)
		socket := filepath.Join(folder.runFolder(), socketName)
		if err := os.WriteFile(socket, nil, 0o666); err != nil { // As a crash leaves it.
			t.Fatal(err)
		}
		listener := must(folder.Listen())
		if mode := must(os.Stat(socket)).Mode(); mode != os.ModeSocket|0o600 {
			t.Errorf("the socket's mode is %v", mode)
		}
		visit, reached, err := folder.LockOrReach(t.Context(), func() {})
		if !reached {
			t.Fatalf("a command did not reach the daemon: %v", err)
		}
		var left atomic.Bool
		time.AfterFunc(3*lockRetry, func() { left.Store(true); _ = visit.Release() })
		if _ = folder.DismissCommands(t.Context()).Release(); !left.Load() {
			t.Error("the daemon did not wait for the command")
		}
		if err := listener.Close(); err != nil || exists(socket) {
			t.Errorf("the socket stays: %v", err)
		}
	}
}

func TestFoldersThatMustNotBeOpened(t *testing.T) {
	foreign := Folder(t.TempDir())
	_ = os.Mkdir(foreign.Index(), 0o755)
	_, _, err := foreign.LockOrReach(t.Context(), func() {})
	wantError(t, err, "is not a store")

	folder := Folder(t.TempDir())
	if err := folder.MarkFormat(); err != nil {
		t.Fatal(err)
	}
	wantError(t, folder.CheckFormat(), "bootstrapd restore")
	_ = os.WriteFile(folder.formatFile(), []byte("bootstrapd store 2\n"), 0o644)
	wantError(t, folder.CheckFormat(), "has format 2")
}

func TestCheckRoom(t *testing.T) {
	folder := Folder(t.TempDir())
	if small, huge := folder.CheckRoom(1), folder.CheckRoom(math.MaxInt64); small != nil || !errors.Is(huge, ErrDiskFull) {
		t.Errorf("one byte: %v; 8 EiB: %v", small, huge)
	}
}

func TestBackupsKeepTheLastFewThatDiffer(t *testing.T) {
	folder := Folder(t.TempDir())
	for day, content := range []string{"a", "b", "c", "c", "c", "d"} {
		if _, err := folder.AddBackup([]byte(content), time.Date(2030, 1, day+1, 0, 0, 0, 0, time.UTC), 3); err != nil {
			t.Fatal(err)
		}
	}
	var kept []string
	for _, backup := range must(folder.ListBackups()) {
		kept = append(kept, string(must(os.ReadFile(backup.Path))))
	}
	if !slices.Equal(kept, []string{"b", "c", "d"}) {
		t.Errorf("kept %q", kept)
	}
}

func holdAsDaemon(t *testing.T, folder Folder) {
	lock := must(folder.LockAsDaemon(t.Context(), func() {}))
	t.Cleanup(func() { _ = lock.Release() })
}
