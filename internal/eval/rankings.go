package eval

import (
	"context"
	"fmt"
	"math"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/eval/plot"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Ranking is the scores of one order of the candidates.
type Ranking struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// AP, AvP and UAP are as score.List defines them.
	AP  float64 `json:"ap"`
	AvP float64 `json:"avp"`
	At  []At    `json:"at"`
	// Precision, Recall and F1 are those of the first Top terms.
	Top       int     `json:"top"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`

	// curve is the precision at each of a few hundred lengths.
	curve []plot.Point
}

// At is the precision of the first K terms, and the UAP of the first K right ones.
type At struct {
	K         int     `json:"k"`
	Precision float64 `json:"precision"`
	UAP       float64 `json:"uap"`
}

// Kind is what made a ranking.
type Kind string

const (
	measureKind Kind = "measure"
	voteKind    Kind = "vote"
	roundKind   Kind = "round"
	// resultKind is the one ranking that extract gives with the same settings.
	resultKind Kind = "result"
)

// scoring is a way to order the candidates.
type scoring struct {
	name   string
	kind   Kind
	scores []float32
}

// scorings lists each measure, both votes and each round.
func (e *evaluation) scorings() []scoring {
	var all []scoring
	for _, measure := range features.Measures() {
		all = append(all, scoring{string(measure), measureKind, e.Measure(measure)})
	}
	// As in Zhang et al., the weights come from the gold list that then judges the vote.
	var labels seeds.Examples
	for row, term := range e.dataset(1).terms {
		if term {
			labels.Positive = append(labels.Positive, row)
		} else {
			labels.Negative = append(labels.Negative, row)
		}
	}
	all = append(all, scoring{"voting", voteKind, e.Vote(seeds.Examples{})}, scoring{"weighted voting", voteKind, e.Vote(labels)})
	for i, scores := range e.rounds {
		all = append(all, scoring{fmt.Sprintf("round %d", i+1), roundKind, scores})
	}
	return all
}

func (e *evaluation) rankings(ctx context.Context) error {
	result := e.Gold.Judge(formsOf(e.ranking))
	top := e.options.Top
	if top == 0 {
		for _, scored := range e.ranking.Scored {
			if float64(scored.Confidence) >= e.options.MinConfidence {
				top++
			}
		}
	}
	for _, s := range e.scorings() {
		if err := ctx.Err(); err != nil {
			return err
		}
		var forms []string
		for _, row := range e.Order(s.scores) {
			forms = append(forms, e.Catalog.Form(e.Candidates[row]))
		}
		e.addRanking(s.name, s.kind, e.Gold.Judge(forms), top)
	}
	e.addRanking("result", resultKind, result, top)
	return nil
}

func (e *evaluation) addRanking(name string, kind Kind, list score.List, top int) {
	cut := list.Top(top)
	r := Ranking{
		Name: name, Kind: kind, AP: list.AP(), AvP: list.AvP(),
		Top: len(cut.Hits), Precision: cut.Precision(), Recall: cut.Recall(), F1: cut.F1(), curve: precisionCurve(list),
	}
	for _, k := range e.options.At {
		r.At = append(r.At, At{K: k, Precision: list.PrecisionAt(k), UAP: list.UAP(k)})
	}
	e.report.Rankings = append(e.report.Rankings, r)
}

// precisionCurve samples lengths evenly on a logarithmic axis. The first ten are mostly noise.
func precisionCurve(list score.List) []plot.Point {
	const shortest, growth = 10, 1.05
	var curve []plot.Point
	for k := min(shortest, len(list.Hits)); k > 0 && k <= len(list.Hits); k = int(math.Ceil(float64(k) * growth)) {
		curve = append(curve, plot.Point{X: float64(k), Y: list.PrecisionAt(k)})
	}
	return curve
}
