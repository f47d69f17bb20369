package intake

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

// missingPoll is how often a missing folder is looked for. Mounting a share
// sends no event.
const missingPoll = time.Second

// Follow catches up and then reads each change, until ctx ends or the index fails.
func (in *Intake) Follow(ctx context.Context) error {
	english.Preload() // so that the first change does not wait for it
	in.quiet = time.Duration(in.options.Config.QuietPeriod)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return in.work(ctx) })
	group.Go(func() error { return in.watchAndScan(ctx) })
	return group.Wait()
}

// watchAndScan is the only writer of the sources' watchers and of what is missing.
func (in *Intake) watchAndScan(ctx context.Context) error {
	for _, s := range in.sources {
		if err := in.watch(s); err != nil {
			return err
		}
		defer func() { _ = s.watcher.Close() }()
	}
	in.scanEverything()
	for {
		var poll <-chan time.Time
		if slices.ContainsFunc(in.sources, func(s *source) bool { return s.missing != "" }) {
			poll = time.After(missingPoll)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-in.asked:
			in.scanAsked()
		case <-poll:
			if err := in.lookForMissing(); err != nil {
				return err
			}
		}
	}
}

// watch gives a source a watcher, in place of any that it had.
func (in *Intake) watch(s *source) error {
	options := ingest.WatchOptions{Scan: s.options, Quiet: in.quiet, Rescan: time.Duration(in.options.Config.RescanInterval)}
	watcher, err := ingest.Watch(s.Path, options, func(change ingest.Change) { in.ask(s, change) })
	if err != nil {
		return fmt.Errorf("watching %s: %w", s.Path, err)
	}
	old := s.watcher
	in.locked(func() { s.watcher = watcher })
	if old != nil {
		return old.Close()
	}
	return nil
}

// lookForMissing watches afresh a folder that is back, since the old watches
// may be on the empty mount point, and asks for its scan.
func (in *Intake) lookForMissing() error {
	for _, s := range in.sources {
		if s.missing == "" || !s.isBack() {
			continue
		}
		if err := in.watch(s); err != nil {
			return err
		}
		in.ask(s, ingest.Change{Paths: wholeFolder})
	}
	return nil
}

// ask notes a change for scanAsked.
func (in *Intake) ask(s *source, change ingest.Change) {
	in.mu.Lock()
	defer in.mu.Unlock()
	s.asked = append(s.asked, change)
	in.scans++
	in.asked.Send()
	if change.Warning != "" && change.Warning != s.warning {
		in.options.Log.Warn(change.Warning, "source", s.Name)
	}
	if change.Warning != "" || slices.Equal(change.Paths, wholeFolder) {
		s.warning = change.Warning
	}
}

func (in *Intake) scanAsked() {
	for _, s := range in.sources {
		var asked []ingest.Change
		in.locked(func() { asked, s.asked = s.asked, nil })
		if len(asked) == 0 {
			continue
		}
		var parts []string
		for _, change := range asked {
			parts = append(parts, change.Paths...)
		}
		if slices.Contains(parts, "") || s.missing != "" {
			parts = wholeFolder
		}
		reads, removals := in.scan(s, parts)
		in.enqueue(reads, removals, len(asked))
	}
}
