//go:build linux

package faults

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// check settles the daemon, and holds it against the ledger and a fresh build.
func (p *process) check() error {
	if _, err := p.settle(); err != nil {
		return err
	}
	if err := p.checkDecisions(); err != nil {
		return err
	}
	if err := p.awaitExports(); err != nil {
		return err
	}
	if _, err := p.site.run("verify"); err != nil {
		return err
	}
	return p.site.compareWithFreshBuild()
}

func (p *process) checkDecisions() error {
	return errors.Join(p.site.ledger.checkHistory(p.client), p.site.checkDecided())
}

func (s *Site) checkDecided() error {
	decided, err := runJSON[[]entry.Entry](s, "terms", "--decided", "--format", "json")
	if err != nil {
		return err
	}
	return s.ledger.checkEntries(decided)
}

// compareWithFreshBuild reads the documents into a new store that has only the
// decisions, and compares the whole rankings.
func (s *Site) compareWithFreshBuild() error {
	folder, err := os.MkdirTemp("", "bootstrapd-fresh")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	backup := filepath.Join(folder, "backup")
	if _, err := s.run("backup", backup); err != nil {
		return err
	}
	fresh := &Site{binary: s.binary, folder: folder}
	if _, err := fresh.run("restore", backup); err != nil {
		return err
	}
	if _, err := fresh.run("run", "--once", "--docs", s.documents.folder); err != nil {
		return err
	}
	got, err := s.ranking()
	if err != nil {
		return err
	}
	want, err := fresh.ranking()
	if err != nil {
		return err
	}
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Errorf("entry %d is %s, and in a fresh build %s", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		return fmt.Errorf("there are %d entries, and in a fresh build %d", len(got), len(want))
	}
	return nil
}

// ranking has a line for each entry, without IDs and dates, which are history.
func (s *Site) ranking() ([]string, error) {
	entries, err := runJSON[[]entry.Entry](s, "terms", "--all", "--format", "json")
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[i] = fmt.Sprintln(e.Term, e.Status, e.Confidence, e.Frequency, e.Documents, e.Variants)
	}
	return lines, err
}

// checkExportsWhole looks for an export that was cut short.
func (s *Site) checkExportsWhole() error {
	for path, whole := range map[string]func([]byte) bool{
		jsonExport: json.Valid,
		pageExport: func(page []byte) bool { return bytes.HasSuffix(page, []byte("</html>\n")) },
	} {
		content, err := os.ReadFile(s.path(path))
		if err != nil {
			return err
		}
		if !whole(content) {
			return fmt.Errorf("%s is not whole", path)
		}
	}
	return nil
}

// awaitExports waits until the exports hold the glossary, with no litter beside them.
func (p *process) awaitExports() error {
	want, err := p.site.run("terms", "--format", "json")
	if err != nil {
		return err
	}
	_, err = p.await("current exports", func(status api.Status) bool {
		got, _ := os.ReadFile(p.site.path(jsonExport))
		files, _ := os.ReadDir(p.site.path(exportFolder))
		return bytes.Equal(got, want) && len(files) == len(status.Exports)
	})
	return err
}
