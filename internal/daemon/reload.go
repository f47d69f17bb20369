package daemon

import (
	"context"
	"fmt"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
)

// prepareReload does every part of a reload that can fail, while the work goes on.
func (d *Daemon) prepareReload(ctx context.Context, load func() (config.Config, error)) (settings config.Config, m *method, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("the settings were not reloaded, and the old ones stay: %w", err)
		}
		d.note(api.BadSettings, err)
	}()
	if settings, err = load(); err != nil {
		return settings, nil, err
	}
	if err = settings.RequireSources(); err != nil {
		return settings, nil, err
	}
	if settings.Store != string(d.folder) {
		return settings, nil, fmt.Errorf("store: a running daemon cannot move to %s; restart it", settings.Store)
	}
	if m, err = newMethod(ctx, settings); err != nil {
		return settings, nil, err
	}
	return settings, m, d.page.Listen(addressOf(settings))
}

// adopt takes new settings while the work is stopped.
func (d *Daemon) adopt(settings config.Config, m *method) {
	r := &d.ranker
	r.Lock()
	defer r.Unlock()
	if !slices.Equal(m.settings.IndexOptions().Patterns, r.method.settings.IndexOptions().Patterns) {
		if err := d.closeIndexLocked(); err != nil {
			d.note(api.BadSettings, fmt.Errorf("the new patterns need a restart: %w", err))
		}
	}
	r.method = m
	d.locked(func() { d.settings = settings })
	d.glossary.SetLimits(settings.MinConfidence, settings.MaxTerms)
	d.log.Info("reloaded the settings")
}
