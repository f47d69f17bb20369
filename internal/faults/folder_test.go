//go:build linux

package faults

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

// wantCountsKept checks that a problem is reported and leaves the glossary as it
// was, also after a restart, and returns its message.
func wantCountsKept(t *testing.T, p *process, kind api.ProblemKind, glossary string) (message string) {
	t.Helper()
	for restart := range 2 {
		if restart > 0 {
			must(t, p.stop())
			must(t, p.start())
		}
		message = awaitReport(t, p, kind)
		status, err := p.await("rest", func(status api.Status) bool { return status.Activity == api.Idle })
		must(t, err)
		wantAlarm(t, p, kind)
		if status.Documents != documentsInTests || output(t, p.site, "terms", "--format", "json") != glossary || read(t, p.site.path(jsonExport)) != glossary {
			t.Fatalf("the glossary has changed, and has %d documents", status.Documents)
		}
	}
	return message
}

func TestVanishedFolder(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	p := inUse(t, site)
	glossary := read(t, site.path(jsonExport))
	must(t, os.Rename(site.path(docsFolder), site.path("away")))
	wantCountsKept(t, p, api.SourceMissing, glossary)

	must(t, os.Rename(site.path("away"), site.path(docsFolder)))
	settle(t, p)
	must(t, site.documents.add())
	must(t, p.check())
}

func TestUnmountedShare(t *testing.T) {
	inOwnNamespaces(t, privileged, func() {
		site := newSite(t)
		docs, share := site.path(docsFolder), site.path("share")
		must(t, os.Rename(docs, share))
		mountShare := func() func() {
			unmount := mountMemory(t, docs)
			must(t, os.CopyFS(docs, os.DirFS(share)))
			return unmount
		}
		unmount := mountShare()
		p := inUse(t, site)
		glossary := read(t, site.path(jsonExport))
		unmount()
		wantCountsKept(t, p, api.SourceMissing, glossary)

		mountShare()
		settle(t, p)
		must(t, site.documents.add())
		must(t, p.check())
	})
}

func TestConfirmingTheDeletionOfEverything(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	p := inUse(t, site)
	must(t, p.stop())
	for _, path := range site.documents.paths {
		must(t, os.Remove(site.documents.file(path)))
	}
	must(t, p.start())
	message := awaitReport(t, p, api.SourceMissing)
	_, marker, found := strings.Cut(message, "creating the file ")
	if !found {
		t.Fatalf("no way to confirm in %q", message)
	}
	must(t, os.WriteFile(marker, nil, 0o644))
	site.documents.paths = nil
	settle(t, p)
	must(t, p.checkDecisions())
}

func TestUnreadableSubfolder(t *testing.T) {
	// Root can read anything.
	inOwnNamespaces(t, unprivileged, func() {
		site := newSite(t)
		p := inUse(t, site)
		glossary := read(t, site.path(jsonExport))
		subfolder := filepath.Dir(site.documents.file(site.documents.paths[0]))
		must(t, os.Chmod(subfolder, 0))
		t.Cleanup(func() { _ = os.Chmod(subfolder, 0o755) })
		if message := wantCountsKept(t, p, api.FolderUnreadable, glossary); !strings.Contains(message, subfolder) {
			t.Errorf("%q does not name the folder", message)
		}

		must(t, os.Chmod(subfolder, 0o755))
		settle(t, p)
		must(t, site.documents.add())
		must(t, p.check())
	})
}

func TestEventOverflow(t *testing.T) {
	t.Parallel()
	queue, err := strconv.Atoi(strings.TrimSpace(read(t, "/proc/sys/fs/inotify/max_queued_events")))
	must(t, err)
	if queue > 1<<20 {
		t.Skip("this system's queue of events is too long to fill")
	}
	site := newSite(t)
	p := inUse(t, site)

	// Events for one file in a row would be merged, so two files take turns.
	must(t, p.cmd.Process.Signal(syscall.SIGSTOP))
	for i := range 2 * queue {
		must(t, os.Chmod(site.documents.file(site.documents.paths[i%2]), 0o644))
	}
	must(t, site.documents.add())
	must(t, p.cmd.Process.Signal(syscall.SIGCONT))

	if message := awaitReport(t, p, api.WatchDegraded); !strings.Contains(message, "overflowed") {
		t.Errorf("%q does not name the cause", message)
	}
	must(t, p.check())
}

func TestWatchLimit(t *testing.T) {
	inOwnNamespaces(t, privileged, func() {
		// Each user namespace has its own copy of this limit.
		if err := os.WriteFile("/proc/sys/user/max_inotify_watches", []byte("1"), 0); err != nil {
			testenv.Lacks(t, "a user namespace may not set its limits here: "+err.Error())
		}
		site := newSite(t)
		p := inUse(t, site)
		if message := awaitReport(t, p, api.WatchDegraded); !strings.Contains(message, "max_user_watches") {
			t.Errorf("%q does not name the limit", message)
		}
		must(t, site.documents.add())
		must(t, p.check())
	})
}
