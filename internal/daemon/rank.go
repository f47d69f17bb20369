package daemon

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// ranker is the index and what is kept from one ranking to the next. Its lock is
// held to open, close, count or verify the index.
type ranker struct {
	sync.Mutex
	// index is nil while it is closed.
	index  *index.Index
	method *method
	// corpus is the measured candidates, which a decision does not change.
	corpus      *rank.Corpus
	corpusBasis string
	// whole is set once the glossary has a ranking of the open index, and not
	// just the stored excerpt.
	whole bool
}

// method is the ranking's settings with their reference folder read.
type method struct {
	settings             config.Ranking
	options              rank.Options
	referenceFingerprint string
}

func newMethod(ctx context.Context, settings config.Config) (*method, error) {
	options, fingerprint, err := intake.RankOptions(ctx, settings)
	if err != nil {
		return nil, err
	}
	return &method{settings.Ranking, options, fingerprint}, nil
}

func (m *method) basis(docs documents) string {
	return corpusBasis(m.settings, m.referenceFingerprint, docs)
}

// rankIfChanged ranks unless the glossary's ranking, stored or whole, is current.
func (d *Daemon) rankIfChanged(ctx context.Context) error {
	r := &d.ranker
	r.Lock()
	defer r.Unlock()
	basis := rankingBasis(r.method.basis(r.index), d.glossary.Guidance())
	var recorded string
	d.locked(func() { recorded = d.state.Ranking.Basis })
	// A daemon that stays must have the whole at hand, or a question would wait for it.
	if basis == recorded && basis == d.glossary.Basis() && (r.whole || d.mode != forGood) {
		return nil
	}
	if err := d.rank(ctx); err != nil {
		return err
	}
	// A checkpoint only saves time, and its compaction writes the index anew.
	if d.checkRoom(d.folder.IndexSize()) != nil {
		return nil //nolint:nilerr // The ranking stands without it.
	}
	return d.explain(r.index.Checkpoint())
}

// rankOnDemand gives the glossary a whole ranking, for a question that the stored
// excerpt cannot answer.
func (d *Daemon) rankOnDemand(context.Context) error {
	r := &d.ranker
	r.Lock()
	defer r.Unlock()
	if r.whole {
		return nil
	}
	if err := d.openIndex(); err != nil {
		return err
	}
	if d.isRebuilding() {
		advice := "try again when it is settled"
		if d.mode == forCommand {
			advice = "run 'bootstrapd reindex' first"
		}
		return api.Errorf(http.StatusServiceUnavailable, "that needs the index, which is not yet rebuilt: %s", advice)
	}
	if err := d.rank(d.life); err != nil {
		return err
	}
	d.saveState()
	return nil
}

// rank gives the glossary a ranking of the index as it is. The caller holds the
// ranker's lock.
func (d *Daemon) rank(ctx context.Context) error {
	d.locked(func() { d.ranking = true })
	defer d.locked(func() { d.ranking = false })
	r, began := &d.ranker, time.Now()
	if err := r.measure(ctx); err != nil {
		return d.explain(err)
	}
	guidance := d.glossary.Guidance()
	ranking, err := r.corpus.Rank(ctx, guidance)
	if err != nil {
		return err
	}
	basis := rankingBasis(r.corpusBasis, guidance)
	if err := d.glossary.Publish(ctx, ranking, basis); err != nil {
		return d.explain(err)
	}
	r.whole = true
	catalog, took := ranking.Catalog, time.Since(began)
	d.locked(func() {
		if basis == d.state.Ranking.Basis {
			return
		}
		d.state.Ranking = rankingRecord{
			Basis: basis, At: time.Now(), Seconds: took.Seconds(), Training: ranking.Training,
			Documents: catalog.Documents(), Words: catalog.Words(), Candidates: catalog.Candidates(),
		}
		d.log.Info("ranked", "documents", catalog.Documents(), "words", catalog.Words(), "candidates", catalog.Candidates(),
			"terms", d.glossary.Summary().Terms, "method", ranking.Training.Method, "took", took.Round(time.Millisecond))
	})
	return nil
}

// measure brings the corpus up to date with the index.
func (r *ranker) measure(ctx context.Context) error {
	if r.corpus != nil && r.corpusBasis == r.method.basis(r.index) {
		return nil
	}
	r.corpus = nil
	counts, err := r.index.Count(ctx)
	if err != nil {
		return err
	}
	corpus, err := rank.Prepare(ctx, counts, r.method.options)
	if err != nil {
		return err
	}
	r.corpus, r.corpusBasis = corpus, r.method.basis(counts.Catalog())
	return nil
}

func (d *Daemon) isRebuilding() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.state.Rebuilding
}

// isStop reports whether err only says that the work was asked to stop.
func isStop(err error) bool { return errors.Is(err, context.Canceled) }
