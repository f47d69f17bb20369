package rank

import (
	"cmp"
	"slices"
	"sync"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Ranking is candidates in order. It never changes, outlives its counts, and is
// safe for concurrent use. Callers must not change the slices that it gives.
type Ranking struct {
	Catalog *index.Catalog
	// Scored is best first. It holds decided candidates too, where the model puts them.
	Scored   []Scored
	Training Training

	// rows is by candidate: its row plus 1, or 0. places is by row.
	rows, places []int32
	measures     map[features.Measure][]float32
	marks        []marks
	stages       []stage
	allowed      *filter
	rest         func() []index.Candidate
	queue        func() []Scored
}

// Scored is a candidate with the estimate, from 0 to 1, that it is a term.
type Scored struct {
	Candidate  index.Candidate
	Confidence float32
}

func (c *Corpus) newRanking(scores []float32, known seeds.Examples, training Training, logOdds func(place int, score float32) float32) *Ranking {
	r := &Ranking{
		Catalog: c.Catalog, Scored: make([]Scored, len(scores)), Training: training,
		rows: c.rows, places: make([]int32, len(scores)), measures: c.measures, marks: c.marks, allowed: c.allowed,
	}
	for place, row := range c.Order(scores) {
		r.Scored[place], r.places[row] = Scored{c.Candidates[row], learner.Probability(logOdds(place, scores[row]))}, int32(place)
	}
	r.rest = sync.OnceValue(r.listRest)
	words := c.families[:wholeWords] // The ranking must not keep the whole corpus alive.
	r.queue = sync.OnceValue(func() []Scored { return r.listQueue(known, words) })
	return r
}

// Position returns a candidate's index in Scored, if it is there.
func (r *Ranking) Position(c index.Candidate) (int, bool) {
	if r.rows[c] == 0 {
		return 0, false
	}
	return int(r.places[r.rows[c]-1]), true
}

// Joined reports whether a scored candidate is ever written with a hyphen, or a word such as "of".
func (r *Ranking) Joined(c index.Candidate) bool { return r.marks[r.rows[c]-1].joined }

// Eligible reports whether a candidate is in Scored or in Rest.
func (r *Ranking) Eligible(c index.Candidate) bool { return r.rows[c] != 0 || r.allowed.allows(c) }

// Rest returns the candidates that the settings allow but that were past
// Options.MaxScored, the most frequent first. Their confidence is 0.
func (r *Ranking) Rest() []index.Candidate { return r.rest() }

func (r *Ranking) listRest() []index.Candidate {
	type keyed struct {
		index.Candidate
		frequency int32
		key       string
	}
	var all []keyed
	for c := range r.Catalog.All() {
		if r.rows[c] == 0 && r.allowed.allows(c) {
			all = append(all, keyed{c, int32(r.Catalog.Frequency(c)), r.Catalog.Key(c)})
		}
	}
	slices.SortFunc(all, func(a, b keyed) int {
		if a.frequency != b.frequency {
			return cmp.Compare(b.frequency, a.frequency)
		}
		return cmp.Compare(a.key, b.key)
	})
	rest := make([]index.Candidate, len(all))
	for i := range all {
		rest[i] = all[i].Candidate
	}
	return rest
}
