package grouping

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// Group finds the groups of a ranking. They depend on which candidates were
// scored, and not on their order.
func Group(ranking *rank.Ranking) *Ranking {
	r := newRanking(ranking.Catalog, ranking.Scored)
	r.live = ranking
	r.linkVariants()
	r.linkAbbreviations()
	r.listMembers(ranking.Catalog.Limit())
	r.firstSeen = sync.OnceValue(func() []history.Day {
		return index.Least(ranking.Catalog, func(file index.File) history.Day { return history.DayOf(file.Added.Local()) })
	})
	return r
}

func newRanking(catalog Catalog, scored []rank.Scored) *Ranking {
	return &Ranking{
		Catalog: catalog, Scored: scored, links: map[index.Candidate]link{}, members: map[index.Candidate][]index.Candidate{},
		abbreviations: map[index.Candidate][]index.Candidate{}, expansions: map[index.Candidate][]index.Candidate{},
	}
}

// linkVariants leads each scored candidate to a variant with fewer words, so no
// link closes a circle.
func (r *Ranking) linkVariants() {
	found := make([]link, len(r.Scored))
	parallel.Ranges(len(found), func(from, to int) {
		for i := from; i < to; i++ {
			found[i] = r.variantOf(r.Scored[i].Candidate)
		}
	})
	for i, l := range found {
		if l.kind != "" {
			r.links[r.Scored[i].Candidate] = l
		}
	}
}

func (r *Ranking) variantOf(c index.Candidate) link {
	catalog := r.live.Catalog
	if !r.live.Joined(c) {
		return link{}
	}
	shorter := func(key string) (index.Candidate, bool) {
		other, ok := catalog.Find(key)
		return other, ok && catalog.Length(other) < catalog.Length(c) && r.live.Eligible(other)
	}
	form := catalog.Form(c)
	if closed, ok := english.Closed(form); ok {
		if other, ok := shorter(english.Key(closed)); ok {
			return link{other, entry.Spelling}
		}
	}
	if catalog.Length(c) > 2 {
		if key, ok := english.Compound(catalog.Key(c)); ok {
			if other, ok := shorter(key); ok {
				return link{other, entry.Rewording}
			}
		}
	}
	return link{}
}

// linkAbbreviations leads each short form to the long form that most often
// defines it. Its other long forms stay in groups of their own.
func (r *Ranking) linkAbbreviations() {
	pairs := slices.DeleteFunc(r.live.Catalog.Abbreviations(), func(pair index.Abbreviation) bool {
		return !r.live.Eligible(pair.Short) || !r.live.Eligible(pair.Long)
	})
	slices.SortStableFunc(pairs, func(a, b index.Abbreviation) int {
		return cmp.Or(b.Frequency-a.Frequency, r.Frequency(b.Long)-r.Frequency(a.Long))
	})
	for _, pair := range pairs {
		r.abbreviations[pair.Long] = append(r.abbreviations[pair.Long], pair.Short)
		r.expansions[pair.Short] = append(r.expansions[pair.Short], pair.Long)
		if !r.IsShort(pair.Short) {
			r.join(pair.Short, pair.Long, entry.Abbreviation)
			continue
		}
		// "kappa B" and "kappaB" are not two expansions.
		if first := r.expansions[pair.Short][0]; r.letters(first) == r.letters(pair.Long) && !r.IsShort(pair.Long) {
			r.join(pair.Long, first, entry.Spelling)
		}
	}
}

func (r *Ranking) letters(c index.Candidate) string { return strings.ReplaceAll(r.Key(c), " ", "") }

// join hangs the whole group of c from parent, unless they are in one already.
func (r *Ranking) join(c, parent index.Candidate, kind entry.VariantKind) {
	if root := r.Root(c); root != r.Root(parent) {
		r.links[root] = link{parent, kind}
	}
}

func (r *Ranking) listMembers(limit int) {
	r.grouped = make([]bool, limit)
	for c := range r.links {
		root := r.Root(c)
		r.grouped[c], r.grouped[root] = true, true
		if r.members[root] == nil {
			r.members[root] = []index.Candidate{root}
		}
		r.members[root] = append(r.members[root], c)
	}
	for _, members := range r.members {
		slices.SortFunc(members[1:], r.CompareKeys)
	}
}

// CompareKeys orders two candidates by key.
func (r *Ranking) CompareKeys(a, b index.Candidate) int { return cmp.Compare(r.Key(a), r.Key(b)) }
