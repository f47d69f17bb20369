package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Subset is the features with which a ranker's first K candidates are best.
type Subset struct {
	Ranker string `json:"ranker"`
	K      int    `json:"k"`
	// Tried counts the subsets.
	Tried int `json:"tried"`
	// All is the AvP with every feature, and Best that with Features.
	All      float64            `json:"avp_all"`
	Best     float64            `json:"avp_best"`
	Features []features.Measure `json:"features"`
}

// subsets gives tables 5 and 6 of Fedorenko et al.: the vote ranks every
// candidate, and logistic regression learns from a tenth and ranks the rest.
func (e *evaluation) subsets(ctx context.Context) error {
	all := e.dataset(1)
	ballots := all.ballots()
	voted, err := searchSubsets(rank.Voting, all, len(ballots), func(chosen []int) ([]float32, error) {
		return seeds.Vote(pick(ballots, chosen), nil), ctx.Err()
	})
	if err != nil {
		return err
	}
	train, test := all.fold(0, 10)
	logistic := classifying(rank.Logistic)
	learned, err := searchSubsets(logistic.name, test, len(all.measures), func(chosen []int) ([]float32, error) {
		return logistic.score(ctx, split{train.withFeatures(chosen), test.withFeatures(chosen)})
	})
	e.report.Subsets = slices.Concat(voted, learned)
	if errors.Is(err, learner.ErrOneClass) {
		e.note(fmt.Sprintf("%s: only the vote is tried: %v", Subsets, err))
		return nil
	}
	return err
}

// searchSubsets scores test with each subset of the first count features. Of
// equally good ones it keeps the smallest.
func searchSubsets(ranker string, test dataset, count int, scoresOf func(chosen []int) ([]float32, error)) ([]Subset, error) {
	masks := make([]uint, 1<<count-1)
	for i := range masks {
		masks[i] = uint(i + 1)
	}
	slices.SortStableFunc(masks, func(a, b uint) int { return bits.OnesCount(a) - bits.OnesCount(b) })
	lengths := slicesOf(test.len())
	avps, failures := make([][]float64, len(masks)), make([]error, len(masks))
	parallel.Each(len(masks), func(i int) {
		var scores []float32
		if scores, failures[i] = scoresOf(setBits(masks[i])); failures[i] != nil {
			return
		}
		list := test.judge(scores)
		for _, k := range lengths {
			avps[i] = append(avps[i], list.Top(k).AvP())
		}
	})
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	var found []Subset
	for slice, k := range lengths {
		best := 0
		for i := range masks {
			if avps[i][slice] > avps[best][slice] {
				best = i
			}
		}
		found = append(found, Subset{
			Ranker: ranker, K: k, Tried: len(masks), All: avps[len(masks)-1][slice], Best: avps[best][slice],
			Features: pick(rank.PaperFeatures(), setBits(masks[best])),
		})
	}
	return found, nil
}

func setBits(mask uint) []int {
	var set []int
	for ; mask != 0; mask &= mask - 1 {
		set = append(set, bits.TrailingZeros(mask))
	}
	return set
}
