package daemon

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/schedule"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// Backup returns all that people entered.
func (d *Daemon) Backup() ([]byte, error) {
	if d.absent {
		return nil, d.errAbsent()
	}
	return d.glossary.Backup()
}

// backUpDue makes the automatic backup if it is due, and returns the time until
// the next. The first is due as soon as something has been decided.
func (d *Daemon) backUpDue() time.Duration {
	settings, now := d.currentSettings(), time.Now()
	if settings.BackupSchedule == "" || d.glossary.Revision() == 0 {
		return clockCheck
	}
	var record schedule.Record
	d.locked(func() {
		d.state.Backup.Follow(now)
		record = d.state.Backup
	})
	plan := scheduleOf(settings.BackupSchedule)
	if first := record.Succeeded.IsZero() && record.Failures == 0; !first && record.Due(plan).After(now) {
		return record.Due(plan).Sub(now)
	}

	content, err := d.Backup()
	added := false
	if err == nil {
		added, err = d.folder.AddBackup(content, now, settings.BackupsKept)
	}
	before := record
	record.Finish(now, err)
	d.locked(func() { d.state.Backup = record })
	switch {
	case err != nil && record.Error != before.Error:
		d.log.Error("backup failed", "error", err)
	case added:
		d.log.Info("backed up", "folder", d.folder.Backups())
	}
	if added || record.Error != before.Error || before.Succeeded.IsZero() {
		d.saveState()
	}
	return record.Due(plan).Sub(now)
}

// RestoreOptions configures Restore.
type RestoreOptions struct {
	// Force allows the store to have a glossary already.
	Force bool
	// Tell passes on a remark for the person who waits.
	Tell func(string)
}

// Restore makes a backup the store's glossary. It returns where the glossary
// that the store had is kept, if it had one.
func Restore(ctx context.Context, settings config.Config, backup []byte, options RestoreOptions) (kept string, err error) {
	folder := store.Folder(settings.Store)
	lock, reached, err := folder.LockOrReach(ctx, func() { options.Tell(waitingFor(folder)) })
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	if reached {
		return "", fmt.Errorf("a daemon is running on the store %s: stop it first", folder)
	}
	if folder.HasGlossary() && !options.Force {
		return "", fmt.Errorf("the store %s has a glossary already: give --force to replace it, or another folder with --store", folder)
	}
	if err := folder.CheckFormat(); errors.Is(err, store.ErrNewerFormat) {
		return "", err
	}
	return folder.ReplaceGlossary(time.Now(), func(fresh string) error { return glossary.Restore(fresh, backup) })
}
