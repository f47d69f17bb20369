//go:build linux

package faults

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// Kill is one kill -9 that the store came through.
type Kill struct {
	// Aim is the work that it was meant to interrupt.
	Aim string
	// Hit is set if that work was under way at the last look before the kill.
	Hit bool
	// Decisions counts those acknowledged so far.
	Decisions int
}

// aims each give a settled daemon some work, and kill it at a random moment of that.
var aims = []struct {
	name string
	kill func(*process) (hit bool, err error)
}{
	{"ingest", func(p *process) (bool, error) { return p.killDuring(api.Reading) }},
	{"ranking", func(p *process) (bool, error) { return p.killDuring(api.Ranking) }},
	{"export", (*process).killDuringExport},
	{"decision", (*process).killDuringDecision},
	{"start", (*process).killDuringStart},
}

// Kills kills the daemon so many times, taking the aims in turn. After each it
// must start unaided, have every acknowledged decision, and equal a fresh build.
func (s *Site) Kills(count int, report func(Kill)) error {
	p, err := s.start()
	if err != nil {
		return err
	}
	defer func() { _ = p.kill() }()
	if _, err := p.settle(); err != nil {
		return err
	}
	if err := p.awaitExports(); err != nil {
		return err
	}
	for i := range count {
		aim := aims[i%len(aims)]
		hit, err := p.killAndRestart(aim.kill)
		if err != nil {
			return fmt.Errorf("kill %d, during %s: %w", i+1, aim.name, err)
		}
		report(Kill{Aim: aim.name, Hit: hit, Decisions: len(s.ledger.acknowledged)})
	}
	return p.stop()
}

func (p *process) killAndRestart(kill func(*process) (bool, error)) (hit bool, err error) {
	if err := p.site.ledger.decide(p.client); err != nil {
		return false, err
	}
	if hit, err = kill(p); err != nil {
		return false, err
	}
	if err := p.site.checkExportsWhole(); err != nil {
		return false, err
	}
	if err := p.start(); err != nil {
		return false, err
	}
	return hit, p.check()
}

func (p *process) pauseUpTo(longest time.Duration) {
	time.Sleep(time.Duration(p.site.random.Float64() * float64(longest)))
}

func (p *process) changeDocuments() error {
	return p.site.documents.change(p.site.documents.usual)
}

// killDuring looks a random number of times once the activity has begun. If it
// is over by then, the daemon gets more work and fewer looks.
func (p *process) killDuring(activity api.Activity) (hit bool, err error) {
	for looks := 32; looks > 0 && !hit; looks /= 2 {
		if _, err := p.settle(); err != nil {
			return false, err
		}
		changed := time.Now()
		if err := p.changeDocuments(); err != nil {
			return false, err
		}
		left := 1 + p.site.random.IntN(looks)
		_, err := p.await(string(activity), func(status api.Status) bool {
			if status.Activity == activity {
				left--
			}
			return left == 0 || status.Settled && status.RankedAt.After(changed)
		})
		if err != nil {
			return false, err
		}
		hit = left == 0
	}
	return hit, p.kill()
}

// killDuringExport strikes when a file appears beside the exports.
func (p *process) killDuringExport() (hit bool, err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return false, err
	}
	defer watcher.Close()
	if err := errors.Join(watcher.Add(p.site.path(exportFolder)), p.changeDocuments()); err != nil {
		return false, err
	}
	select {
	case <-watcher.Events:
	case <-time.After(patience):
		return false, p.failure("no export follows a change")
	}
	p.pauseUpTo(time.Millisecond)
	if err := p.kill(); err != nil {
		return false, err
	}
	unfinished, err := filepath.Glob(p.site.path(exportFolder, ".*"))
	return len(unfinished) > 0, err
}

// killDuringDecision strikes while decisions follow each other without a pause.
func (p *process) killDuringDecision() (hit bool, err error) {
	failed := make(chan error)
	go func() {
		for {
			if err := p.site.ledger.decide(p.client); err != nil {
				failed <- err
				return
			}
		}
	}()
	p.pauseUpTo(100 * time.Millisecond)
	err = p.kill()
	if refusal, refused := errors.AsType[*api.Error](<-failed); refused {
		return false, fmt.Errorf("a decision was refused: %w", refusal)
	}
	return true, err
}

// killDuringStart strikes a daemon that is recovering from one kill and catching up.
func (p *process) killDuringStart() (hit bool, err error) {
	if err := errors.Join(p.kill(), p.changeDocuments()); err != nil {
		return false, err
	}
	if err := p.start(); err != nil {
		return false, err
	}
	p.pauseUpTo(500 * time.Millisecond)
	status, _ := p.client.Status(context.Background())
	return !status.Settled, p.kill()
}
