// Package grouping joins the candidates of a ranking that name one thing, by
// what the documents alone show, and keeps an excerpt of the result for a
// process that has not ranked yet. It knows nothing of decisions.
package grouping

import (
	"sync/atomic"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// Catalog is the part of index.Catalog that an excerpt can stand in for.
type Catalog interface {
	Find(key string) (index.Candidate, bool)
	Key(index.Candidate) string
	Form(index.Candidate) string
	Forms(index.Candidate) []index.Form
	Frequency(index.Candidate) int
	DocumentFrequencies(groups [][]index.Candidate) []int
}

// Ranking is a ranking whose candidates are in groups. Each group is a tree: a
// variant leads to what it is a variant of, and an abbreviation to its long form.
// It is safe for concurrent use.
type Ranking struct {
	Catalog
	// Scored is best first. In an excerpt it is only the start.
	Scored []rank.Scored

	live    *rank.Ranking
	excerpt *excerpt
	missed  atomic.Bool
	// firstSeen is by candidate.
	firstSeen func() []history.Day

	links map[index.Candidate]link
	// members has, by root, the groups of more than one: the root, then by key.
	members map[index.Candidate][]index.Candidate
	// grouped is by candidate, and set for those in members.
	grouped []bool
	// abbreviations has every short form of a long form, and expansions the reverse.
	abbreviations, expansions map[index.Candidate][]index.Candidate
}

// link leads from a candidate to its parent.
type link struct {
	parent index.Candidate
	kind   entry.VariantKind
}

// Place is where a candidate stands among those scored.
type Place struct {
	// Rank counts from 1, and is 0 for a candidate that was not scored.
	Rank       int     `json:"rank,omitempty"`
	Confidence float32 `json:"confidence,omitempty"`
}

// Place returns where a candidate stands.
func (r *Ranking) Place(c index.Candidate) Place {
	if r.live == nil {
		return r.excerpt.Candidates[c].Place
	}
	if position, ok := r.live.Position(c); ok {
		return Place{position + 1, r.Scored[position].Confidence}
	}
	return Place{}
}

// FirstSeen returns the day on which the oldest document that holds c came.
func (r *Ranking) FirstSeen(c index.Candidate) history.Day {
	if r.live == nil {
		return r.excerpt.Candidates[c].FirstSeen
	}
	return r.firstSeen()[c]
}

// Whole returns the ranking itself. It returns nil if there is none, or if this
// is an excerpt, which has then Missed.
func (r *Ranking) Whole() *rank.Ranking {
	if r.live == nil {
		r.miss()
	}
	return r.live
}

// IsWhole reports whether Whole would return a ranking.
func (r *Ranking) IsWhole() bool { return r.live != nil }

// NeedBeyond says that the caller wants any candidate after Scored that has the
// given confidence. An excerpt that lacks one has then Missed.
func (r *Ranking) NeedBeyond(least float64) {
	if r.live == nil && float64(r.excerpt.Beyond) >= least {
		r.miss()
	}
}

// Rest returns the candidates of a whole ranking that got no score.
func (r *Ranking) Rest() []index.Candidate {
	if r.live == nil {
		return nil
	}
	return r.live.Rest()
}

// Missed reports whether this is an excerpt that has been asked for more than
// it holds. No answer drawn from it can then be trusted.
func (r *Ranking) Missed() bool { return r.missed.Load() }

func (r *Ranking) miss() { r.missed.Store(!r.excerpt.neverRanked) }

// Parent returns what a candidate is a variant or an abbreviation of.
func (r *Ranking) Parent(c index.Candidate) (index.Candidate, bool) {
	l, ok := r.links[c]
	return l.parent, ok
}

// Root returns the candidate that stands for the group of c.
func (r *Ranking) Root(c index.Candidate) index.Candidate {
	for {
		l, ok := r.links[c]
		if !ok {
			return c
		}
		c = l.parent
	}
}

// Group returns the group of c, its root first. Callers must not change it.
func (r *Ranking) Group(c index.Candidate) []index.Candidate {
	if members, ok := r.members[r.Root(c)]; ok {
		return members
	}
	return []index.Candidate{c}
}

// Alone reports whether c is all of its group.
func (r *Ranking) Alone(c index.Candidate) bool {
	return !r.grouped[c]
}

// Kind returns what c is to its parent.
func (r *Ranking) Kind(c index.Candidate) entry.VariantKind { return r.links[c].kind }

// Abbreviations returns the short forms of a long form, in its group or not.
func (r *Ranking) Abbreviations(long index.Candidate) []index.Candidate { return r.abbreviations[long] }

// Expansions returns the long forms of a short form, in its group or not.
func (r *Ranking) Expansions(short index.Candidate) []index.Candidate { return r.expansions[short] }

// IsShort reports whether c is in its group as an abbreviation.
func (r *Ranking) IsShort(c index.Candidate) bool {
	_, short := r.nearest(c, entry.Abbreviation)
	return short
}

// nearest returns the first candidate on the way from c to its root whose link is of a kind.
func (r *Ranking) nearest(c index.Candidate, kind entry.VariantKind) (index.Candidate, bool) {
	for l, ok := r.links[c]; ok; l, ok = r.links[c] {
		if l.kind == kind {
			return c, true
		}
		c = l.parent
	}
	return 0, false
}

// Relation returns what c is to term, another candidate of its group.
func (r *Ranking) Relation(c, term index.Candidate) entry.VariantKind {
	own, short := r.nearest(c, entry.Abbreviation)
	other, termShort := r.nearest(term, entry.Abbreviation)
	_, reworded := r.nearest(c, entry.Rewording)
	_, termReworded := r.nearest(term, entry.Rewording)
	switch {
	case short && (!termShort || own != other):
		return entry.Abbreviation
	case termShort && !short && (!reworded || len(r.abbreviations[c]) > 0):
		return entry.LongForm
	case reworded != termReworded:
		return entry.Rewording
	}
	return entry.Spelling
}
