package learner_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

var classifiers = map[string]learner.Classifier{"logistic": learner.Logistic{}, "forest": learner.Forest{}}

func isTerm(row int) bool { return row%5 == 0 }

// noisy has four features, each a weak sign of isTerm.
func noisy(rows int) (data learner.Data) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4 {
		column := make([]float32, rows)
		for row := range column {
			if column[row] = float32(random.NormFloat64()); isTerm(row) {
				column[row] += 1.5
			}
		}
		data.Columns = append(data.Columns, column)
	}
	return data
}

func labelled(rows int) (examples []learner.Example) {
	for row := range rows {
		examples = append(examples, learner.Example{Row: row, Term: isTerm(row)})
	}
	return examples
}

// precision is the share of terms in the best fifth of the rows.
func precision(scores []float32) float64 {
	best := seeds.Draw(scores, seeds.Options{Positives: len(scores) / 5}).Positive
	return float64(len(slices.DeleteFunc(best, func(row int) bool { return !isTerm(row) }))) / float64(len(scores)/5)
}

func train(t *testing.T, classifier learner.Classifier, data learner.Data, examples []learner.Example) []float32 {
	t.Helper()
	model, err := classifier.Train(t.Context(), data, examples)
	if err != nil {
		t.Fatal(err)
	}
	return model.Predict(data)
}

func TestClassifiers(t *testing.T) {
	data := noisy(2000)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, classifier := range classifiers {
		logOdds := train(t, classifier, data, labelled(300))
		if got := precision(logOdds[300:]); got < 0.8 {
			t.Errorf("%s: precision on unseen rows is %.2f", name, got)
		}
		if !slices.Equal(logOdds, train(t, classifier, data, labelled(300))) {
			t.Errorf("%s: the same examples gave another model", name)
		}
		if _, err := classifier.Train(t.Context(), data, labelled(1)); !errors.Is(err, learner.ErrOneClass) {
			t.Errorf("%s: with one class: %v", name, err)
		}
		if _, err := classifier.Train(cancelled, data, labelled(300)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: when cancelled: %v", name, err)
		}
	}
}

func TestLogisticGivesTheObservedShares(t *testing.T) {
	data := learner.Data{Columns: [][]float32{{0, 0, 1, 1}, {7, 7, 7, 7}}}
	examples := []learner.Example{{0, true, 1}, {1, false, 3}, {2, true, 4}, {3, false, 1}}
	logOdds := train(t, learner.Logistic{Penalty: 1e-6}, data, examples)
	for row, want := range []float64{0.25, 0.25, 0.8, 0.8} {
		if got := learner.Probability(logOdds[row]); math.Abs(float64(got)-want) > 0.001 {
			t.Errorf("row %d: probability %v, want %v", row, got, want)
		}
	}
}

func TestTheForestLearnsWhatNoLineCan(t *testing.T) {
	data := learner.Data{Columns: [][]float32{make([]float32, 500), make([]float32, 500)}}
	for row := range 500 {
		// A term is in the middle, by either of two features.
		data.Columns[0][row] = float32((row + 2) % 5)
		data.Columns[1][row] = data.Columns[0][row]
	}
	if got := precision(train(t, learner.Forest{}, data, labelled(250))); got < 1 {
		t.Errorf("precision is %.2f", got)
	}
}

func TestTheForestChoosesAlikeAmongEqualSplits(t *testing.T) {
	// Coarse values and labels that they do not explain make many small nodes with ties.
	data := noisy(600)
	for _, column := range data.Columns {
		slices.Reverse(column)
		for row := range column {
			column[row] = float32(math.Round(4 * float64(column[row])))
		}
	}
	data.Columns = slices.Repeat(data.Columns, 2)
	first := train(t, learner.Forest{}, data, labelled(600))
	if !slices.Equal(first, train(t, learner.Forest{}, data, labelled(600))) {
		t.Error("the same examples gave another model")
	}
}

