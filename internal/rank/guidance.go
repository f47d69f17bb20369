package rank

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Guidance is what people have decided, as the keys of every form of the entries.
type Guidance struct {
	Accepted, Rejected []string
}

// known returns the rows that guidance names, in order. One named on both sides is left out.
func (c *Corpus) known(guidance Guidance) seeds.Examples {
	accepted, rejected := c.rowsOf(guidance.Accepted), c.rowsOf(guidance.Rejected)
	return seeds.Examples{Positive: without(accepted, rejected), Negative: without(rejected, accepted)}
}

func (c *Corpus) rowsOf(keys []string) []int {
	var rows []int
	for _, key := range keys {
		if candidate, ok := c.Catalog.Find(key); ok && c.rows[candidate] > 0 {
			rows = append(rows, int(c.rows[candidate]-1))
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

func without(rows, sorted []int) []int {
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
		_, found := slices.BinarySearch(sorted, row)
		return found
	})
}

func examplesOf(known seeds.Examples, weight float64) []learner.Example {
	var examples []learner.Example
	for _, row := range known.Positive {
		examples = append(examples, learner.Example{Row: row, Term: true, Weight: weight})
	}
	for _, row := range known.Negative {
		examples = append(examples, learner.Example{Row: row, Weight: weight})
	}
	return examples
}
