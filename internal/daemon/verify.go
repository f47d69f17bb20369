package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

const (
	reindexCommand = "bootstrapd reindex"
	catchUpCommand = "bootstrapd run --once"
)

// Verify checks the glossary and its backups, and holds the totals against the
// documents, and those against the folders.
func (d *Daemon) Verify(ctx context.Context) (api.Verification, error) {
	result := api.Verification{Findings: []api.Finding{}}
	if d.absent {
		return result, d.errAbsent()
	}
	if err := addDamage(&result, d.unopened); err != nil {
		return result, err
	}
	if err := d.verifyBackups(&result); err != nil {
		return result, err
	}
	err := addDamage(&result, d.verifyIndex(ctx, &result))
	return result, err
}

// addDamage makes a finding of damage, and returns any other error.
func addDamage(result *api.Verification, err error) error {
	damage, ok := errors.AsType[*store.Damage](err)
	if !ok {
		return err
	}
	result.Findings = append(result.Findings, api.Finding{Problem: damage.Problem, Repair: damage.Repair})
	return nil
}

func (d *Daemon) verifyBackups(result *api.Verification) error {
	backups, err := d.folder.ListBackups()
	for _, backup := range backups {
		content, err := os.ReadFile(backup.Path)
		if err == nil {
			err = glossary.CheckBackup(content)
		}
		if err != nil {
			result.Findings = append(result.Findings, api.Finding{
				Problem: fmt.Sprintf("the backup %s cannot be restored: %v", backup.Path, err),
				Repair:  "bootstrapd backup " + backup.Path,
			})
		}
	}
	result.Backups = len(backups)
	return err
}

func (d *Daemon) verifyIndex(ctx context.Context, result *api.Verification) (err error) {
	r := &d.ranker
	r.Lock()
	defer r.Unlock()
	if err := d.openIndex(); err != nil {
		return err
	}
	result.Files = len(r.index.Files())
	wrongTotals, err := r.index.Verify(ctx)
	if err != nil {
		return d.explain(err)
	}
	in, err := intake.New(r.index, intake.Options{Config: d.currentSettings()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	behind, wrongFiles, err := in.Compare(ctx)
	for _, problem := range append(wrongTotals, wrongFiles...) {
		result.Findings = append(result.Findings, api.Finding{Problem: problem, Repair: reindexCommand})
	}
	repair := catchUpCommand
	if d.mode != forCommand {
		repair = "bootstrapd status" // The daemon is on its way, or says there why not.
	}
	for _, problem := range behind {
		result.Findings = append(result.Findings, api.Finding{Problem: problem, Repair: repair})
	}
	return err
}

// Reindex drops the index. A daemon that runs for good then rebuilds it as it
// would catch up; a command does so before it returns.
func (d *Daemon) Reindex(ctx context.Context) error {
	if err := intake.CheckSources(d.currentSettings()); err != nil {
		return err
	}
	switch d.mode {
	case forCommand:
		m, err := newMethod(ctx, d.currentSettings())
		if err != nil {
			return err
		}
		d.ranker.method = m
		if err := d.dropIndex(); err != nil {
			return err
		}
		return d.withIntake(ctx, func(in *intake.Intake) error { return d.catchUp(ctx, in) })
	case once:
		return fmt.Errorf("'%s' is at work on the store %s: try again when it has finished", catchUpCommand, d.folder)
	}
	answer := make(chan error, 1)
	select {
	case d.reindexes <- answer:
		return <-answer
	case <-ctx.Done():
		return ctx.Err()
	}
}

// dropIndex deletes the index. No intake may be at work on it.
func (d *Daemon) dropIndex() error {
	if err := d.folder.CheckRoom(store.Reserve); err != nil {
		return err
	}
	d.ranker.Lock()
	defer d.ranker.Unlock()
	if err := d.closeIndexLocked(); err != nil {
		d.log.Warn("the index did not close cleanly", "error", err)
	}
	// Without a basis the record makes the next ranking a real one.
	d.locked(func() {
		d.state.Rebuilding, d.state.Settled, d.state.Failure, d.state.Ranking.Basis = true, false, "", ""
	})
	d.note(api.StoreFailed, nil)
	d.note(api.RankingFailed, nil)
	d.saveState()
	d.log.Info("rebuilding the index")
	return d.folder.DropIndex()
}
