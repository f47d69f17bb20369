package daemon

import (
	"context"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// Extract ranks an index as a daemon would, into a glossary that is in memory
// and has no decisions. Its quotes need the index open.
func Extract(ctx context.Context, settings config.Config, documents *index.Index) (*glossary.Keeper, rank.Training, error) {
	m, err := newMethod(ctx, settings)
	if err != nil {
		return nil, rank.Training{}, err
	}
	r := ranker{index: documents, method: m}
	if err := r.measure(ctx); err != nil {
		return nil, rank.Training{}, err
	}
	ranking, err := r.corpus.Rank(ctx, rank.Guidance{})
	if err != nil {
		return nil, rank.Training{}, err
	}
	keeper, err := glossary.Open("", glossaryOptions(settings))
	if err != nil {
		return nil, rank.Training{}, err
	}
	if err := keeper.Publish(ctx, ranking, r.corpusBasis); err != nil {
		return nil, rank.Training{}, err
	}
	return keeper, ranking.Training, nil
}
