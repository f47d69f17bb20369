// Package daemon holds a store and runs the pipeline on it: for good, once, or
// for the length of one command.
package daemon

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/store"
	"github.com/bootstrapd/bootstrapd/internal/wake"
	"github.com/bootstrapd/bootstrapd/internal/web"
)

// mode is how long a Daemon holds its store.
type mode int

const (
	forCommand mode = iota
	once
	forGood
)

// Daemon is the process that holds a store.
type Daemon struct {
	mode    mode
	folder  store.Folder
	log     *slog.Logger
	started time.Time
	// life ends when the process is asked to stop. A ranking that a request sets
	// off runs under it, since other requests wait for the same one.
	life context.Context

	// glossary is nil if unopened says why.
	glossary *glossary.Keeper
	unopened error
	// absent is set if there is no store, and an empty glossary stands in.
	absent bool
	// page is nil unless the daemon runs for good.
	page *web.Server

	// changed wakes the loop that ranks and exports.
	changed wake.Signal
	// reindexes carries requests, each with a place for its answer, to the
	// goroutine that starts and stops the work.
	reindexes chan chan error

	// ranker's lock is taken before mu, and never while exporting's is wanted.
	ranker    ranker
	exporting sync.Mutex
	saving    sync.Mutex

	mu       sync.Mutex
	settings config.Config
	state    state
	// intake is nil while nothing is being followed or caught up with.
	intake *intake.Intake
	// served is what the last finished round of ranking and exporting reflects,
	// or nil before the intake's first.
	served *inputs
	// troubles are the problems that are found by failing, not by looking.
	troubles map[api.ProblemKind]string
	// ranking is set during one.
	ranking bool
}

// inputs tells whether anything has happened that a ranking or an export would show.
type inputs struct{ changes, decision uint64 }

func newDaemon(life context.Context, mode mode, settings config.Config, log *slog.Logger) *Daemon {
	return &Daemon{
		mode: mode, folder: store.Folder(settings.Store), log: log, started: time.Now(), life: life,
		changed: wake.New(), reindexes: make(chan chan error),
		settings: settings, troubles: map[api.ProblemKind]string{},
	}
}

// open opens the glossary, which is quick. The index waits until it is needed.
func (d *Daemon) open() error {
	d.state = loadState(d.folder)
	if err := d.folder.CheckFormat(); err != nil {
		return err
	}
	options := glossaryOptions(d.settings)
	options.NeedWhole = d.rankOnDemand
	options.Decided = d.changed.Send
	options.Room = func() error { return d.folder.CheckRoom(store.Reserve) }
	keeper, err := glossary.Open(d.folder.Glossary(), options)
	if errors.Is(err, glossary.ErrDamaged) {
		return d.folder.Damaged(err)
	}
	if err != nil {
		return err
	}
	if err := d.folder.MarkFormat(); err != nil {
		return err
	}
	d.glossary = keeper
	return nil
}

func glossaryOptions(settings config.Config) glossary.Options {
	return glossary.Options{MinConfidence: settings.MinConfidence, MaxTerms: settings.MaxTerms}
}

func (d *Daemon) close() error {
	if d.glossary != nil {
		d.glossary.Close()
	}
	if err := d.closeIndex(); !errors.Is(err, store.ErrDiskFull) {
		return err
	}
	return nil
}

func (d *Daemon) routes() *api.Server { return &api.Server{Daemon: d, Glossary: d.glossary} }

// CheckOpen says why the glossary could not be opened, if it could not.
func (d *Daemon) CheckOpen() error { return d.unopened }

// Invite turns the review page on if it is off, and returns the ways in.
func (d *Daemon) Invite() (api.Invitation, error) {
	if d.page == nil {
		return api.Invitation{}, api.Errorf(http.StatusConflict, "the review page needs a daemon that keeps running: start one with 'bootstrapd run'")
	}
	return d.page.Invite()
}

func (d *Daemon) locked(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

func (d *Daemon) currentSettings() config.Config {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.settings
}

// explain gives an error of the index the way out, if it is one of damage.
func (d *Daemon) explain(err error) error {
	if errors.Is(err, index.ErrDamaged) {
		return d.folder.IndexDamaged(err)
	}
	return err
}

// note records a trouble or, if err is nil, its end, and logs the difference.
func (d *Daemon) note(kind api.ProblemKind, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	was, had := d.troubles[kind]
	switch {
	case err == nil && had:
		delete(d.troubles, kind)
		d.log.Info("the problem is over", "kind", kind)
	case err != nil && err.Error() != was:
		d.troubles[kind] = err.Error()
		d.log.Error(err.Error(), "kind", kind)
	}
}
