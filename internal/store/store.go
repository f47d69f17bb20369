// Package store is the folder that holds the index, the glossary and their
// backups: its layout, its locks, its socket and the room left on its disk.
// docs/store.md describes it.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

// format is the version of the folder's layout. The index and the glossary
// each have their own for their bytes.
const (
	format     = 1
	formatLine = "bootstrapd store %d\n"
)

// ErrNewerFormat refuses a store whose layout this version does not know.
var ErrNewerFormat = errors.New("the store was written by a newer version of bootstrapd")

// Folder is the absolute path of a store.
type Folder string

// Index is the folder of the counts, which can be rebuilt.
func (f Folder) Index() string { return f.path("index") }

// Glossary is the folder of all that people entered.
func (f Folder) Glossary() string { return f.path("glossary") }

// Settings is the file that holds the settings of the last run.
func (f Folder) Settings() string { return f.path("settings.toml") }

// State is the file that holds what the last run would report.
func (f Folder) State() string { return f.path("state.json") }

// Token is the file that holds the secret of the review page.
func (f Folder) Token() string { return f.path("token") }

func (f Folder) formatFile() string { return f.path("format") }

// runFolder holds the locks and the socket. Only the owner can enter it.
func (f Folder) runFolder() string { return f.path("run") }

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Owns reports whether path is one of the store's own files, or in one of its folders.
func (f Folder) Owns(path string) bool {
	return slices.ContainsFunc([]string{f.Index(), f.Glossary(), f.Settings(), f.State(), f.Token(), f.formatFile(), f.runFolder()}, func(own string) bool {
		return path == own || filepath.Dir(path) == own
	})
}

// Exists reports whether a store has been made here, or is being made.
func (f Folder) Exists() bool { return exists(f.formatFile()) || exists(f.runFolder()) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// prepare makes the folder if need be. It keeps off one whose own files a
// rebuild of the index or the pruning of backups would delete.
func (f Folder) prepare() error {
	if !f.Exists() {
		for _, ours := range []string{f.Index(), f.Glossary(), f.Backups(), f.Settings(), f.State()} {
			if _, err := os.Lstat(ours); err == nil {
				return fmt.Errorf("%s is not a store, yet holds %s: give the store a folder of its own", f, filepath.Base(ours))
			}
		}
	}
	if err := os.MkdirAll(f.runFolder(), 0o700); err != nil {
		return fmt.Errorf("opening the store %s: %w", f, err)
	}
	return nil
}

// CheckFormat refuses a store of a newer layout, and one that has lost its
// glossary, which would otherwise open as an empty one.
func (f Folder) CheckFormat() error {
	content, err := os.ReadFile(f.formatFile())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var version int
	if _, err := fmt.Sscanf(string(content), formatLine, &version); err == nil && version > format {
		return fmt.Errorf("%w: %s has format %d, and this version reads up to format %d; upgrade bootstrapd", ErrNewerFormat, f, version, format)
	}
	if !exists(filepath.Join(f.Glossary(), glossary.DecisionsFile)) {
		return f.Damaged(errors.New("the log of decisions is missing"))
	}
	return nil
}

// MarkFormat records that the store is complete. Call it once the glossary exists.
func (f Folder) MarkFormat() error {
	_, err := export.WriteFile(f.formatFile(), fmt.Appendf(nil, formatLine, format))
	return err
}
