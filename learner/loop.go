package learner

import (
	"cmp"
	"context"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Options steer the bootstrapping loop. The zero value is the loop that
// Fedorenko et al. (2013) propose in section 3.6.
type Options struct {
	// Classifier defaults to Logistic.
	Classifier Classifier
	// MaxRounds defaults to 5: many rounds drift.
	MaxRounds int
	// Growth is the most positives that a round adds. It defaults to 100.
	Growth int
	// Known are examples that people gave. They take the place of seeds for the
	// same rows, and no round changes them.
	Known []Example
	// Observe, if set, gets the log-odds of every row after each round.
	Observe func(logOdds []float32)
}

// Round records one training.
type Round struct {
	// Positives and Negatives count the examples that it was trained on.
	Positives int `json:"positives"`
	Negatives int `json:"negatives"`
	// Added counts the confident predictions that became positives after it.
	Added int `json:"added"`
	// Overlap is the share of the seeds that are still among its best rows, as
	// many of those as it has positives. It falls as the loop drifts.
	Overlap float64 `json:"overlap"`
}

// Stop is why a loop ended.
type Stop string

// The reasons to stop.
const (
	// Converged means that no confident prediction was new.
	Converged Stop = "converged"
	// RoundLimit means that Options.MaxRounds were run.
	RoundLimit Stop = "round limit"
	// Drifted means that a round lost sight of the seeds, and was set aside.
	Drifted Stop = "drifted"
)

// leastOverlap is the Round.Overlap below which the loop has drifted.
const leastOverlap = 0.5

// Result is the outcome of the loop.
type Result struct {
	// LogOdds are those of the last round that was kept, for every row.
	LogOdds []float32
	Rounds  []Round
	Stopped Stop
}

// Bootstrap trains on the seeds, adds the most confident predictions to the
// positives, and trains again, until a stopping rule holds.
func Bootstrap(ctx context.Context, data Data, drawn seeds.Examples, options Options) (Result, error) {
	var classifier Classifier = Logistic{}
	if options.Classifier != nil {
		classifier = options.Classifier
	}
	examples := newExampleSet(drawn, options.Known)
	var result Result
	for {
		model, err := classifier.Train(ctx, data, examples.list)
		if err != nil {
			return Result{}, err
		}
		logOdds := model.Predict(data)
		best := order.Descending(logOdds)
		round := examples.count()
		round.Overlap = overlap(drawn.Positive, best[:round.Positives])
		if len(result.Rounds) > 0 && round.Overlap < leastOverlap*result.Rounds[0].Overlap {
			result.Stopped = Drifted
			return result, nil
		}
		if options.Observe != nil {
			options.Observe(logOdds)
		}
		if len(result.Rounds)+1 >= cmp.Or(options.MaxRounds, 5) {
			result.Stopped = RoundLimit
		} else if round.Added = examples.grow(best, logOdds, cmp.Or(options.Growth, 100)); round.Added == 0 {
			result.Stopped = Converged
		}
		result.LogOdds, result.Rounds = logOdds, append(result.Rounds, round)
		if result.Stopped != "" {
			return result, nil
		}
	}
}

func overlap(positives []int, best []int32) float64 {
	sorted := slices.Sorted(slices.Values(best))
	kept := 0
	for _, row := range positives {
		if _, found := slices.BinarySearch(sorted, int32(row)); found {
			kept++
		}
	}
	return float64(kept) / float64(max(len(positives), 1))
}

// exampleSet has at most one example for a row. The known ones come first.
type exampleSet struct {
	list   []Example
	places map[int]int
	known  int
}

func newExampleSet(drawn seeds.Examples, known []Example) *exampleSet {
	set := &exampleSet{places: map[int]int{}}
	for _, example := range known {
		set.add(example)
	}
	set.known = len(set.list)
	for _, row := range drawn.Positive {
		set.add(Example{Row: row, Term: true})
	}
	for _, row := range drawn.Negative {
		set.add(Example{Row: row})
	}
	return set
}

func (s *exampleSet) add(example Example) {
	if _, taken := s.places[example.Row]; !taken {
		s.places[example.Row] = len(s.list)
		s.list = append(s.list, example)
	}
}

func (s *exampleSet) count() (round Round) {
	for _, example := range s.list {
		if example.Term {
			round.Positives++
		} else {
			round.Negatives++
		}
	}
	return round
}

// grow makes positives of up to limit of the best rows that are likelier terms than not.
func (s *exampleSet) grow(best []int32, logOdds []float32, limit int) (added int) {
	for _, row := range best {
		if added == limit || logOdds[row] <= 0 {
			break
		}
		switch place, taken := s.places[int(row)]; {
		case !taken:
			s.add(Example{Row: int(row), Term: true})
			added++
		case place >= s.known && !s.list[place].Term:
			s.list[place].Term = true
			added++
		}
	}
	return added
}
