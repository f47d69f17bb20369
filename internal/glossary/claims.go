package glossary

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/grouping"
)

// claims matches concepts to the candidates of one ranking. A concept has the
// candidates of its forms, and those that the documents have linked to them since.
type claims struct {
	ranking *grouping.Ranking
	// owner has, for a candidate whose spellings were split, the concept of the commonest.
	owner map[index.Candidate]*decision.Concept
	// members are ordered by key.
	members map[*decision.Concept][]index.Candidate
}

func newClaims(ranking *grouping.Ranking, state *decision.State) *claims {
	c := &claims{ranking: ranking, owner: map[index.Candidate]*decision.Concept{}, members: map[*decision.Concept][]index.Candidate{}}
	roots := map[index.Candidate]bool{}
	for key := range state.Keys() {
		candidate, ok := ranking.Find(key)
		if !ok {
			continue
		}
		if state.Owners(key) == 1 {
			c.add(candidate, state.Owner(key, ""))
		} else {
			for _, form := range ranking.Forms(candidate) {
				c.add(candidate, state.Owner(key, form.Text))
			}
		}
		if !ranking.Alone(candidate) {
			roots[ranking.Root(candidate)] = true
		}
	}
	for root := range roots {
		group := ranking.Group(root)
		c.spreadDown(group)
		c.spreadUp(group)
		c.spreadDown(group)
	}
	for _, members := range c.members {
		slices.SortFunc(members, ranking.CompareKeys)
	}
	return c
}

func (c *claims) add(candidate index.Candidate, concept *decision.Concept) {
	if c.owner[candidate] == nil {
		c.owner[candidate] = concept
	}
	if !slices.Contains(c.members[concept], candidate) {
		c.members[concept] = append(c.members[concept], candidate)
	}
}

// adopt gives a concept a candidate that is nobody's and that it has not given up.
func (c *claims) adopt(candidate index.Candidate, concept *decision.Concept) bool {
	if concept == nil || c.owner[candidate] != nil || slices.Contains(concept.Disowned, c.ranking.Key(candidate)) {
		return false
	}
	c.add(candidate, concept)
	return true
}

// spreadDown gives concepts the variants and abbreviations of their candidates.
func (c *claims) spreadDown(group []index.Candidate) {
	for spread := true; spread; {
		spread = false
		for _, member := range group {
			if parent, ok := c.ranking.Parent(member); ok && c.adopt(member, c.owner[parent]) {
				spread = true
			}
		}
	}
}

// spreadUp gives concepts what their candidates are variants of. Only one that is
// a bare abbreviation takes a long form: for any other it is a second meaning.
func (c *claims) spreadUp(group []index.Candidate) {
	for _, member := range group {
		concept := c.owner[member]
		if concept == nil {
			continue
		}
		mayExpand := concept.IsBare(c.ranking.Key(member))
		for {
			parent, ok := c.ranking.Parent(member)
			if !ok || c.ranking.Kind(member) == entry.Abbreviation && !mayExpand || !c.adopt(parent, concept) {
				break
			}
			member = parent
		}
	}
}
