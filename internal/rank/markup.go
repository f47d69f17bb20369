package rank

import (
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// What the structure of the documents adds to a candidate's log-odds. The gold
// corpora are plain text without code, so the general model cannot learn these.
const (
	definedWeight    = 0.4
	headingWeight    = 0.15
	emphasisWeight   = 0.15
	identifierWeight = -3
)

// marks is how the documents set a candidate off.
type marks struct {
	defined, heading, emphasis, free bool
	// joined is set if it is ever written with a hyphen, or a word such as "of".
	joined bool
	// identifier is the share of its uses that are written like a name in a program.
	identifier float32
}

func marksOf(counts *index.Counts, candidates []index.Candidate) []marks {
	all := make([]marks, len(candidates))
	parallel.Ranges(len(candidates), func(from, to int) {
		for row := from; row < to; row++ {
			traits := counts.Traits(candidates[row])
			all[row] = marks{
				defined: traits.Count(index.Defined) > 0, heading: traits.Count(index.InHeading) > 0,
				emphasis: traits.Count(index.Emphasized) > 0, free: traits.Count(index.Free) > 0,
				joined:     traits.Count(index.Hyphenated)+traits.Count(index.Linked) > 0,
				identifier: float32(traits.Count(index.Identifier)) / float32(counts.Catalog().Frequency(candidates[row])),
			}
		}
	})
	return all
}

func (m marks) logOdds() float32 {
	sum := identifierWeight * m.identifier
	if m.defined {
		sum += definedWeight
	}
	if m.heading {
		sum += headingWeight
	}
	if m.emphasis {
		sum += emphasisWeight
	}
	return sum
}
