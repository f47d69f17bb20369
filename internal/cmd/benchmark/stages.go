//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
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

// stages takes a first build's steps in this process, and then those of one more
// document, and times each.
func (b *bench) stages(folder, profile string) error {
	ctx, settings := context.Background(), config.Default()
	settings.Sources = config.NamedSources([]string{folder})
	documents, err := index.Open(filepath.Join(b.scratch, "index"), settings.IndexOptions())
	if err != nil {
		return err
	}
	defer documents.Close()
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
		{"read, tag and store", func() error {
			in, err := intake.New(documents, intake.Options{Config: settings})
			if err != nil {
				return err
			}
			return errors.Join(in.CatchUp(ctx), in.Close())
		}},
		{"find and count candidates", func() (err error) { counts, err = documents.Count(ctx); return err }},
		{"measures, features and the general model", func() (err error) { corpus, err = rank.Prepare(ctx, counts, settings.RankOptions()); return err }},
		{"vote and loop", func() (err error) { ranking, err = corpus.Rank(ctx, rank.Guidance{}); return err }},
		{"entries and history", func() error { return keeper.Publish(ctx, ranking, "benchmark") }},
		{"checkpoint", documents.Checkpoint},
	}
	var times [2][]time.Duration
	var totals [2]time.Duration
	for pass, name := range []string{"first", "again"} {
		for _, step := range steps {
			began := time.Now()
			if pprof.Do(ctx, pprof.Labels("pass", name), func(context.Context) { err = step.take() }); err != nil {
				return err
			}
			times[pass], totals[pass] = append(times[pass], time.Since(began)), totals[pass]+time.Since(began)
		}
		// The next pass finds this document new.
		if err := documents.Remove(documents.Files()[0].Path); err != nil {
			return err
		}
		if _, err := documents.Count(ctx); err != nil {
			return err
		}
	}
	b.heading("stage", "first build", "one more document")
	for i, step := range steps {
		share := func(pass int) string {
			return fmt.Sprintf("%.0f%%: %.2f s", 100*times[pass][i].Seconds()/totals[pass].Seconds(), times[pass][i].Seconds())
		}
		b.row(step.name, "%s | %s", share(0), share(1))
	}
	return nil
}
