package learner

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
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
	// Prior, if set, is log-odds for every row that are better than a classifier
	// could learn from seeds. A round then adds to them, where without it would
	// replace them, and the data's families start from them.
	Prior []float32
	// Influence is the standard deviation of what a round adds to Prior. It defaults to 0.4.
	Influence float64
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
	if options.Classifier == nil {
		options.Classifier = Logistic{}
	}
	examples := newExampleSet(drawn, options.Known)
	result := Result{LogOdds: options.Prior}
	for {
		logOdds, err := options.round(ctx, data, examples.list, result.LogOdds)
		if err != nil {
			return Result{}, err
		}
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

// round trains once. Last is the log-odds that the rows have so far, if any.
func (o Options) round(ctx context.Context, data Data, examples []Example, last []float32) ([]float32, error) {
	if last != nil && len(data.Families) > 0 {
		data.Columns = slices.Concat(data.Columns, kinColumns(data.Families, o.beliefs(last)))
	}
	model, err := o.Classifier.Train(ctx, data, examples)
	if err != nil {
		return nil, err
	}
	logOdds := model.Predict(data)
	if o.Prior == nil {
		return logOdds, nil
	}
	// Seeds say nothing of how many terms there are, or how sure to be: only the order counts.
	var sum, squares float64
	for _, value := range logOdds {
		sum += float64(value)
		squares += float64(value) * float64(value)
	}
	mean := sum / float64(len(logOdds))
	scale := cmp.Or(o.Influence, 0.4) / math.Sqrt(max(squares/float64(len(logOdds))-mean*mean, 1e-4))
	for row, value := range logOdds {
		logOdds[row] = o.Prior[row] + float32((float64(value)-mean)*scale)
	}
	return logOdds, nil
}

// beliefs returns each row's probability, which for a known one is 1 or 0.
func (o Options) beliefs(logOdds []float32) []float32 {
	beliefs := make([]float32, len(logOdds))
	parallel.Ranges(len(beliefs), func(from, to int) {
		for row := from; row < to; row++ {
			beliefs[row] = Probability(logOdds[row])
		}
	})
	for _, example := range o.Known {
		beliefs[example.Row] = 0
		if example.Term {
			beliefs[example.Row] = 1
		}
	}
	return beliefs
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
