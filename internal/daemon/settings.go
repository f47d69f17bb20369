package daemon

import (
	"cmp"
	"os"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// Recall completes settings that name no documents from the store's last run, so
// that --store alone is enough for every command but run. Without a file of
// their own they are that run's altogether.
func Recall(settings config.Config) config.Config {
	if len(settings.Sources) > 0 {
		return settings
	}
	content, err := os.ReadFile(store.Folder(settings.Store).Settings())
	if err != nil {
		return settings
	}
	last, err := config.Parse(content)
	if err != nil {
		return settings
	}
	if settings.File != "" {
		settings.Sources = last.Sources
		return settings
	}
	last.Store, last.Listen = settings.Store, cmp.Or(settings.Listen, last.Listen)
	return last
}
