package features

import (
	"strings"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

const (
	// englishWords is the size of corpus that the built-in list stands for: that
	// of the Corpus of Contemporary American English, which Fedorenko et al. used.
	englishWords = 450e6
	// unseenShare is half the lowest frequency of the built-in list.
	unseenShare = 0.5e-8
	// joinGain is how much likelier than chance a word is to follow another in a phrase.
	joinGain = 3
)

// Reference is the general language that documents are compared with. A nil
// Reference is the built-in list of English word frequencies.
type Reference struct {
	catalog *index.Catalog
	words   map[string]int32
}

// NewReference returns the general language of the counted documents. It stays
// valid when counts does not.
func NewReference(counts *index.Counts) *Reference {
	r := &Reference{catalog: counts.Catalog(), words: map[string]int32{}}
	for word := range index.Word(counts.WordLimit()) {
		if text, frequency, _ := counts.Word(word); frequency > 0 {
			r.words[text] = int32(frequency)
		}
	}
	return r
}

// size returns the number of words in the reference.
func (r *Reference) size() float64 {
	if r == nil {
		return englishWords
	}
	return float64(max(r.catalog.Words(), 1))
}

// share returns the probability of a word of a key. A user's folder is too small
// to tell rare words apart, so the built-in list speaks for those that it lacks.
func (r *Reference) share(word string) float64 {
	if r == nil {
		return englishShare(word)
	}
	if frequency, ok := r.words[word]; ok {
		return float64(frequency) / r.size()
	}
	return min(englishShare(word), 0.5/r.size())
}

func englishShare(word string) float64 {
	if english.InCapitals(word) { // an acronym, kept apart from the everyday word
		return max(english.Frequency(strings.ToLower(word))/100, unseenShare)
	}
	return max(english.Frequency(word)+english.Frequency(word+"s"), unseenShare)
}

// frequency returns how often the reference uses a candidate, at least 1. If it
// has no count of the phrase, that is estimated from the phrase's probability.
func (r *Reference) frequency(catalog *index.Catalog, c index.Candidate, probability float64) float64 {
	if r == nil {
		return max(probability*englishWords, 1)
	}
	if found, ok := r.catalog.Find(catalog.Key(c)); ok && catalog.Length(c) > 1 {
		return float64(r.catalog.Frequency(found))
	}
	return max(probability*r.size(), 1)
}
