package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/eval"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// The first figure of the first experiment is the one that has a floor.
var experiments = []experiment{
	{"The default ranking", defaultRanking},
	{"AP of other rankings", otherRankings},
	{"Share of gold terms, by confidence", calibration},
	{"AvP under the paper's protocol", paperProtocol},
	{"AP of the unanswered candidates, as the gold list answers the queue", decisions},
	{"Steadiness", steadiness},
}

func (c *corpus) judge(ctx context.Context, ranking *rank.Ranking, query glossary.Query) (score.List, error) {
	terms, err := listed(ctx, ranking, query)
	return c.gold.Judge(terms), err
}

func defaultRanking(ctx context.Context, c *corpus) ([]figure, error) {
	ranking, err := rankUnguided(ctx, c.measured)
	if err != nil {
		return nil, err
	}
	whole, err := c.judge(ctx, ranking, all)
	if err != nil {
		return nil, err
	}
	sure, err := c.judge(ctx, ranking, confident)
	return []figure{
		{"AP", whole.AP()}, {"P@100", whole.PrecisionAt(100)}, {"P@1000", whole.PrecisionAt(1000)},
		{"ceiling", whole.Recall()}, {"F1 of the confident set", sure.F1()},
	}, err
}

// rankWith ranks the corpus from its files, with changed settings.
func (c *corpus) rankWith(ctx context.Context, change func(*config.Config)) (*rank.Ranking, error) {
	settings := settingsFor(c.docs)
	change(&settings)
	measured, err := prepare(ctx, settings, c.heldOut)
	if err != nil {
		return nil, err
	}
	return rankUnguided(ctx, measured)
}

func otherRankings(ctx context.Context, c *corpus) ([]figure, error) {
	alone, err := c.judge(ctx, c.measured.RankBy(c.measured.General()), all)
	if err != nil {
		return nil, err
	}
	figures := []figure{{"general model alone", alone.AP()}}
	for _, way := range []struct{ name, preset, method, classifier string }{
		{"default vote", rank.DefaultPreset, rank.Voting, rank.Logistic},
		{"default loop, forest", rank.DefaultPreset, rank.Bootstrap, rank.Forest},
		{"paper's vote", rank.PaperPreset, rank.Voting, rank.Logistic},
		{"paper's loop, logistic", rank.PaperPreset, rank.Bootstrap, rank.Logistic},
		{"paper's loop, forest", rank.PaperPreset, rank.Bootstrap, rank.Forest},
	} {
		ranking, err := c.rankWith(ctx, func(s *config.Config) { s.Preset, s.Method, s.Classifier = way.preset, way.method, way.classifier })
		if err != nil {
			return nil, err
		}
		list, err := c.judge(ctx, ranking, all)
		if err != nil {
			return nil, err
		}
		figures = append(figures, figure{way.name, list.AP()})
	}
	return figures, nil
}

func calibration(ctx context.Context, c *corpus) ([]figure, error) {
	ranking, err := rankUnguided(ctx, c.measured)
	if err != nil {
		return nil, err
	}
	const bands, fewest = 5, 20
	var lists [bands]score.List
	for _, scored := range ranking.Scored {
		list := &lists[min(int(scored.Confidence*bands), bands-1)]
		list.Hits = append(list.Hits, c.gold.Has(ranking.Catalog.Form(scored.Candidate)))
	}
	figures := make([]figure, bands)
	for band, list := range lists {
		figures[band] = figure{fmt.Sprintf("%.1f to %.1f", float64(band)/bands, float64(band+1)/bands), list.Precision()}
		if len(list.Hits) < fewest {
			figures[band].value = math.NaN()
		}
	}
	return figures, nil
}

// paperProtocol ranks the candidates of the paper's six patterns by the default preset.
func paperProtocol(ctx context.Context, c *corpus) ([]figure, error) {
	var figures []figure
	for least, name := range []string{"all candidates", "those used twice or more"} {
		ranking, err := c.rankWith(ctx, func(s *config.Config) {
			s.Patterns, s.MinFrequency = rank.Options{Preset: rank.PaperPreset}.Patterns(), least+1
		})
		if err != nil {
			return nil, err
		}
		list, err := c.judge(ctx, ranking, all)
		if err != nil {
			return nil, err
		}
		figures = append(figures, figure{name, list.AvP()})
	}
	return figures, nil
}

func decisions(ctx context.Context, c *corpus) ([]figure, error) {
	var figures []figure
	var last eval.Step
	for _, answers := range []int{5, 20, 200} {
		options := eval.Defaults().Simulation
		options.Answers = answers
		steps, err := eval.Simulate(ctx, c.measured, c.gold, options)
		if err != nil {
			return nil, err
		}
		last = steps[len(steps)-1]
		figures = append(figures, figure{fmt.Sprintf("after %d answers, as a multiple of that without", answers), 1 + last.Gain()})
	}
	return append(figures, figure{"without the 200 answers", last.Untaught}, figure{"with them", last.Taught}), nil
}

// steadiness compares the corpus with itself less every hundredth document.
func steadiness(ctx context.Context, c *corpus) ([]figure, error) {
	const length = 1000
	kept := []figure{{"share of the top 1,000 that stays when 1% more documents come", math.NaN()}}
	var tops [2][]string
	settings := settingsFor(c.docs)
	err := withIndex(ctx, settings, func(documents *index.Index) error {
		files := documents.Files()
		for i := 0; i < len(tops) && len(files) >= 100; i++ {
			measured, err := measure(ctx, documents, settings, c.heldOut)
			if err != nil {
				return err
			}
			ranking, err := rankUnguided(ctx, measured)
			if err != nil {
				return err
			}
			if tops[i], err = listed(ctx, ranking, top(length)); err != nil {
				return err
			}
			for hundred := range slices.Chunk(files[:len(files)/100*100], 100) {
				if err := documents.Remove(hundred[0].Path); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if tops[1] != nil {
		kept[0].value = score.NewGold(tops[0]).Judge(tops[1]).Precision()
	}
	return kept, err
}
