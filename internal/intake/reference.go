package intake

import (
	"context"
	"errors"
	"fmt"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// RankOptions returns the settings as rank takes them, with the reference
// folder read if they name one. The fingerprint is that of its documents.
func RankOptions(ctx context.Context, c config.Config) (options rank.Options, fingerprint string, err error) {
	options = c.RankOptions()
	if c.Reference == "" {
		return options, "", nil
	}
	if options.Reference, fingerprint, err = loadReference(ctx, c); err != nil && ctx.Err() == nil {
		err = &config.Error{File: c.File, Err: fmt.Errorf("reference: %w", err)}
	}
	return options, fingerprint, err
}

func loadReference(ctx context.Context, c config.Config) (_ *features.Reference, fingerprint string, err error) {
	c.Sources = []config.Source{{Name: "reference", Path: c.Reference}}
	loaded, err := Load(ctx, c, nil)
	if err != nil {
		return nil, "", err
	}
	defer func() { err = errors.Join(err, loaded.Index.Close()) }()
	counts, err := loaded.Index.Count(ctx)
	if err != nil {
		return nil, "", err
	}
	if counts.Catalog().Words() == 0 {
		return nil, "", fmt.Errorf("%s holds no readable document", c.Reference)
	}
	return features.NewReference(counts), counts.Catalog().Fingerprint(), nil
}
