package ingest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// watched is a tree whose changes a test waits for.
type watched struct {
	t       *testing.T
	root    string
	changes chan Change
}

func watch(t *testing.T, root string, options WatchOptions) watched {
	t.Helper()
	w := watched{t, root, make(chan Change, 1000)}
	options.Quiet = 10 * time.Millisecond
	watcher, err := Watch(root, options, func(c Change) { w.changes <- c })
	must(t, err)
	t.Cleanup(func() { watcher.Close() })
	return w
}

// expect waits until each path has been reported, and returns all that were.
func (w watched) expect(paths ...string) (reported []string) {
	w.t.Helper()
	for slices.ContainsFunc(paths, func(path string) bool { return !slices.Contains(reported, path) }) {
		select {
		case change := <-w.changes:
			reported = append(reported, change.Paths...)
		case <-time.After(time.Minute):
			w.t.Fatalf("got %q, want %q", reported, paths)
		}
	}
	return reported
}

func (w watched) path(rel string) string { return filepath.Join(w.root, rel) }

func TestWatchFollowsFilesAndFolders(t *testing.T) {
	elsewhere := t.TempDir()
	writeFiles(t, elsewhere, "guide/deep/a.md")
	w := watch(t, t.TempDir(), WatchOptions{})

	writeFiles(t, w.root, "a.md.tmp")
	must(t, os.Rename(w.path("a.md.tmp"), w.path("a.md")))
	if got := w.expect("a.md"); slices.Contains(got, "a.md.tmp") {
		t.Errorf("an atomic save reported %q", got)
	}
	must(t, os.Rename(filepath.Join(elsewhere, "guide"), w.path("guide")))
	w.expect("guide")
	must(t, os.Rename(w.path("guide"), w.path("manual")))
	w.expect("guide", "manual")
	writeFiles(t, w.root, "manual/deep/b.md")
	w.expect("manual/deep/b.md")
	must(t, os.Remove(w.path("a.md")))
	w.expect("a.md")
}

func TestWatchFindsARootThatAppears(t *testing.T) {
	w := watch(t, filepath.Join(t.TempDir(), "docs"), WatchOptions{Rescan: 50 * time.Millisecond})
	writeFiles(t, w.root, "a.md")
	w.expect("")
}

func TestWatchNoticesThatItsRootIsReplaced(t *testing.T) {
	top := t.TempDir()
	writeFiles(t, top, "docs/a.md", "new/b.md")
	w := watch(t, filepath.Join(top, "docs"), WatchOptions{})
	must(t, os.Rename(w.root, filepath.Join(top, "old")))
	must(t, os.Rename(filepath.Join(top, "new"), w.root))
	w.expect("")
}

func TestBatchServesABusyTree(t *testing.T) {
	options := WatchOptions{Quiet: time.Second, MaxDelay: 10 * time.Second}
	start := time.Now()
	at := func(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }
	var b batch
	b.add("guide/a.md", at(0))
	b.add("guide", at(0))
	if due := b.due(options); !due.Equal(at(1)) {
		t.Errorf("a quiet tree is due after %s", due.Sub(start))
	}
	b.add("copying.pdf", at(10))
	if due := b.due(options); !due.Equal(at(10)) {
		t.Errorf("a busy tree is due after %s", due.Sub(start))
	}
	if got := b.take(at(10), options.Quiet); !slices.Equal(got, []string{"guide"}) {
		t.Errorf("first took %q, want the folder alone", got)
	}
	b.add("copying.pdf", at(20))
	if got := b.take(at(20), options.Quiet); !slices.Equal(got, []string{"copying.pdf"}) {
		t.Errorf("then took %q, want the file that was kept back", got)
	}
}
