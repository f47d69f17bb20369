package intake

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
)

// Loaded is documents that were read once, into memory. Close its Index.
type Loaded struct {
	Index  *index.Index
	Report Report
}

// Load reads the sources of c into an index in memory, and writes no file.
// Unless show is nil, it is told the progress now and then.
func Load(ctx context.Context, c config.Config, show func(Progress)) (Loaded, error) {
	for _, source := range c.Sources {
		if _, err := os.Stat(source.Path); err != nil {
			return Loaded{}, fmt.Errorf("cannot read %s: %w", source.Path, errors.Unwrap(err))
		}
	}
	idx, err := index.Open("", c.IndexOptions())
	if err != nil {
		return Loaded{}, err
	}
	options := Options{Config: c}
	var in *Intake
	if show != nil {
		options.Notify = func() { show(in.Progress()) }
	}
	if in, err = New(idx, options); err == nil {
		err = errors.Join(in.CatchUp(ctx), in.Close())
	}
	if err != nil {
		return Loaded{}, errors.Join(err, idx.Close())
	}
	return Loaded{Index: idx, Report: in.Report()}, nil
}

// Check returns an error if there were files and none of them could be read.
func (l Loaded) Check() error {
	counted := slices.ContainsFunc(l.Report.Sources, func(s api.SourceStatus) bool { return s.Files > 0 })
	if !counted && len(l.Report.Skipped) > 0 {
		return errors.New("no document could be read")
	}
	return nil
}
