package main

import (
	"context"

	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

var (
	all       = glossary.Query{Scope: glossary.All}
	confident = glossary.Query{Scope: glossary.Confident}
)

func top(count int) glossary.Query { return glossary.Query{Scope: glossary.All, Top: count} }

func rankUnguided(ctx context.Context, measured *rank.Corpus) (*rank.Ranking, error) {
	return measured.Rank(ctx, rank.Guidance{})
}

// listed returns the lines that extract would print as txt.
func listed(_ context.Context, ranking *rank.Ranking, query glossary.Query) ([]string, error) {
	var terms []string
	for _, scored := range ranking.Scored {
		if query.Top > 0 && len(terms) == query.Top || query.Scope == glossary.Confident && scored.Confidence < rank.DefaultMinConfidence {
			break
		}
		terms = append(terms, ranking.Catalog.Form(scored.Candidate))
	}
	return terms, nil
}
