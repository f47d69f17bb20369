//go:build linux

package faults

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

func TestKills(t *testing.T) {
	t.Parallel()
	must(t, newSite(t).Kills(len(aims), func(kill Kill) { t.Logf("%+v", kill) }))
}

// Random changes come while the daemon runs and while it is down.
func TestAnyHistoryEqualsAFreshBuild(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	p := start(t, site)
	for range 6 {
		must(t, site.documents.change(1+site.random.IntN(12)))
		settle(t, p)
		must(t, p.stop())
		must(t, site.documents.change(1+site.random.IntN(12)))
		must(t, p.start())
	}
	must(t, p.check())
}

func TestChurnLeaksNoGoroutineOrDescriptor(t *testing.T) {
	t.Parallel()
	const batches = 12
	var samples []Usage
	must(t, newSite(t).Churn(batches*changesInOneBatch, func(usage Usage) { samples = append(samples, usage) }))
	// Work in the background only ever adds, so the least of a few is the steady level.
	least := func(samples []Usage) Usage {
		level := samples[0]
		for _, usage := range samples {
			level.Goroutines, level.Descriptors = min(level.Goroutines, usage.Goroutines), min(level.Descriptors, usage.Descriptors)
		}
		return level
	}
	first, last := least(samples[:3]), least(samples[batches-3:])
	if last.Goroutines > first.Goroutines+5 || last.Descriptors > first.Descriptors+5 {
		t.Errorf("from %+v to %+v", first, last)
	}
}

func TestSocketLeftByACrash(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	p := inUse(t, site)
	must(t, p.kill())
	if info, err := os.Stat(site.path(storeFolder, "run", "socket")); err != nil || info.Mode()&os.ModeSocket == 0 {
		t.Fatalf("the crash left no socket: %v", err)
	}
	status, err := runJSON[api.Status](site, "status", "--json")
	must(t, err)
	if status.Running {
		t.Error("status takes the socket for a daemon")
	}
	output(t, site, "define", "slip ring", "It carries current to the hub.")
	site.ledger.possible[aspect{"slip ring", true}] = []string{"It carries current to the hub."}
	must(t, p.start())
	must(t, p.check())
}

func TestMovedDocumentsAndStore(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	p := inUse(t, site)
	term := randomTerm(site.random)
	output(t, site, "accept", term)
	site.ledger.possible[aspect{term: term}] = []string{"accepted"}
	visible := func() []string {
		settle(t, p)
		must(t, p.awaitExports())
		return []string{
			output(t, site, "terms", "--all", "--format", "json"), output(t, site, "show", term),
			read(t, site.path(jsonExport)), read(t, site.path(pageExport)),
		}
	}
	before := visible()
	must(t, p.stop())

	// A copy has new inodes and times, and this path is too long for a socket.
	elsewhere := filepath.Join(t.TempDir(), strings.Repeat("far away ", 12), "ü")
	must(t, os.MkdirAll(elsewhere, 0o755))
	must(t, os.CopyFS(filepath.Join(elsewhere, "manuals"), os.DirFS(site.path(docsFolder))))
	must(t, os.RemoveAll(site.path(docsFolder)))
	for _, name := range []string{storeFolder, exportFolder} {
		must(t, os.Rename(site.path(name), filepath.Join(elsewhere, name)))
	}
	site.folder, site.documents.folder = elsewhere, filepath.Join(elsewhere, "manuals")
	must(t, os.WriteFile(site.path(configFile), []byte(strings.Replace(settings, `path = "docs"`, `path = "manuals"`, 1)), 0o644))

	must(t, p.start())
	for i, after := range visible() {
		if after != before[i] {
			t.Errorf("before the move:\n%.2000s\nafter it:\n%.2000s", before[i], after)
		}
	}
	must(t, p.checkDecisions())
}
