package daemon

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/schedule"
)

// exportRecord is what is remembered of one export.
type exportRecord struct {
	schedule.Record
	// Stamp is a digest of what was last written from, and of the file's size and
	// time. While it holds, a run need not even render the export.
	Stamp string `json:"stamp,omitempty"`
}

// occasion is why exports are being looked at.
type occasion int

const (
	onSchedule occasion = iota
	afterRanking
)

func (d *Daemon) exportKey(e config.Export) string {
	if relative, err := filepath.Rel(string(d.folder), e.Path); err == nil {
		return filepath.ToSlash(relative)
	}
	return e.Path
}

// scheduleOf parses a schedule that config has checked. An empty one never runs.
func scheduleOf(text string) schedule.Schedule {
	parsed, _ := schedule.Parse(text)
	return parsed
}

// adoptSchedules starts the clocks of new exports, forgets those that are gone,
// and clears away what a crash left of their writing.
func (d *Daemon) adoptSchedules(now time.Time) {
	d.locked(func() {
		records := map[string]exportRecord{}
		for _, e := range d.settings.Exports {
			record := d.state.Exports[d.exportKey(e)]
			record.Follow(now)
			records[d.exportKey(e)] = record
		}
		d.state.Exports = records
		d.state.Backup.Follow(now)
	})
	folders := []string{string(d.folder), d.folder.Backups()}
	for _, e := range d.currentSettings().Exports {
		folders = append(folders, filepath.Dir(e.Path))
	}
	for _, folder := range folders {
		export.RemoveTemporaries(folder, d.started)
	}
}

// exportDue writes the exports whose run or retry is due, and returns the time
// until the next.
func (d *Daemon) exportDue(ctx context.Context, why occasion) time.Duration {
	wait := clockCheck
	for _, e := range d.currentSettings().Exports {
		due := d.exportTime(e)
		if why == afterRanking && e.Schedule == "" || !due.IsZero() && !due.After(time.Now()) {
			d.writeExport(ctx, e)
			due = d.exportTime(e)
		}
		if !due.IsZero() {
			wait = min(wait, time.Until(due))
		}
	}
	return wait
}

func (d *Daemon) exportTime(e config.Export) time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	record := d.state.Exports[d.exportKey(e)]
	record.Follow(time.Now())
	d.state.Exports[d.exportKey(e)] = record
	return record.Due(scheduleOf(e.Schedule))
}

// WriteExports writes every configured export now. It writes none from a store
// that holds nothing yet, which would only empty the files.
func (d *Daemon) WriteExports(ctx context.Context) ([]api.ExportResult, error) {
	if err := d.awaitFirstRanking(ctx); err != nil {
		return nil, err
	}
	results := []api.ExportResult{}
	if d.glossary.Basis() == "" && d.glossary.Revision() == 0 {
		return results, nil
	}
	for _, e := range d.currentSettings().Exports {
		results = append(results, d.writeExport(ctx, e))
	}
	d.saveState()
	return results, ctx.Err()
}

// awaitFirstRanking waits while a daemon is on its way to its first ranking.
func (d *Daemon) awaitFirstRanking(ctx context.Context) error {
	for d.mode != forCommand && d.glossary.Basis() == "" && d.Status().Healthy {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-d.life.Done():
			return nil
		case <-time.After(20 * time.Millisecond):
		}
	}
	return nil
}

// writeExport makes one run. The state is saved only if that did something, so
// that a frequent schedule on an unchanged glossary writes nothing at all.
func (d *Daemon) writeExport(ctx context.Context, e config.Export) api.ExportResult {
	d.exporting.Lock()
	defer d.exporting.Unlock()
	var before exportRecord
	d.locked(func() { before = d.state.Exports[d.exportKey(e)] })

	settings := d.currentSettings()
	choices := e
	choices.Path, choices.Schedule = "", ""
	source := fmt.Sprintf("%s %d %v %d %#v", d.glossary.Basis(), d.glossary.Revision(), settings.MinConfidence, settings.MaxTerms, choices)
	result := api.ExportResult{Path: e.Path}
	var err error
	if before.Stamp == "" || before.Stamp != stamp(source, e.Path) {
		result.Changed, err = d.render(ctx, e)
	}
	if err != nil && (ctx.Err() != nil || isStop(err)) {
		result.Error = err.Error()
		return result // It stays due.
	}

	after := exportRecord{Record: before.Record}
	if after.Finish(time.Now(), err); err == nil {
		after.Stamp = stamp(source, e.Path)
	}
	result.Error = after.Error
	d.locked(func() { d.state.Exports[d.exportKey(e)] = after })
	switch {
	case err != nil && after.Error != before.Error:
		d.log.Error("export failed", "path", e.Path, "error", err)
	case result.Changed:
		d.log.Info("exported", "path", e.Path)
	}
	if after.Stamp != before.Stamp || after.Error != before.Error {
		d.saveState()
	}
	return result
}

func (d *Daemon) render(ctx context.Context, e config.Export) (changed bool, err error) {
	format, err := e.ChosenFormat()
	if err != nil {
		return false, err
	}
	var content bytes.Buffer
	if err := d.glossary.Export(ctx, &content, format, e.Query(), e.Options()); err != nil {
		return false, err
	}
	return export.WriteFile(e.Path, content.Bytes())
}

func stamp(source, path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return digest("%s %d %d", source, info.Size(), info.ModTime().UnixNano())
}
