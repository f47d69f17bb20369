//go:build linux

package faults

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// damages are what failing disks and careless hands do to a file.
var damages = map[string]func(path string, size int64) error{
	"deleted":   func(path string, _ int64) error { return os.Remove(path) },
	"emptied":   func(path string, _ int64) error { return os.Truncate(path, 0) },
	"cut short": func(path string, size int64) error { return os.Truncate(path, size/2) },
	"overwritten": func(path string, size int64) error {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = file.WriteAt([]byte("12345678"), size/2)
		return err
	},
}

var wayOut = regexp.MustCompile(`run: bootstrapd (.+)`)

// TestDamagedStore does each damage to each file of a store. Every command must
// then give the right answer, or name a repair after which it does.
func TestDamagedStore(t *testing.T) {
	t.Parallel()
	sound := newSite(t)
	configure(t, sound, "backup_schedule = '@every 1s'\nbackups_kept = 1", "")
	p := inUse(t, sound)
	decided := time.Now()
	_, err := p.await("a backup", func(status api.Status) bool { return status.LastBackup.After(decided) })
	must(t, err)
	must(t, p.stop())
	want, err := sound.ranking()
	must(t, err)

	for _, file := range storeFiles(t, sound) {
		for name, damage := range damages {
			t.Run(file+" "+name, func(t *testing.T) {
				t.Parallel()
				site := copyOf(t, sound)
				path := site.path(storeFolder, file)
				info, err := os.Stat(path)
				must(t, err)
				must(t, damage(path, info.Size()))

				repairing(t, site, site.checkDecided)
				repairing(t, site, func() error {
					_, err := site.run("run", "--once")
					return err
				})
				var got []string
				repairing(t, site, func() (err error) {
					got, err = site.ranking()
					return err
				})
				if !slices.Equal(got, want) {
					t.Errorf("the ranking has changed: %d entries, and before %d", len(got), len(want))
				}
				must(t, site.checkDecided())
			})
		}
	}
}

// storeFiles lists the files that hold anything, but for locks and backups.
func storeFiles(t *testing.T, site *Site) (files []string) {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(site.path(storeFolder)), ".", func(path string, file fs.DirEntry, err error) error {
		if path == "run" || path == "backups" {
			return fs.SkipDir
		}
		if err == nil && file.Type().IsRegular() {
			files = append(files, path)
		}
		return err
	}))
	if !slices.ContainsFunc(files, func(file string) bool { return filepath.Dir(file) == "glossary" }) {
		t.Fatalf("no glossary among %q", files)
	}
	return files
}

// copyOf returns a site with a copy of the store, and the same documents.
func copyOf(t *testing.T, site *Site) *Site {
	t.Helper()
	other := *site
	other.folder = t.TempDir()
	must(t, os.CopyFS(other.path(storeFolder), os.DirFS(site.path(storeFolder))))
	must(t, os.Symlink(site.path(docsFolder), other.path(docsFolder)))
	must(t, os.Mkdir(other.path(exportFolder), 0o755))
	configure(t, &other, "", "")
	return &other
}

// repairing tries something and, if it fails, does as the message says and tries again.
func repairing(t *testing.T, site *Site, try func() error) {
	t.Helper()
	err := try()
	if err == nil {
		return
	}
	repair := wayOut.FindStringSubmatch(err.Error())
	if repair == nil || strings.Contains(err.Error(), "goroutine ") {
		t.Fatalf("no way out is named: %.3000v", err)
	}
	output(t, site, strings.Fields(repair[1])...)
	must(t, try())
}
