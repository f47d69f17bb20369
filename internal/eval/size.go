package eval

import (
	"context"
	"errors"
	"fmt"

	"github.com/bootstrapd/bootstrapd/learner"
)

// The values of Trial.TestSet.
const (
	// fixedTest is the same tenth of the candidates at every size.
	fixedTest = "fixed"
	// restTest is every candidate that was not trained on.
	restTest = "rest"
	// transferTest is every candidate, after training on the other corpus.
	transferTest = "transfer"
)

// trainingShares are thousandths of the candidates. The paper has the tenths
// alone, by the first of which quality has stopped rising.
var trainingShares = []int{1, 3, 10, 30, 100, 200, 300, 400, 500, 600, 700, 800, 900}

// trainingSize gives figures 3 to 13 of Fedorenko et al. Each size is tried ten
// times, from the start of each tenth of the candidates.
func (e *evaluation) trainingSize(ctx context.Context) error {
	const folds = 10
	type setting struct {
		testSet string
		source  dataset
		// test is given where the training set starts, and its size.
		test func(start, trained int) dataset
	}
	own := e.dataset(1)
	settings := []setting{
		{fixedTest, own, func(start, _ int) dataset { return own.run(start+own.len()-own.len()/folds, own.len()/folds) }},
		{restTest, own, func(start, trained int) dataset { return own.run(start+trained, own.len()-trained) }},
	}
	if e.options.Training != nil {
		settings = append(settings, setting{transferTest, e.options.Training.dataset(1), func(int, int) dataset { return own }})
	}
	r := classifying(e.options.Classifier)
	for _, s := range settings {
		for _, share := range trainingShares {
			trained := s.source.len() * share / 1000
			trial, err := r.try(ctx, Trial{MinFrequency: 1, TestSet: s.testSet}, folds, func(number int) split {
				start := s.source.len() * number / folds
				return split{s.source.run(start, trained), s.test(start, trained)}
			})
			switch {
			case errors.Is(err, learner.ErrOneClass):
				e.note(fmt.Sprintf("%s: the smallest sizes are left out: %v", TrainingSize, err))
			case err != nil:
				return err
			default:
				e.report.TrainingSize = append(e.report.TrainingSize, trial)
			}
		}
	}
	return nil
}
