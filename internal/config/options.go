package config

import (
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// ReadOptions returns the settings as the readers take them.
func (r Reading) ReadOptions() ingest.ReadOptions {
	return ingest.ReadOptions{
		Encoding:        r.Encoding,
		MaxFileSize:     int64(r.MaxFileSize),
		MaxUnpackedSize: int64(r.MaxUnpackedSize),
		Timeout:         time.Duration(r.MaxReadTime),
	}
}

// RankOptions returns the settings as rank takes them, less the reference
// folder, which intake.RankOptions reads.
func (r Ranking) RankOptions() rank.Options {
	return rank.Options{
		Preset: r.Preset, Method: r.Method, Classifier: r.Classifier,
		MinFrequency: r.MinFrequency, MaxScored: r.MaxScored,
		StopWords: r.StopWords, StopPhrases: r.StopPhrases,
	}
}

// IndexOptions returns the settings as the index takes them.
func (r Ranking) IndexOptions() index.Options {
	if len(r.Patterns) == 0 {
		return index.Options{Patterns: r.RankOptions().Patterns()}
	}
	return index.Options{Patterns: r.Patterns}
}

// ScanOptions returns the source's globs as a scan takes them.
func (s Source) ScanOptions() ingest.ScanOptions {
	return ingest.ScanOptions{Include: s.Include, Exclude: s.Exclude}
}

// Outputs lists the paths that the daemon writes, and so must never read.
func (c Config) Outputs() []string {
	outputs := []string{c.Store}
	for _, e := range c.Exports {
		outputs = append(outputs, e.Path)
	}
	return outputs
}

// Cite returns a path that is in a source as quotes give it: the source's name
// and the way from there. Any other path it returns as it is.
func (c Config) Cite(typed string) string {
	absolute, err := filepath.Abs(typed)
	if _, missing := os.Stat(absolute); err == nil && missing == nil {
		for _, source := range c.Sources {
			if within, err := filepath.Rel(source.Path, absolute); err == nil && filepath.IsLocal(within) {
				return path.Join(source.Name, filepath.ToSlash(within))
			}
		}
	}
	return filepath.ToSlash(typed)
}

// ChosenFormat returns the format that is named or, failing that, the extension's.
func (e Export) ChosenFormat() (export.Format, error) {
	if e.Format == "" {
		return export.ForPath(e.Path)
	}
	return export.Lookup(e.Format)
}

// Query returns the export's choice of entries.
func (e Export) Query() glossary.Query {
	return glossary.Query{Scope: e.Select, MinConfidence: e.MinConfidence, MaxTerms: e.MaxTerms, Order: e.Order}
}

// Options returns the export's settings as its format takes them.
func (e Export) Options() export.Options {
	return export.Options{Title: e.Title, Quotes: e.Quotes, EnteredOnly: e.Select == glossary.Decided}
}
