//go:build linux

package main

import (
	"context"
	"os"
	"path/filepath"
	"runtime/pprof"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// stages takes a first build's steps in this process, and times each.
func (b *bench) stages(folder, profile string) error {
	ctx, settings := context.Background(), config.Default()
	settings.Sources = config.NamedSources([]string{folder})
	documents, err := index.Open(filepath.Join(b.scratch, "index"), settings.IndexOptions())
	if err != nil {
		return err
	}
	defer documents.Close()
	in, err := intake.New(documents, intake.Options{Config: settings})
	if err != nil {
		return err
	}
	defer in.Close()
	keeper, err := glossary.Open(filepath.Join(b.scratch, "glossary"), glossary.Options{MinConfidence: settings.MinConfidence, MaxTerms: settings.MaxTerms})
	if err != nil {
		return err
	}
	if profile != "" {
		file, err := os.Create(profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	var (
		counts  *index.Counts
		corpus  *rank.Corpus
		ranking *rank.Ranking
	)
	steps := []struct {
		name string
		take func() error
	}{
		{"read, tag and store", func() error { return in.CatchUp(ctx) }},
		{"find and count candidates", func() (err error) { counts, err = documents.Count(ctx); return err }},
		{"measures, features and the general model", func() (err error) { corpus, err = rank.Prepare(ctx, counts, settings.RankOptions()); return err }},
		{"vote and loop", func() (err error) { ranking, err = corpus.Rank(ctx, rank.Guidance{}); return err }},
		{"entries and history", func() error { return keeper.Publish(ctx, ranking, "benchmark") }},
		{"checkpoint", documents.Checkpoint},
	}
	times, start := make([]time.Duration, len(steps)), time.Now()
	for i, step := range steps {
		began := time.Now()
		if err := step.take(); err != nil {
			return err
		}
		times[i] = time.Since(began)
	}
	total := time.Since(start)
	b.heading("stage", "share of a first build")
	for i, step := range steps {
		b.row(step.name, "%.0f%%: %.2f s", 100*times[i].Seconds()/total.Seconds(), times[i].Seconds())
	}
	return nil
}
