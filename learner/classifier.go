// Package learner trains classifiers to tell terms from other candidates, and
// retrains them on their own most confident predictions.
package learner

import (
	"context"
	"errors"
	"math"
	"slices"
)

// Data describes candidates, a row each.
type Data struct {
	// Columns are numeric features, all of one length.
	Columns [][]float32
	// Families group the rows that may well share a label, such as those with
	// one head word. Bootstrap and Correct use them; a Classifier does not.
	Families []Families
}

func (d Data) rows() int {
	if len(d.Columns) == 0 {
		return 0
	}
	return len(d.Columns[0])
}

// Example is a row to learn from.
type Example struct {
	Row  int
	Term bool
	// Weight is how many examples it counts for. Zero means 1.
	Weight float64
}

func (e Example) weight() float64 {
	if e.Weight == 0 {
		return 1
	}
	return e.Weight
}

// Classifier is a way to learn. Equal arguments give an equal Model.
type Classifier interface {
	Train(ctx context.Context, data Data, examples []Example) (Model, error)
}

// Model is what a Classifier has learned.
type Model interface {
	// Predict returns for each row the log-odds that it is a term, which unlike
	// probabilities keep apart the surest rows. Data has the columns it was trained on.
	Predict(data Data) []float32
}

// Probability turns log-odds into a probability.
func Probability(logOdds float32) float32 { return float32(sigmoid(float64(logOdds))) }

func sigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// ErrOneClass means that the examples lack terms or lack non-terms.
var ErrOneClass = errors.New("training needs both terms and non-terms")

func hasBothClasses(examples []Example) bool {
	return slices.ContainsFunc(examples, func(example Example) bool { return example.Term != examples[0].Term })
}
