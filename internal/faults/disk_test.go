//go:build linux

package faults

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// fill leaves so many bytes free on the disk of the file ballast.
func fill(t *testing.T, ballast string, free int64) {
	t.Helper()
	file, err := os.OpenFile(ballast, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	must(t, err)
	defer file.Close()
	var disk syscall.Statfs_t
	must(t, syscall.Statfs(filepath.Dir(ballast), &disk))
	if _, err := file.Write(make([]byte, int64(disk.Bavail)*disk.Bsize-free)); !errors.Is(err, syscall.ENOSPC) {
		must(t, err)
	}
}

func TestFullDisk(t *testing.T) {
	inOwnNamespaces(t, privileged, func() {
		site := newSite(t)
		mountMemory(t, site.path(storeFolder))
		ballast := site.path(storeFolder, "ballast")
		p := inUse(t, site)

		t.Log("Below min_free_space, reading stops and decisions go on.")
		fill(t, ballast, 24<<20)
		must(t, site.documents.add())
		awaitReport(t, p, api.DiskFull)
		wantAlarm(t, p, api.DiskFull)
		must(t, site.ledger.decide(p.client))

		t.Log("With no byte free, a decision is kept or refused, and queries are answered.")
		fill(t, ballast, 0)
		must(t, site.documents.add())
		answers := func() {
			for range 40 {
				if err := site.ledger.decide(p.client); err != nil && !strings.Contains(err.Error(), "disk is full") {
					t.Fatal(err)
				}
			}
			wantAlarm(t, p, api.DiskFull)
			must(t, p.checkDecisions())
		}
		answers()

		t.Log("A crash on the full disk changes none of that.")
		must(t, p.kill())
		must(t, p.start())
		awaitReport(t, p, api.DiskFull)
		answers()

		t.Log("With room again, it resumes.")
		must(t, os.Remove(ballast))
		must(t, p.check())
		must(t, p.stop())
	})
}

func TestFullDiskUnderAnExport(t *testing.T) {
	inOwnNamespaces(t, privileged, func() {
		site := newSite(t)
		mountMemory(t, site.path(exportFolder))
		configure(t, site, "", "[[export]]\npath = 'other.json'\n")
		p := start(t, site)
		_, err := p.await("the exports", func(status api.Status) bool {
			return status.Settled && !slices.ContainsFunc(status.Exports, func(e api.ExportStatus) bool { return e.LastSuccess.IsZero() })
		})
		must(t, err)
		previous := read(t, site.path(jsonExport))

		ballast := site.path(exportFolder, "ballast")
		fill(t, ballast, 0)
		output(t, site, "accept", "slip ring")
		if message := awaitReport(t, p, api.ExportFailed); !strings.Contains(message, "no space left") {
			t.Errorf("the cause is not in %q", message)
		}
		wantAlarm(t, p, api.ExportFailed)
		awaitSlipRing(t, p, "other.json")
		if read(t, site.path(jsonExport)) != previous {
			t.Error("the previous export was touched")
		}

		must(t, os.Remove(ballast))
		awaitSlipRing(t, p, jsonExport)
		settle(t, p)
	})
}
