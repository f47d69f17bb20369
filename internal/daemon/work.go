package daemon

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/schedule"
)

// clockCheck is the longest sleep. Timers ignore the wall clock, so a run that a
// jump or a suspend has made due is this late at most.
const clockCheck = 10 * time.Second

// withIntake opens the index and gives use an intake of it, on which the status
// reports meanwhile.
func (d *Daemon) withIntake(ctx context.Context, use func(*intake.Intake) error) error {
	if err := d.awaitRoom(ctx, 0); err != nil {
		return err
	}
	d.ranker.Lock()
	err := d.openIndex()
	open := d.ranker.index
	d.ranker.Unlock()
	if err != nil {
		d.saveState()
		return err
	}
	settings := d.currentSettings()
	in, err := intake.New(open, intake.Options{Config: settings, MakeCache: true, Room: d.awaitRoom, Notify: d.changed.Send, Log: d.log})
	if err != nil {
		return err
	}
	d.note(api.StoreFailed, nil)
	d.locked(func() { d.intake, d.served = in, nil })
	d.adoptSchedules(time.Now())
	err = d.rememberSettings(settings)
	if err == nil {
		err = d.explain(use(in))
	}
	d.saveState()
	d.locked(func() { d.intake, d.served = nil, nil })
	return errors.Join(err, in.Close())
}

// catchUp reads what has changed, and ranks.
func (d *Daemon) catchUp(ctx context.Context, in *intake.Intake) error {
	if err := in.CatchUp(ctx); err != nil {
		return err
	}
	seen := d.inputs(in.Progress())
	if err := d.rankCaughtUp(ctx, in); err != nil {
		return err
	}
	d.locked(func() { d.served = &seen })
	return nil
}

// rankCaughtUp ranks an index that has no backlog, which ends its rebuilding
// unless a folder is missing.
func (d *Daemon) rankCaughtUp(ctx context.Context, in *intake.Intake) error {
	if d.isRebuilding() {
		if err := in.Report().Missing(); err != nil {
			return err
		}
	}
	if err := d.awaitRoom(ctx, 0); err != nil {
		return err
	}
	if err := d.rankIfChanged(ctx); err != nil {
		return err
	}
	d.locked(func() { d.state.Rebuilding = false })
	return nil
}

// follow reads, ranks, exports and backs up until ctx ends or the index fails.
// Reading has goroutines of its own, so it goes on during the rest.
func (d *Daemon) follow(ctx context.Context) error {
	return d.withIntake(ctx, func(in *intake.Intake) error {
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() error { return in.Follow(ctx) })
		group.Go(func() error { return d.keepCurrent(ctx, in) })
		return group.Wait()
	})
}

func (d *Daemon) inputs(progress intake.Progress) inputs {
	return inputs{changes: progress.Changes, decision: d.glossary.Revision()}
}

// keepCurrent ranks when the pacer says so, and exports and backs up when that is due.
func (d *Daemon) keepCurrent(ctx context.Context, in *intake.Intake) error {
	pace := pacer{quiet: time.Duration(d.currentSettings().QuietPeriod)}
	var served *inputs
	var attempts schedule.Record
	// No export is written before the backlog found at the start has been ranked.
	caughtUp := false
	alarm := time.NewTimer(clockCheck)
	defer alarm.Stop()
	for {
		progress, now := in.Progress(), time.Now()
		seen, wait := d.inputs(progress), clockCheck
		drained := !progress.Scanning && !progress.Reading
		if served == nil || *served != seen || !caughtUp {
			if pace.since.IsZero() {
				pace.since = now
				if served != nil {
					d.saveState() // So that a crash does not leave it settled.
				}
			}
			wait = pace.wait(now, progress, served == nil || served.changes != seen.changes)
			if attempts.Follow(now); attempts.Failures > 0 {
				wait = max(wait, attempts.Due(schedule.Schedule{}).Sub(now))
			}
			if !drained && d.isRebuilding() {
				wait = clockCheck
			}
		}
		if wait <= 0 {
			err := d.rankNow(ctx, in, drained)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			attempts.Finish(time.Now(), err)
			d.note(api.RankingFailed, err)
			if err == nil {
				pace.ranked(time.Since(now))
				if caughtUp = caughtUp || drained; caughtUp {
					d.exportDue(ctx, afterRanking)
				}
				served = &seen
				d.locked(func() { d.served = served })
				d.saveState()
			}
			continue
		}
		if caughtUp {
			wait = min(wait, d.exportDue(ctx, onSchedule))
		}
		d.saveIfReportChanged(in, progress)
		alarm.Reset(min(wait, d.backUpDue(), clockCheck))
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-d.changed:
		case <-alarm.C:
		}
	}
}

func (d *Daemon) rankNow(ctx context.Context, in *intake.Intake, drained bool) error {
	if drained {
		return d.rankCaughtUp(ctx, in)
	}
	if err := d.awaitRoom(ctx, 0); err != nil {
		return err
	}
	return d.rankIfChanged(ctx)
}

// saveIfReportChanged saves what a scan found that no ranking shows, such as a
// skipped file or a missing folder.
func (d *Daemon) saveIfReportChanged(in *intake.Intake, progress intake.Progress) {
	if !progress.Done() {
		return
	}
	changed := false
	d.locked(func() {
		changed = d.served != nil && (d.state.Settled != d.isSettled(progress) || !d.state.Report.Equal(in.Report()))
	})
	if changed {
		d.saveState()
	}
}
