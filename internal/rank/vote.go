package rank

import (
	"sync"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// companions vote beside the general model. It favours specialist phrases, and
// they bring in a field's core words.
var companions = []features.Measure{features.TermEx, features.TFIDF, features.CValue}

// companionWeight is each one's weight where the general model's is 1.
const companionWeight = 0.007

// seatVoters sets up the preset's vote.
func (c *Corpus) seatVoters() {
	paper := PaperFeatures()
	columns := c.columns(paper[:len(paper)-1])
	if c.options.Preset != PaperPreset {
		columns = append(c.columns(companions), c.general)
	}
	c.ballots = sync.OnceValue(func() []seeds.Ballot { return seeds.Ballots(columns...) })
}

// Vote returns the preset's vote, weighted by how well each voter orders the
// known rows. With none known it is the plain vote.
func (c *Corpus) Vote(known seeds.Examples) []float32 {
	weights := seeds.Weights(c.ballots(), known)
	if c.options.Preset != PaperPreset {
		for i := range companions {
			weights[i] *= companionWeight
		}
	}
	return seeds.Vote(c.ballots(), weights)
}

// asLogOdds gives each row the log-odds that the general model has at the row's
// place. Scores that only give an order so get a scale that means something.
func (c *Corpus) asLogOdds(scores []float32) []float32 {
	logOdds := make([]float32, len(scores))
	for place, row := range order.Descending(scores) {
		logOdds[row] = c.scale[place]
	}
	return logOdds
}
