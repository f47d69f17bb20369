// Package config reads, checks and writes config.toml.
package config

import (
	"log/slog"
	"time"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// Config is every setting. After Load its paths are absolute. The comments in
// template.toml say what each setting does.
type Config struct {
	// File is where the settings came from, or empty if there was no file.
	File string `toml:"-"`

	Store string `toml:"store"`
	Reading
	Ranking
	MinConfidence float64 `toml:"min_confidence"`
	MaxTerms      int     `toml:"max_terms"`

	QuietPeriod    Duration   `toml:"quiet_period"`
	RescanInterval Duration   `toml:"rescan_interval"`
	Listen         string     `toml:"listen"`
	PublicURL      string     `toml:"public_url"`
	MinFreeSpace   Size       `toml:"min_free_space"`
	BackupSchedule string     `toml:"backup_schedule"`
	BackupsKept    int        `toml:"backups_kept"`
	LogLevel       slog.Level `toml:"log_level"`

	Sources []Source `toml:"source"`
	Exports []Export `toml:"export"`
}

// Reading is the settings that say how a file becomes a document.
type Reading struct {
	Encoding        string   `toml:"encoding"`
	MaxFileSize     Size     `toml:"max_file_size"`
	MaxUnpackedSize Size     `toml:"max_unpacked_size"`
	MaxReadTime     Duration `toml:"max_read_time"`
}

// Ranking is the settings on which the order of candidates depends.
type Ranking struct {
	Preset       string   `toml:"preset"`
	Method       string   `toml:"method"`
	Classifier   string   `toml:"classifier"`
	Patterns     []string `toml:"patterns"`
	MinFrequency int      `toml:"min_frequency"`
	MaxScored    int      `toml:"max_scored"`
	Reference    string   `toml:"reference"`
	StopWords    []string `toml:"stop_words"`
	StopPhrases  []string `toml:"stop_phrases"`
}

// Source is a watched folder.
type Source struct {
	// Name starts the path of each of its documents, so that the folder can move.
	Name    string   `toml:"name"`
	Path    string   `toml:"path"`
	Include []string `toml:"include"`
	Exclude []string `toml:"exclude"`
}

// Export is a file that the daemon keeps current. A choice that is left out is
// the format's own.
type Export struct {
	Path          string         `toml:"path"`
	Format        string         `toml:"format"`
	Schedule      string         `toml:"schedule"`
	Select        glossary.Scope `toml:"select"`
	MinConfidence float64        `toml:"min_confidence"`
	MaxTerms      int            `toml:"max_terms"`
	Order         glossary.Order `toml:"order"`
	Quotes        bool           `toml:"quotes"`
	Title         string         `toml:"title"`
}

// Default returns the settings of an empty file, with paths still relative.
func Default() Config {
	ranking := rank.Defaults()
	return Config{
		Store: ".bootstrapd",
		Reading: Reading{
			MaxFileSize:     ingest.DefaultMaxFileSize,
			MaxUnpackedSize: ingest.DefaultMaxUnpackedSize,
			MaxReadTime:     Duration(ingest.DefaultTimeout),
		},
		Ranking: Ranking{
			Preset:       ranking.Preset,
			Method:       ranking.Method,
			Classifier:   ranking.Classifier,
			Patterns:     []string{},
			MinFrequency: ranking.MinFrequency,
			MaxScored:    ranking.MaxScored,
			StopWords:    []string{},
			StopPhrases:  []string{},
		},
		MinConfidence:  rank.DefaultMinConfidence,
		MaxTerms:       1000,
		QuietPeriod:    Duration(time.Second),
		RescanInterval: Duration(5 * time.Minute),
		MinFreeSpace:   2 * store.Reserve,
		BackupSchedule: "@daily",
		BackupsKept:    7,
		LogLevel:       slog.LevelInfo,
	}
}
