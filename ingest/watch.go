package ingest

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// WatchOptions configures a Watcher. The zero value gives the defaults.
type WatchOptions struct {
	// Scan chooses the files to follow. Its Under is not used.
	Scan ScanOptions
	// Quiet is how long the tree must rest before its changes are reported. The
	// default is a second.
	Quiet time.Duration
	// MaxDelay is how long changes wait in a tree that does not rest. The
	// default is ten times Quiet.
	MaxDelay time.Duration
	// Rescan is how often a scan of everything is asked for in any case, since
	// network mounts send no events. The default is five minutes.
	Rescan time.Duration
}

// Change asks for a scan.
type Change struct {
	// Paths holds the values of ScanOptions.Under to scan, none under another.
	// A single empty path stands for the whole tree.
	Paths []string
	// Warning, unless it is empty, says that events were or are being missed,
	// and why. Scans of the whole tree make up for them.
	Warning string
}

// pollInterval is how often a tree that sends no events is scanned.
const pollInterval = 5 * time.Second

// Watcher follows the changes in a folder tree.
type Watcher struct {
	root    string
	options WatchOptions
	notify  func(Change)
	pending atomic.Bool
	stop    chan struct{}
	stopped chan struct{}

	walker walker
	events *fsnotify.Watcher
	// rootInfo is the root as it was watched, or nil if it was missing.
	rootInfo fs.FileInfo
	// folders maps the actual path of each watched folder to its path from the root.
	folders map[string]string
	batch   batch
	// unwatched says why a part of the tree sends no events.
	unwatched  string
	overflowed bool
}

// Watch follows the tree under root, which need not exist yet, until Close. Scan
// the tree once Watch has returned: every later change leads to a call of
// notify. The calls come one at a time from another goroutine, and should
// return soon.
func Watch(root string, options WatchOptions, notify func(Change)) (*Watcher, error) {
	if err := options.Scan.Validate(); err != nil {
		return nil, err
	}
	options.Quiet = cmp.Or(options.Quiet, time.Second)
	options.MaxDelay = cmp.Or(options.MaxDelay, 10*options.Quiet)
	options.Rescan = cmp.Or(options.Rescan, 5*time.Minute)
	w := &Watcher{root: root, options: options, notify: notify, stop: make(chan struct{}), stopped: make(chan struct{})}
	w.watchAll()
	go w.run()
	return w, nil
}

// Pending reports whether a change has been seen for which notify has not yet returned.
func (w *Watcher) Pending() bool { return w.pending.Load() }

// Close stops the watcher and waits for any call of notify to return. Call it once.
func (w *Watcher) Close() error {
	close(w.stop)
	<-w.stopped
	if w.events == nil {
		return nil
	}
	return w.events.Close()
}

func (w *Watcher) run() {
	defer close(w.stopped)
	rescan := time.NewTimer(w.rescanInterval())
	defer rescan.Stop()
	rootCheck := time.NewTicker(pollInterval)
	defer rootCheck.Stop()
	for {
		var events <-chan fsnotify.Event
		var failures <-chan error
		if w.events != nil {
			events, failures = w.events.Events, w.events.Errors
		}
		var due <-chan time.Time
		if !w.batch.empty() {
			due = time.After(time.Until(w.batch.due(w.options)))
		}
		select {
		case <-w.stop:
			return
		case event := <-events:
			w.handle(event)
		case <-failures:
			w.overflowed = true
			w.note("")
		case <-rescan.C:
			w.note("")
		case <-rootCheck.C:
			// Mounting, unmounting and turning a link to the root send no event.
			if now, err := os.Stat(w.root); w.rootInfo != nil && (err != nil || !os.SameFile(now, w.rootInfo)) {
				w.note("")
			}
		case <-due:
			if w.report() {
				rescan.Reset(w.rescanInterval())
			}
		}
	}
}

func (w *Watcher) rescanInterval() time.Duration {
	if w.unwatched != "" || len(w.folders) == 0 {
		return min(w.options.Rescan, pollInterval)
	}
	return w.options.Rescan
}

func (w *Watcher) note(rel string) {
	w.pending.Store(true)
	w.batch.add(rel, time.Now())
}

// report hands over the paths that are due, and tells whether that was the whole tree.
func (w *Watcher) report() (whole bool) {
	change := Change{Paths: w.batch.take(time.Now(), w.options.Quiet)}
	if len(change.Paths) == 0 {
		return false
	}
	if whole = change.Paths[0] == ""; whole {
		w.watchAll()
	}
	change.Warning = w.unwatched
	if whole && w.overflowed {
		change.Warning = cmp.Or(w.unwatched, "the queue of file events overflowed, so the whole folder was scanned")
		w.overflowed = false
	}
	w.notify(change)
	w.pending.Store(!w.batch.empty())
	return whole
}

func (w *Watcher) handle(event fsnotify.Event) {
	if event.Name == w.walker.root {
		w.note("")
		return
	}
	parent, ok := w.folders[filepath.Dir(event.Name)]
	rel := strings.TrimPrefix(parent+"/"+filepath.Base(event.Name), "/")
	if !ok || w.walker.leavesOut(rel, event.Name) {
		return
	}
	_, wasFolder := w.folders[event.Name]
	if wasFolder && event.Has(fsnotify.Rename|fsnotify.Remove) {
		w.unwatch(event.Name)
	}
	info, err := os.Stat(event.Name)
	isFolder := err == nil && info.IsDir()
	if isFolder && event.Has(fsnotify.Create|fsnotify.Chmod) {
		watchedAll := w.unwatched == ""
		_ = w.walker.walk(rel) // If the root has gone, the scan says so.
		if watchedAll && w.unwatched != "" {
			w.note("")
		}
	}
	// What has gone may have been a link to a folder.
	if isFolder || err != nil || w.walker.includes(rel) {
		w.note(rel)
	}
}

// watchAll starts afresh, since after lost events any watch may be on a folder
// that has moved. A scan of the whole tree must follow.
func (w *Watcher) watchAll() {
	if w.events != nil {
		w.events.Close()
	}
	w.folders, w.unwatched = map[string]string{}, ""
	w.rootInfo, _ = os.Stat(w.root)
	var err error
	if w.events, err = fsnotify.NewWatcher(); err != nil {
		w.fallBack(err)
		return
	}
	f, _ := newFilter(w.options.Scan) // Watch has validated it.
	w.walker = walker{filter: f, root: resolve(w.root), folder: w.watch}
	_ = w.walker.walk("") // A missing root is polled for, and the scan says so.
}

func (w *Watcher) watch(folder place) {
	err := w.events.Add(folder.actual)
	if err == nil {
		w.folders[folder.actual] = folder.rel
	} else if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		w.fallBack(err)
	}
}

// unwatch drops the watches on a folder that has gone and on all under it,
// which would go on reporting their old paths.
func (w *Watcher) unwatch(gone string) {
	for folder := range w.folders {
		if within(gone, folder) {
			_ = w.events.Remove(folder) // The system may have dropped it already.
			delete(w.folders, folder)
		}
	}
}

func (w *Watcher) fallBack(err error) {
	w.unwatched = fmt.Sprintf("the system's limit on watches is reached (%v), so the folder is scanned every %s; "+
		"on Linux, raise fs.inotify.max_user_watches and max_user_instances", err, min(w.options.Rescan, pollInterval))
}
