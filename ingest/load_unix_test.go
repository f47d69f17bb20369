//go:build unix

package ingest

import (
	"errors"
	"path/filepath"
	"syscall"
	"testing"
)

func TestPipeIsListedAndNeverOpened(t *testing.T) {
	root := t.TempDir()
	must(t, syscall.Mkfifo(filepath.Join(root, "pipe.txt"), 0o600))
	if got := scanned(t, root, ScanOptions{}); got != "pipe.txt" {
		t.Errorf("listed %q", got)
	}
	if _, _, err := shared.Load(filepath.Join(root, "pipe.txt")); !errors.Is(err, errNotRegular) {
		t.Errorf("got %v", err)
	}
}
