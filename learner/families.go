package learner

import (
	"math"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Families is one way to group rows.
type Families struct {
	// Of gives each row the number of its family, from 1, or 0 for none.
	Of []int32
	// Spread is how far a family's log-odds usually lie from what its members'
	// features say. Correct trusts one example the more, the higher it is.
	Spread float64
}

func (f Families) limit() int32 {
	var highest int32
	for _, family := range f.Of {
		highest = max(highest, family)
	}
	return highest + 1
}

// strangers is how many average rows each family is taken to have besides its
// own, so that a small one says little.
const strangers = 5

// kinColumns returns a column for each way of grouping: the logarithm of the
// mean belief in the other members of a row's family. The row itself is left
// out, so the columns are a view of it that its own features had no part in.
func kinColumns(groupings []Families, beliefs []float32) [][]float32 {
	var average float64
	for _, belief := range beliefs {
		average += float64(belief) / float64(len(beliefs))
	}
	columns := make([][]float32, len(groupings))
	parallel.Each(len(columns), func(i int) {
		type tally struct{ belief, members float64 }
		tallies := make([]tally, groupings[i].limit())
		for row, family := range groupings[i].Of {
			tallies[family].belief += float64(beliefs[row])
			tallies[family].members++
		}
		columns[i] = make([]float32, len(beliefs))
		for row, family := range groupings[i].Of {
			if family != 0 {
				others := tally{tallies[family].belief - float64(beliefs[row]), tallies[family].members - 1}
				columns[i][row] = float32(math.Log((others.belief/average + strangers) / (others.members + strangers)))
			}
		}
	})
	return columns
}
