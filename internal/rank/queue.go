package rank

import (
	"cmp"
	"math"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

const (
	// onceCost holds back a candidate that is used once. Favouring the most used
	// would be worse: answers about those teach little about the rest.
	onceCost = 0.2
	// Among the first so many questions, each earlier one with the same first or
	// last word costs repeatCost, since its answer tells most of this one's.
	varied     = 3000
	repeatCost = 0.1
)

// Queue returns the undecided candidates of Scored, most worth a look first:
// those that the model is least sure of.
func (r *Ranking) Queue() []Scored { return r.queue() }

func (r *Ranking) listQueue(known seeds.Examples, words []learner.Families) []Scored {
	worth := make([]float32, len(r.Scored))
	for place, scored := range r.Scored {
		doubt := float64(scored.Confidence * (1 - scored.Confidence))
		if worth[place] = float32(math.Log(doubt + 1e-9)); r.Catalog.Frequency(scored.Candidate) == 1 {
			worth[place] -= onceCost
		}
	}
	decided := slices.Concat(known.Positive, known.Negative)
	for _, row := range decided {
		worth[r.places[row]] = float32(math.Inf(-1))
	}
	places := order.Descending(worth)[:len(worth)-len(decided)]
	first := places[:min(len(places), varied)]
	for _, families := range words {
		asked := map[int32]float32{}
		for _, place := range first {
			family := families.Of[r.rows[r.Scored[place].Candidate]-1]
			worth[place] -= repeatCost * asked[family]
			asked[family]++
		}
	}
	slices.SortStableFunc(first, func(a, b int32) int { return cmp.Compare(worth[b], worth[a]) })
	queue := make([]Scored, len(places))
	for i, place := range places {
		queue[i] = r.Scored[place]
	}
	return queue
}
