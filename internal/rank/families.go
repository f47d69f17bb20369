package rank

import (
	"math"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
	"github.com/bootstrapd/bootstrapd/internal/wordtable"
	"github.com/bootstrapd/bootstrapd/learner"
)

// role picks a word of a candidate.
type role int

const (
	firstWord role = iota
	headWord
	rarestWord
	roles
)

// kinship groups candidates by some letters of one of their words.
type kinship struct {
	role
	// letters is how many bytes count: from the start, from the end if it is negative, or all if it is 0.
	letters int
	spread  float64
}

// kinships are the word-level features. A stem joins "corrupt" and "corruption".
var kinships = []kinship{
	{firstWord, 0, 0.7}, {headWord, 0, 0.7},
	{firstWord, 4, 0.7}, {headWord, 5, 0.7}, {rarestWord, 5, 0.3},
	{firstWord, -3, 0.3}, {headWord, -3, 0.3},
}

// wholeWords is how many of kinships, the first, go by a whole word.
const wholeWords = 2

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
	var words [roles][]index.Word
	for role := range words {
		words[role] = make([]index.Word, len(candidates))
	}
	parallel.Ranges(len(candidates), func(from, to int) {
		for row := from; row < to; row++ {
			words[headWord][row] = catalog.Head(candidates[row])
			least := math.MaxInt
			for phrase := candidates[row]; catalog.Length(phrase) > 0; phrase, _ = catalog.Shortened(phrase) {
				words[firstWord][row] = catalog.Head(phrase)
				if _, frequency, _ := counts.Word(catalog.Head(phrase)); frequency < least {
					words[rarestWord][row], least = catalog.Head(phrase), frequency
				}
			}
		}
	})
	groupings := make([]learner.Families, len(kinships))
	parallel.Each(len(kinships), func(i int) { groupings[i] = kinships[i].group(counts, words[kinships[i].role]) })
	return groupings
}

func (k kinship) group(counts *index.Counts, words []index.Word) learner.Families {
	families := learner.Families{Of: make([]int32, len(words)), Spread: k.spread}
	byWord := make([]int32, counts.WordLimit())
	var byPart wordtable.Table[int32]
	for row, word := range words {
		if byWord[word] == 0 {
			text, _, _ := counts.Word(word)
			family := byPart.Find(k.part(text))
			if family == nil {
				family = byPart.Add(k.part(text), int32(byPart.Len()+1))
			}
			byWord[word] = *family
		}
		families.Of[row] = byWord[word]
	}
	return families
}
