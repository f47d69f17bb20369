package rank

import (
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
	"github.com/bootstrapd/bootstrapd/learner"
)

// kinship groups candidates by some letters of their first or last word.
type kinship struct {
	first bool
	// letters is how many bytes count: from the start, from the end if it is negative, or all if it is 0.
	letters int
	spread  float64
}

// kinships are the word-level features. A stem joins "corrupt" and "corruption".
var kinships = []kinship{
	{first: true, spread: 0.7}, {first: true, letters: 4, spread: 0.7}, {first: true, letters: -3, spread: 0.3},
	{spread: 0.7}, {letters: 5, spread: 0.7}, {letters: -3, spread: 0.3},
}

func (k kinship) part(word string) string {
	switch {
	case k.letters > 0:
		return word[:min(k.letters, len(word))]
	case k.letters < 0:
		return word[max(len(word)+k.letters, 0):]
	}
	return word
}

// familiesOf numbers families in the order of the rows, which no history changes.
func familiesOf(counts *index.Counts, candidates []index.Candidate) []learner.Families {
	catalog := counts.Catalog()
	firsts, heads := make([]index.Word, len(candidates)), make([]index.Word, len(candidates))
	parallel.Ranges(len(candidates), func(from, to int) {
		for row := from; row < to; row++ {
			heads[row] = catalog.Head(candidates[row])
			for phrase := candidates[row]; catalog.Length(phrase) > 0; phrase, _ = catalog.Shortened(phrase) {
				firsts[row] = catalog.Head(phrase)
			}
		}
	})
	groupings := make([]learner.Families, len(kinships))
	parallel.Each(len(kinships), func(i int) {
		words := heads
		if kinships[i].first {
			words = firsts
		}
		groupings[i] = kinships[i].group(counts, words)
	})
	return groupings
}

func (k kinship) group(counts *index.Counts, words []index.Word) learner.Families {
	families := learner.Families{Of: make([]int32, len(words)), Spread: k.spread}
	byWord, byPart := make([]int32, counts.WordLimit()), map[string]int32{}
	for row, word := range words {
		if byWord[word] == 0 {
			text, _, _ := counts.Word(word)
			if byPart[k.part(text)] == 0 {
				byPart[k.part(text)] = int32(len(byPart) + 1)
			}
			byWord[word] = byPart[k.part(text)]
		}
		families.Of[row] = byWord[word]
	}
	return families
}
