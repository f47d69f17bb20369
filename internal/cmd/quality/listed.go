package main

import (
	"context"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/export"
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
func listed(ctx context.Context, ranking *rank.Ranking, query glossary.Query) ([]string, error) {
	keeper, err := glossary.Open("", glossary.Options{MinConfidence: rank.DefaultMinConfidence})
	if err != nil {
		return nil, err
	}
	if err := keeper.Publish(ctx, ranking, ""); err != nil {
		return nil, err
	}
	txt, err := export.Lookup("txt")
	if err != nil {
		return nil, err
	}
	var lines strings.Builder
	err = keeper.Export(ctx, &lines, txt, query, export.Options{})
	return strings.FieldsFunc(lines.String(), func(r rune) bool { return r == '\n' }), err
}
