package rank

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// filter tells the candidates that the settings allow in a ranking.
type filter struct {
	catalog      *index.Catalog
	minFrequency int
	// stopWords are keys with a space on each side, since one may be a compound.
	stopWords   [][]byte
	stopPhrases map[index.Candidate]bool
}

func newFilter(catalog *index.Catalog, options Options) *filter {
	f := &filter{catalog: catalog, minFrequency: max(options.MinFrequency, 1), stopPhrases: map[index.Candidate]bool{}}
	for _, word := range options.StopWords {
		f.stopWords = append(f.stopWords, []byte(" "+english.Key(word)+" "))
	}
	for _, phrase := range options.StopPhrases {
		if c, ok := catalog.Find(english.Key(phrase)); ok {
			f.stopPhrases[c] = true
		}
	}
	return f
}

func (f *filter) allows(c index.Candidate) bool {
	if f.catalog.Frequency(c) < f.minFrequency || f.stopPhrases[c] {
		return false
	}
	if len(f.stopWords) == 0 {
		return true
	}
	var buffer [128]byte
	key := append(f.catalog.AppendKey(append(buffer[:0], ' '), c), ' ')
	return !slices.ContainsFunc(f.stopWords, func(word []byte) bool { return bytes.Contains(key, word) })
}

// contenders returns the allowed candidates, or the limit of them that have the
// most evidence, in order of their hashes: any first part of them is a sample.
func contenders(counts *index.Counts, allowed *filter, limit int) []index.Candidate {
	catalog := counts.Catalog()
	priorities := make([]uint16, catalog.Limit())
	parallel.Ranges(len(priorities), func(from, to int) {
		for c := index.Candidate(from); int(c) < to; c++ {
			if allowed.allows(c) {
				priorities[c] = priority(counts, c)
			}
		}
	})
	least := leastPriority(priorities, cmp.Or(limit, len(priorities)))
	type hashed struct {
		hash uint64
		index.Candidate
	}
	var chosen []hashed
	for c, priority := range priorities {
		if int(priority) >= least {
			chosen = append(chosen, hashed{catalog.Hash(index.Candidate(c)), index.Candidate(c)})
		}
	}
	slices.SortFunc(chosen, func(a, b hashed) int {
		if a.hash == b.hash {
			return catalog.Compare(a.Candidate, b.Candidate)
		}
		return cmp.Compare(a.hash, b.hash)
	})
	candidates := make([]index.Candidate, len(chosen))
	for i := range chosen {
		candidates[i] = chosen[i].Candidate
	}
	return candidates
}

// priority counts a candidate's uses, those that mark a term more than once.
// A byte of its hash parts equals.
func priority(counts *index.Counts, c index.Candidate) uint16 {
	traits := counts.Traits(c)
	uses := counts.Catalog().Frequency(c) + traits.Count(index.Free) +
		3*(traits.Count(index.Defined)+traits.Count(index.Abbreviated))
	return uint16(min(uses, 255))<<8 | uint16(uint8(counts.Catalog().Hash(c)))
}

// leastPriority returns the lowest above 0 that about limit candidates reach, and no more.
func leastPriority(priorities []uint16, limit int) int {
	histogram := make([]int, 1<<16)
	for _, priority := range priorities {
		histogram[priority]++
	}
	least := len(histogram)
	for least > 1 && histogram[least-1] <= limit {
		least--
		limit -= histogram[least]
	}
	return least
}
