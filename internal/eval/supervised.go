package eval

import (
	"context"
	"errors"
	"fmt"

	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Trial is how well a ranker orders candidates that it did not learn from, as
// a mean over the folds.
type Trial struct {
	// Ranker is a classifier, "voting" for the paper's vote, or "unsupervised"
	// for the ranking that extract gives.
	Ranker       string `json:"ranker"`
	MinFrequency int    `json:"min_frequency"`
	// TestSet is set for the training-size experiment.
	TestSet string `json:"test_set,omitempty"`
	// Trained and Tested count the candidates in the first fold.
	Trained int     `json:"trained"`
	Tested  int     `json:"tested"`
	AvP     float64 `json:"avp"`
	Top     []Slice `json:"top"`
}

// Slice is the AvP of the first K candidates.
type Slice struct {
	K   int     `json:"k"`
	AvP float64 `json:"avp"`
}

const unsupervised = "unsupervised"

// frequencyFilters are the paper's: none, and no candidate that occurs once.
var frequencyFilters = []int{1, 2}

// slicesOf returns the papers' lengths of list that some candidates can fill.
func slicesOf(candidates int) []int {
	lengths := []int{100, 1000, 5000, 10_000, 20_000}
	for len(lengths) > 1 && lengths[len(lengths)-1] > candidates {
		lengths = lengths[:len(lengths)-1]
	}
	return lengths
}

// split is what a ranker may learn from, and what it then orders.
type split struct{ train, test dataset }

// ranker scores the test set of a split.
type ranker struct {
	name       string
	supervised bool
	score      func(context.Context, split) ([]float32, error)
}

func classifying(name string) ranker {
	classifier := rank.Options{Classifier: name}.NewClassifier()
	return ranker{name, true, func(ctx context.Context, s split) ([]float32, error) {
		model, err := s.train.train(ctx, classifier)
		if err != nil {
			return nil, err
		}
		return model.Predict(s.test.data), nil
	}}
}

// rankers are those of the paper's tables, and the product's own.
func (e *evaluation) rankers() []ranker {
	voting := func(_ context.Context, s split) ([]float32, error) { return seeds.Vote(s.test.ballots(), nil), nil }
	byPlace := func(_ context.Context, s split) ([]float32, error) {
		scores := make([]float32, s.test.len())
		for i, row := range s.test.rows {
			place, _ := e.ranking.Position(e.Candidates[row])
			scores[i] = -float32(place)
		}
		return scores, nil
	}
	return []ranker{
		classifying(rank.Logistic), classifying(rank.Forest), {rank.Voting, false, voting}, {unsupervised, false, byPlace},
	}
}

// try completes a trial with a ranker's means over some splits.
func (r ranker) try(ctx context.Context, trial Trial, count int, splitOf func(number int) split) (Trial, error) {
	trial.Ranker = r.name
	for number := range count {
		s := splitOf(number)
		scores, err := r.score(ctx, s)
		if err != nil {
			return Trial{}, err
		}
		if number == 0 {
			trial.start(s, r.supervised)
		}
		trial.add(s.test.judge(scores), 1/float64(count))
	}
	return trial, nil
}

func (t *Trial) start(s split, supervised bool) {
	t.Tested = s.test.len()
	if supervised {
		t.Trained = s.train.len()
	}
	for _, k := range slicesOf(t.Tested) {
		t.Top = append(t.Top, Slice{K: k})
	}
}

func (t *Trial) add(list score.List, weight float64) {
	t.AvP += weight * list.AvP()
	for i := range t.Top {
		t.Top[i].AvP += weight * list.Top(t.Top[i].K).AvP()
	}
}

// compare tries every ranker, without the frequency filter and with it.
func (e *evaluation) compare(ctx context.Context, experiment string, count int, splits func(minFrequency int) func(int) split) ([]Trial, error) {
	var trials []Trial
	for _, minFrequency := range frequencyFilters {
		splitOf := splits(minFrequency)
		for _, r := range e.rankers() {
			trial, err := r.try(ctx, Trial{MinFrequency: minFrequency}, count, splitOf)
			switch {
			case errors.Is(err, learner.ErrOneClass):
				e.note(fmt.Sprintf("%s: no classifier is tried at a least frequency of %d: %v", experiment, minFrequency, err))
			case err != nil:
				return nil, err
			default:
				trials = append(trials, trial)
			}
		}
	}
	return trials, nil
}

// crossValidation gives tables 1 and 2 of Fedorenko et al.
func (e *evaluation) crossValidation(ctx context.Context) (err error) {
	e.report.CrossValidation, err = e.compare(ctx, CrossValidation, e.options.Folds, func(minFrequency int) func(int) split {
		all := e.dataset(minFrequency)
		return func(number int) split {
			test, train := all.fold(number, e.options.Folds)
			return split{train, test}
		}
	})
	return err
}

// transfer gives their tables 3 and 4.
func (e *evaluation) transfer(ctx context.Context) (err error) {
	if e.options.Training == nil {
		return errors.New("there is no corpus to train on")
	}
	e.report.Transfer, err = e.compare(ctx, Transfer, 1, func(minFrequency int) func(int) split {
		s := split{e.options.Training.dataset(minFrequency), e.dataset(minFrequency)}
		return func(int) split { return s }
	})
	return err
}
