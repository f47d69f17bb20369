package seeds

import "github.com/bootstrapd/bootstrapd/internal/order"

// Examples are rows taken to be terms, and rows taken not to be.
type Examples struct {
	Positive, Negative []int
}

// Options say how many seeds to draw.
type Options struct {
	Positives, Negatives int
}

// Draw takes the top of the vote as positive, best first, and the first of all
// the other rows as negative. Order the rows by a hash of their keys, so that
// those are a sample which changes little when a document comes. Negatives from
// the bottom of the vote would teach only frequency.
func Draw(votes []float32, options Options) Examples {
	var drawn Examples
	positive := make(map[int]bool, options.Positives)
	for _, row := range order.Descending(votes)[:min(options.Positives, len(votes))] {
		drawn.Positive = append(drawn.Positive, int(row))
		positive[int(row)] = true
	}
	for row := 0; row < len(votes) && len(drawn.Negative) < options.Negatives; row++ {
		if !positive[row] {
			drawn.Negative = append(drawn.Negative, row)
		}
	}
	return drawn
}
