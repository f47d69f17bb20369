package daemon

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/version"
)

// Status reports on the store. It waits for neither reading nor ranking.
func (d *Daemon) Status() api.Status {
	noRoom := d.checkRoom(0)
	s := api.Status{Running: d.mode != forCommand, Version: version.Name(), Store: string(d.folder)}
	if s.Running {
		s.PID, s.StartedAt = os.Getpid(), d.started
	}
	if d.page != nil {
		s.Listen = d.page.URL()
	}
	d.locked(func() {
		d.describeWork(&s)
		d.describeRanking(&s)
		d.describeSchedules(&s)
		d.describeTroubles(&s, noRoom)
	})
	// The counts come last, so that they are no older than the claim to be settled.
	if d.glossary != nil {
		counts := d.glossary.Summary()
		s.Terms, s.AwaitingReview = counts.Terms, counts.AwaitingReview
		s.Accepted, s.Rejected, s.Deprecated = counts.Accepted, counts.Rejected, counts.Deprecated
	}
	s.Healthy = len(s.Problems) == 0
	s.Problems, s.Notices, s.Exports = list(s.Problems), list(s.Notices), list(s.Exports)
	s.Sources, s.Skipped, s.UnknownTypes = list(s.Sources), list(s.Skipped), list(s.UnknownTypes)
	s.Training.Rounds = list(s.Training.Rounds)
	return s
}

// list keeps an empty list from being null in JSON.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// isSettled needs mu, and an intake.
func (d *Daemon) isSettled(progress intake.Progress) bool {
	return progress.Done() && d.served != nil && *d.served == d.inputs(progress)
}

func (d *Daemon) describeWork(s *api.Status) {
	report := d.state.Report
	s.Rebuilding = d.state.Rebuilding
	switch {
	case d.intake != nil:
		progress := d.intake.Progress()
		report, s.Backlog, s.Settled = d.intake.Report(), progress.Backlog, d.isSettled(progress)
		s.Activity = d.activity(progress)
	case s.Running:
		s.Activity = api.Scanning
	default:
		s.Activity, report.Notices = api.Stopped, nil
		s.Settled = d.state.Settled && d.glossary != nil && d.state.Decision == d.glossary.Revision()
	}
	s.Sources, s.Skipped, s.UnknownTypes = report.Sources, report.Skipped, report.UnknownTypes
	s.Problems, s.Notices = slices.Clone(report.Problems), report.Notices
}

func (d *Daemon) activity(progress intake.Progress) api.Activity {
	switch {
	case progress.Reading:
		return api.Reading
	case progress.Scanning:
		return api.Scanning
	case d.ranking:
		return api.Ranking
	case d.isSettled(progress):
		return api.Idle
	default:
		return api.Waiting
	}
}

func (d *Daemon) describeRanking(s *api.Status) {
	last := d.state.Ranking
	s.Documents, s.Words, s.Candidates = last.Documents, last.Words, last.Candidates
	s.RankedAt, s.RankingSeconds, s.Training = last.At, last.Seconds, last.Training
}

func (d *Daemon) describeSchedules(s *api.Status) {
	for _, e := range d.settings.Exports {
		status := d.describeExport(e)
		s.Exports = append(s.Exports, status)
		if status.Error != "" {
			s.Problems = append(s.Problems, api.Problem{Kind: api.ExportFailed, Message: fmt.Sprintf("the export %s failed: %s", e.Path, status.Error)})
		}
	}
	s.LastBackup = d.state.Backup.Succeeded
	if cause := d.state.Backup.Error; cause != "" && d.settings.BackupSchedule != "" {
		s.Problems = append(s.Problems, api.Problem{Kind: api.BackupFailed, Message: "the automatic backup failed: " + cause})
	}
}

func (d *Daemon) describeExport(e config.Export) api.ExportStatus {
	record := d.state.Exports[d.exportKey(e)]
	record.Follow(time.Now())
	format, _ := e.ChosenFormat() // Config has checked it.
	return api.ExportStatus{
		Path: e.Path, Format: format.Name, Schedule: e.Schedule,
		LastSuccess: record.Succeeded, Next: record.Due(scheduleOf(e.Schedule)), Error: record.Error,
	}
}

func (d *Daemon) describeTroubles(s *api.Status, noRoom error) {
	troubles := maps.Clone(d.troubles)
	if noRoom != nil {
		troubles[api.DiskFull] = noRoom.Error()
	}
	if d.unopened != nil {
		troubles[api.StoreFailed] = d.unopened.Error()
	} else if d.state.Failure != "" {
		troubles[api.StoreFailed] = d.state.Failure
	}
	for _, kind := range slices.Sorted(maps.Keys(troubles)) {
		s.Problems = append(s.Problems, api.Problem{Kind: kind, Message: troubles[kind]})
	}
	if _, full := troubles[api.DiskFull]; full && s.Running {
		s.Activity = api.Paused
	}
}
