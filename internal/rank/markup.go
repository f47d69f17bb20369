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

func markupOf(counts *index.Counts, candidates []index.Candidate) []float32 {
	logOdds := make([]float32, len(candidates))
	parallel.Ranges(len(candidates), func(from, to int) {
		for row := from; row < to; row++ {
			traits := counts.Traits(candidates[row])
			ever := func(trait index.Trait) float32 { return float32(min(traits.Count(trait), 1)) }
			uses := float32(counts.Catalog().Frequency(candidates[row]))
			logOdds[row] = definedWeight*ever(index.Defined) + headingWeight*ever(index.InHeading) +
				emphasisWeight*ever(index.Emphasized) + identifierWeight*float32(traits.Count(index.Identifier))/uses
		}
	})
	return logOdds
}