func TestTheLoopImprovesOnItsSeeds(t *testing.T) {
	data := noisy(2000)
	votes := seeds.Vote(seeds.Ballots(data.Columns...), nil)
	drawn := seeds.Draw(votes, seeds.Options{Positives: 100, Negatives: 300})
	for name, classifier := range classifiers {
		observed := 0
		result, err := learner.Bootstrap(t.Context(), data, drawn, learner.Options{
			Classifier: classifier, MaxRounds: 3, Growth: 20, Observe: func([]float32) { observed++ },
		})
		if err != nil {
			t.Fatal(err)
		}
		if result.Stopped != learner.RoundLimit || observed != 3 || result.Rounds[2].Positives != 140 {
			t.Errorf("%s: stopped as %q after %+v", name, result.Stopped, result.Rounds)
		}
		if name == "logistic" && precision(result.LogOdds) <= precision(votes) {
			t.Errorf("precision went from %.2f to %.2f", precision(votes), precision(result.LogOdds))
		}
	}
}

func TestTheLoopStopsWhenNothingIsNewAndKeepsToWhatIsKnown(t *testing.T) {
	data := learner.Data{Columns: [][]float32{{9, 9, 9, 9, 9, 0, 0, 0, 0}}}
	drawn := seeds.Examples{Positive: []int{0, 1, 2, 3}, Negative: []int{5, 6, 7, 8}}
	result, err := learner.Bootstrap(t.Context(), data, drawn, learner.Options{Known: []learner.Example{{Row: 3}}})
	if err != nil {
		t.Fatal(err)
	}
	// Row 4 joins the three seeds that are left, and row 3 never does.
	if last := result.Rounds[len(result.Rounds)-1]; result.Stopped != learner.Converged || last.Positives != 4 || last.Negatives != 5 {
		t.Errorf("stopped as %q after %+v", result.Stopped, result.Rounds)
	}
}

// fickle ranks by the first column once, and against it ever after.
type fickle struct{ trained int }

func (f *fickle) Train(context.Context, learner.Data, []learner.Example) (learner.Model, error) {
	f.trained++
	return f, nil
}

func (f *fickle) Predict(data learner.Data) []float32 {
	scores := slices.Clone(data.Columns[0])
	if f.trained > 1 {
		slices.Reverse(scores)
	}
	return scores
}

func TestARoundThatDriftsIsSetAside(t *testing.T) {
	data := learner.Data{Columns: [][]float32{{3, 2, 1, -1, -2, -3}}}
	drawn := seeds.Examples{Positive: []int{0, 1}, Negative: []int{5}}
	result, err := learner.Bootstrap(t.Context(), data, drawn, learner.Options{Classifier: &fickle{}})
	if err != nil || result.Stopped != learner.Drifted || !slices.Equal(result.LogOdds, data.Columns[0]) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestFamiliesAddToAPrior(t *testing.T) {
	prior, families := noisy(2000).Columns[0], learner.Families{Of: make([]int32, 2000)}
	for row := range families.Of {
		families.Of[row] = int32(1 + row%100)
	}
	drawn := seeds.Draw(prior, seeds.Options{Positives: 100, Negatives: 500})
	result, err := learner.Bootstrap(t.Context(), learner.Data{Families: []learner.Families{families}}, drawn, learner.Options{Prior: prior})
	if err != nil {
		t.Fatal(err)
	}
	if before, after := precision(prior), precision(result.LogOdds); after < before+0.1 {
		t.Errorf("precision went from %.2f to %.2f", before, after)
	}
}

func TestCorrect(t *testing.T) {
	data := learner.Data{Columns: [][]float32{{1, 1, 1, 1, 1}}, Families: []learner.Families{{Of: []int32{1, 1, 2, 2, 0}, Spread: 1}}}
	flat := make([]float32, 5)
	got, err := learner.Correct(t.Context(), data, flat, []learner.Example{{Row: 0, Term: true}, {Row: 2}})
	if err != nil || got[1] <= 0 || got[3] >= 0 || got[4] != 0 {
		t.Errorf("an accept and a reject gave %v, %v", got, err)
	}
	got, err = learner.Correct(t.Context(), data, flat, []learner.Example{{Row: 0, Term: true}})
	if err != nil || !slices.Equal(got, make([]float32, 5)) {
		t.Errorf("an accept alone gave %v, %v", got, err)
	}
}
