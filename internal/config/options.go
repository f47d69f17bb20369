package config

import (
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/export"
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

// IndexOptions returns the settings as the index takes them.
func (r Ranking) IndexOptions() index.Options {
	if len(r.Patterns) == 0 {
		return index.Options{}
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

// ChosenFormat returns the format that is named or, failing that, the extension's.
func (e Export) ChosenFormat() (export.Format, error) {
	if e.Format == "" {
		return export.ForPath(e.Path)
	}
	return export.Lookup(e.Format)
}
