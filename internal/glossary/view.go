package glossary

import (
	"slices"
	"sync"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/grouping"
)

// sources are all that a view is made from.
type sources struct {
	ranking *grouping.Ranking
	basis   string
	state   *decision.State
	past    *past

	minConfidence float64
	maxTerms      int
	// dated is set if entries say when they were first seen.
	dated bool
}

// view is decisions laid over a ranking. It never changes. Making one costs
// nothing, and an entry is only made when somebody asks for it.
type view struct {
	sources
	claims func() *claims
	// decided has every concept, and glossary every entry of the glossary, best first.
	decided, glossary func() []item
	hierarchy         func() *hierarchy
}

func newView(from sources) *view {
	v := &view{sources: from}
	v.claims = sync.OnceValue(func() *claims { return newClaims(v.ranking, v.state) })
	v.decided = sync.OnceValue(v.listDecided)
	v.glossary = sync.OnceValue(func() []item { return slices.Collect(v.confident(v.minConfidence, v.maxTerms)) })
	v.hierarchy = sync.OnceValue(func() *hierarchy { return v.newHierarchy(v.glossary()) })
	return v
}

// item stands for an entry: a concept or, if that is nil, the candidates under
// head that no concept claims.
type item struct {
	concept *decision.Concept
	head    index.Candidate
	// Place is that of the entry's best candidate.
	grouping.Place
}

func (it item) status() entry.Status {
	if it.concept == nil {
		return entry.Undecided
	}
	return it.concept.Status
}

func (it item) undecided() bool { return it.status() == entry.Undecided }

// kept reports whether the entry is in the glossary whatever the model says.
func (it item) kept() bool { return it.status() == entry.Accepted || it.status() == entry.Deprecated }

// itemOf returns the entry that a candidate is in.
func (v *view) itemOf(c index.Candidate) item {
	if concept := v.claims().owner[c]; concept != nil {
		return v.placed(item{concept: concept})
	}
	return v.placed(item{head: v.headOf(c)})
}

// headOf returns the highest unclaimed candidate above an unclaimed one.
func (v *view) headOf(c index.Candidate) index.Candidate {
	for {
		parent, ok := v.ranking.Parent(c)
		if !ok || v.claims().owner[parent] != nil {
			return c
		}
		c = parent
	}
}

func (v *view) placed(it item) item {
	if best, ok := v.best(it); ok {
		it.Place = v.ranking.Place(best)
	}
	return it
}

// best returns the entry's candidate that ranks highest, if any is scored.
func (v *view) best(it item) (best index.Candidate, ok bool) {
	least := 0
	for _, member := range v.members(it) {
		if rank := v.ranking.Place(member).Rank; rank > 0 && (least == 0 || rank < least) {
			best, least = member, rank
		}
	}
	return best, least > 0
}

// members returns an entry's candidates. Callers must not change them.
func (v *view) members(it item) []index.Candidate {
	if it.concept != nil {
		return v.claims().members[it.concept]
	}
	members := []index.Candidate{it.head}
	if v.ranking.Alone(it.head) {
		return members
	}
	for _, c := range v.ranking.Group(it.head) {
		if c != it.head && v.claims().owner[c] == nil && v.headOf(c) == it.head {
			members = append(members, c)
		}
	}
	return members
}

// leader returns the candidate that gives an entry without a concept its term:
// the most used variant of the long form, unless the documents nearly always abbreviate.
func (v *view) leader(it item) index.Candidate {
	const nearlyAlways = 5
	leader, most := it.head, 0
	for _, c := range v.members(it) {
		weight := v.ranking.Frequency(c)
		switch {
		case !v.ranking.IsShort(c):
			weight *= nearlyAlways
		case v.isAmbiguous(c):
			continue
		}
		if weight > most {
			leader, most = c, weight
		}
	}
	return leader
}

// isAmbiguous reports whether an abbreviation also stands for another group's long form.
func (v *view) isAmbiguous(short index.Candidate) bool {
	return slices.ContainsFunc(v.ranking.Expansions(short), func(long index.Candidate) bool {
		return v.ranking.Root(long) != v.ranking.Root(short)
	})
}

func (v *view) term(it item) string {
	if it.concept != nil {
		return it.concept.Term
	}
	return v.ranking.Form(v.leader(it))
}

func (v *view) key(it item) string {
	if it.concept != nil {
		return it.concept.Key
	}
	return v.ranking.Key(v.leader(it))
}

func (v *view) link(it item) entry.Link { return entry.Link{ID: v.id(it), Term: v.term(it)} }
