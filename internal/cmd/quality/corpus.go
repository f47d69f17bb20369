package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/eval"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/general"
	"github.com/bootstrapd/bootstrapd/internal/importer"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// corpus is a folder with docs/ and terms.txt.
type corpus struct {
	name, docs string
	gold       score.Gold
	// measured has the default settings, and from holdOut on the general model
	// heldOut, which was fitted on the other corpora.
	measured *rank.Corpus
	heldOut  *general.Model
	labelled general.Labelled
}

func loadCorpora(ctx context.Context, dir string) ([]*corpus, error) {
	lists, err := filepath.Glob(filepath.Join(dir, "*", "terms.txt"))
	if err != nil || len(lists) < 2 {
		return nil, fmt.Errorf("%s must hold two or more folders, each with docs/ and terms.txt", dir)
	}
	var corpora []*corpus
	for _, list := range lists {
		c := &corpus{name: filepath.Base(filepath.Dir(list)), docs: filepath.Join(filepath.Dir(list), "docs")}
		if c.gold, err = eval.ReadGold(list, importer.Options{}); err != nil {
			return nil, err
		}
		if c.measured, err = prepare(ctx, settingsFor(c.docs), &general.Model{}); err != nil {
			return nil, err
		}
		c.labelled.Description = c.measured.Described()
		for _, candidate := range c.measured.Candidates {
			c.labelled.Terms = append(c.labelled.Terms, c.gold.Has(c.measured.Catalog.Form(candidate)))
		}
		corpora = append(corpora, c)
	}
	return corpora, nil
}

func settingsFor(docs string) config.Config {
	settings := config.Default()
	settings.Sources = config.NamedSources([]string{docs})
	return settings
}

// prepare reads and measures documents as extract does. A nil model is the embedded one.
func prepare(ctx context.Context, settings config.Config, model *general.Model) (measured *rank.Corpus, err error) {
	err = withIndex(ctx, settings, func(documents *index.Index) error {
		measured, err = measure(ctx, documents, settings, model)
		return err
	})
	return measured, err
}

func withIndex(ctx context.Context, settings config.Config, use func(*index.Index) error) error {
	loaded, err := intake.Load(ctx, settings, nil)
	if err != nil {
		return err
	}
	return errors.Join(use(loaded.Index), loaded.Index.Close())
}

func measure(ctx context.Context, documents *index.Index, settings config.Config, model *general.Model) (*rank.Corpus, error) {
	counts, err := documents.Count(ctx)
	if err != nil {
		return nil, err
	}
	options := settings.RankOptions()
	options.General = model
	return rank.Prepare(ctx, counts, options)
}

// fit returns a general model of all the corpora but one, which may be nil.
func fit(corpora []*corpus, but *corpus) *general.Model {
	var labelled []general.Labelled
	for _, c := range corpora {
		if c != but {
			labelled = append(labelled, c.labelled)
		}
	}
	return general.Fit(labelled)
}

// holdOut gives each corpus a general model that has not seen it.
func holdOut(corpora []*corpus) error {
	for _, c := range corpora {
		c.heldOut = fit(corpora, c)
		var err error
		if c.measured, err = c.measured.WithGeneral(c.heldOut); err != nil {
			return err
		}
	}
	return nil
}
