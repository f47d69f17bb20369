package features

import (
	"fmt"
	"math"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Measure names a statistic that is higher for likelier terms.
type Measure string

// The measures. docs/method.md has their formulas.
const (
	Frequency       Measure = "frequency"
	TFIDF           Measure = "tfidf"
	CValue          Measure = "cvalue"
	Consensus       Measure = "consensus"
	DomainRelevance Measure = "domain-relevance"
	Cohesion        Measure = "cohesion"
	LogLikelihood   Measure = "loglikelihood"
	TTest           Measure = "ttest"
	Relevance       Measure = "relevance"
	Weirdness       Measure = "weirdness"
	Words           Measure = "words"
	GlossEx         Measure = "glossex"
	TermEx          Measure = "termex"
	ResidualIDF     Measure = "ridf"
	ComboBasic      Measure = "combobasic"
)

type formula func(*statistics) float64

var formulas = []struct {
	Measure
	formula
}{
	{Frequency, frequency}, {TFIDF, tfidf}, {CValue, cValue}, {Consensus, consensus},
	{DomainRelevance, domainRelevance}, {Cohesion, cohesion}, {LogLikelihood, logLikelihood}, {TTest, tTest},
	{Relevance, relevance}, {Weirdness, weirdness}, {Words, words}, {GlossEx, glossEx}, {TermEx, termEx},
	{ResidualIDF, residualIDF}, {ComboBasic, comboBasic},
}

// Measures lists every measure.
func Measures() []Measure {
	all := make([]Measure, len(formulas))
	for i, known := range formulas {
		all[i] = known.Measure
	}
	return all
}

func formulaOf(measure Measure) (formula, error) {
	for _, known := range formulas {
		if known.Measure == measure {
			return known.formula, nil
		}
	}
	return nil, fmt.Errorf("no measure is named %q", measure)
}

// Measure returns a column for each measure, with a row for each candidate.
func (c *Corpus) Measure(candidates []index.Candidate, measures ...Measure) ([][]float32, error) {
	chosen := make([]formula, len(measures))
	for i, measure := range measures {
		var err error
		if chosen[i], err = formulaOf(measure); err != nil {
			return nil, err
		}
	}
	columns := newColumns(len(measures), len(candidates))
	parallel.Ranges(len(candidates), func(from, to int) {
		s := new(statistics)
		for row := from; row < to; row++ {
			*s = c.statisticsOf(candidates[row])
			for i, formula := range chosen {
				columns[i][row] = float32(formula(s))
			}
		}
	})
	return columns, nil
}

func newColumns(count, rows int) [][]float32 {
	// Columns lie an odd number of cache lines apart. If each began on a page, a
	// row's values would all contend for one set of the processor's cache.
	const line = 16
	stride := (rows/line + 1) | 1
	values, columns := make([]float32, count*stride*line), make([][]float32, count)
	for i := range columns {
		columns[i] = values[i*stride*line:][:rows:rows]
	}
	return columns
}

func signedLog(value float64) float64 { return math.Copysign(math.Log(1+math.Abs(value)), value) }
