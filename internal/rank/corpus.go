package rank

import (
	"cmp"
	"context"
	"slices"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/general"
	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Corpus is candidates that have been measured, ready to be ranked with any
// guidance. It outlives its counts and never changes. Scores and features come
// in columns, with a row for each of Candidates.
type Corpus struct {
	Catalog *index.Catalog
	// Candidates are those that get a score, in order of their keys' hashes.
	Candidates []index.Candidate

	options  Options
	allowed  *filter
	measures map[features.Measure][]float32
	// rows is by candidate: its row plus 1, or 0.
	rows      []int32
	described features.Description
	families  []learner.Families
	marks     []marks
	// general is the general model's log-odds plus markup, and scale the same from the highest down.
	general, scale []float32
	ballots        func() []seeds.Ballot
}

// PaperFeatures are the ten of Fedorenko et al. (2013). All but the last vote.
func PaperFeatures() []features.Measure {
	return []features.Measure{
		features.CValue, features.Consensus, features.DomainRelevance, features.Frequency, features.Cohesion,
		features.LogLikelihood, features.Relevance, features.TFIDF, features.Weirdness, features.Words,
	}
}

// Prepare chooses the candidates to score, and measures them.
func Prepare(ctx context.Context, counts *index.Counts, options Options) (*Corpus, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	catalog := counts.Catalog()
	c := &Corpus{Catalog: catalog, options: options, allowed: newFilter(catalog, options), rows: make([]int32, catalog.Limit())}
	c.Candidates = contenders(counts, c.allowed, options.MaxScored)
	for row, candidate := range c.Candidates {
		c.rows[candidate] = int32(row + 1)
	}
	statistics := features.New(counts, features.Options{Reference: options.Reference})
	columns, err := statistics.Measure(c.Candidates, features.Measures()...)
	if err != nil {
		return nil, err
	}
	c.measures = map[features.Measure][]float32{}
	for i, measure := range features.Measures() {
		c.measures[measure] = columns[i]
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c.described = statistics.Describe(c.Candidates)
	c.families, c.marks = familiesOf(counts, c.Candidates), marksOf(counts, c.Candidates)
	return c.WithGeneral(cmp.Or(options.General, general.Embedded()))
}

// WithGeneral returns the corpus as it would be with another general model.
func (c *Corpus) WithGeneral(model *general.Model) (*Corpus, error) {
	logOdds, err := model.LogOdds(c.described)
	if err != nil {
		return nil, err
	}
	for row, marks := range c.marks {
		logOdds[row] += marks.logOdds()
	}
	other := *c
	other.general, other.scale = logOdds, make([]float32, len(logOdds))
	for place, row := range order.Descending(logOdds) {
		other.scale[place] = logOdds[row]
	}
	other.seatVoters()
	return &other, nil
}

// Described returns the features that a general model takes.
func (c *Corpus) Described() features.Description { return c.described }

// General returns the general model's column, which includes what markup adds.
func (c *Corpus) General() []float32 { return c.general }

// Measure returns a measure's column.
func (c *Corpus) Measure(measure features.Measure) []float32 { return c.measures[measure] }

func (c *Corpus) columns(measures []features.Measure) [][]float32 {
	columns := make([][]float32, len(measures))
	for i, measure := range measures {
		columns[i] = c.measures[measure]
	}
	return columns
}

// Data returns measures as a classifier takes them: as percentiles, since their
// long tails would mislead a linear one.
func (c *Corpus) Data(measures []features.Measure) learner.Data {
	var data learner.Data
	for _, ranks := range seeds.Ballots(c.columns(measures)...) {
		for row, rank := range ranks {
			ranks[row] = 1 - rank/float32(len(ranks)+1)
		}
		data.Columns = append(data.Columns, ranks)
	}
	return data
}

// Order returns the rows from the highest score to the lowest, equal ones by key.
func (c *Corpus) Order(scores []float32) []int32 {
	rows := order.Descending(scores)
	for from := 0; from < len(rows); {
		to := from + 1
		for to < len(rows) && scores[rows[to]] == scores[rows[from]] {
			to++
		}
		slices.SortFunc(rows[from:to], func(a, b int32) int { return c.Catalog.Compare(c.Candidates[a], c.Candidates[b]) })
		from = to
	}
	return rows
}
