package daemon

import (
	"cmp"
	"os"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// Recall completes settings that name no documents from the store's last run, so
// that --store alone is enough for every command but run. Without a file of
// their own they are that run's altogether.
func Recall(settings config.Config) config.Config {
	if len(settings.Sources) > 0 {
		return settings
	}
	last, ok := lastSettings(store.Folder(settings.Store))
	if !ok {
		return settings
	}
	if settings.File != "" {
		settings.Sources = last.Sources
		return settings
	}
	last.Store, last.Listen = settings.Store, cmp.Or(settings.Listen, last.Listen)
	return last
}

func lastSettings(folder store.Folder) (config.Config, bool) {
	content, err := os.ReadFile(folder.Settings())
	if err != nil {
		return config.Config{}, false
	}
	last, err := config.Parse(content)
	return last, err == nil
}

func (d *Daemon) rememberSettings(settings config.Config) error {
	content, err := settings.Marshal()
	if err == nil {
		_, err = export.WriteFile(d.folder.Settings(), content)
	}
	return err
}

// rankingSettings are those of the last run for a command that only asks, so
// that a question never changes how the glossary is ranked.
func (d *Daemon) rankingSettings() config.Config {
	settings := d.currentSettings()
	if last, ok := lastSettings(d.folder); ok && d.mode == forCommand {
		settings.Ranking = last.Ranking
	}
	return settings
}
