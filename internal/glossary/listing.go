package glossary

import (
	"cmp"
	"iter"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/grouping"
)

func (v *view) listDecided() []item {
	var items []item
	for concept := range v.state.Concepts() {
		items = append(items, v.placed(item{concept: concept}))
	}
	slices.SortFunc(items, func(a, b item) int {
		// As an unsigned number, no rank comes after every rank.
		if order := cmp.Compare(uint(a.Rank-1), uint(b.Rank-1)); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.concept.Key, b.concept.Key), cmp.Compare(a.concept.Term, b.concept.Term), cmp.Compare(a.concept.ID, b.concept.ID))
	})
	return items
}

// firstOfEntry returns a function that takes candidates in turn, and gives the
// head of each unclaimed entry the first time that it meets it.
func (v *view) firstOfEntry() func(index.Candidate) (index.Candidate, bool) {
	owner, met := v.claims().owner, map[index.Candidate]bool{}
	return func(c index.Candidate) (index.Candidate, bool) {
		if owner[c] != nil {
			return c, false
		}
		if v.ranking.Alone(c) {
			return c, true
		}
		head := v.headOf(c)
		first := !met[head]
		met[head] = true
		return head, first
	}
}

// ranked yields the entries that have at least some confidence, rejected ones
// included, best first. Those without a score come last, concepts ahead of the rest.
func (v *view) ranked(least float64) iter.Seq[item] {
	return func(yield func(item) bool) {
		decided, first := v.decided(), v.firstOfEntry()
		for i, scored := range v.ranking.Scored {
			if float64(scored.Confidence) < least {
				return
			}
			for ; len(decided) > 0 && decided[0].Rank == i+1; decided = decided[1:] {
				if !yield(decided[0]) {
					return
				}
			}
			place := grouping.Place{Rank: i + 1, Confidence: scored.Confidence}
			if head, ok := first(scored.Candidate); ok && !yield(item{head: head, Place: place}) {
				return
			}
		}
		v.ranking.NeedBeyond(least)
		if least > 0 {
			return
		}
		for _, it := range decided {
			if !yield(it) {
				return
			}
		}
		for _, c := range v.ranking.Rest() {
			if head, ok := first(c); ok && !yield(item{head: head}) {
				return
			}
		}
	}
}

// confident yields the first entries that have at least some confidence and are
// not rejected, most of them unless that is 0, and then every other one that is kept.
func (v *view) confident(least float64, most int) iter.Seq[item] {
	return func(yield func(item) bool) {
		taken, decided := 0, v.decided()
		for it := range v.ranked(least) {
			if it.concept != nil {
				decided = decided[1:]
			}
			if it.status() == entry.Rejected {
				continue
			}
			if !yield(it) {
				return
			}
			if taken++; taken == most {
				break
			}
		}
		for _, it := range decided {
			if it.kept() && !yield(it) {
				return
			}
		}
	}
}

// queue yields the undecided entries, most worth a look first.
func (v *view) queue(yield func(item) bool) {
	whole := v.ranking.Whole()
	if whole == nil {
		return
	}
	for _, scored := range whole.Queue() {
		c := scored.Candidate
		it := item{head: c, Place: v.ranking.Place(c)}
		if !v.ranking.Alone(c) || v.claims().owner[c] != nil {
			// The entry is worth what its best candidate is: a rare variant of a sure term is no question.
			own := it.Rank
			if it = v.itemOf(c); it.Rank != own || !it.undecided() {
				continue
			}
		}
		if !yield(it) {
			return
		}
	}
}
