package features

import (
	"math"
	"unicode/utf8"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// wordProfile is how the documents and the language use a word. It tells of a
// candidate that is too rare to tell of itself.
type wordProfile struct {
	english.Habits
	logFrequency, logShare, logWeirdness float32
	// bunching is high for a word that keeps to few documents.
	bunching, spread float32
	letters          float32
	stop             bool
	// The rest are shares of its uses. alone are those in which it is a
	// candidate by itself, and the others are shares of those.
	alone, free, freeLeft, freeRight, adjective, verb float32
	beforeOf, afterDefinite, afterIndefinite          float32
	afterNoun, plural, capitalized, listed            float32
	// leftVariety and rightVariety compare its neighbours with its uses.
	leftVariety, rightVariety float32
}

// describer has the profiles of the words of some candidates.
type describer struct {
	*Corpus
	// places is by word, and indexes profiles.
	places   []int32
	profiles []wordProfile
}

func (c *Corpus) newDescriber(candidates []index.Candidate) *describer {
	// A phrase has a higher number than its parts, so one pass down reaches every word.
	wanted := make([]bool, c.catalog.Limit())
	for _, candidate := range candidates {
		wanted[candidate] = true
	}
	var words []index.Candidate
	for phrase := index.Candidate(len(wanted) - 1); phrase > 0; phrase-- {
		if !wanted[phrase] {
			continue
		}
		prefix, suffix := c.catalog.Shortened(phrase)
		if wanted[prefix], wanted[suffix] = true, true; c.catalog.Length(phrase) == 1 {
			words = append(words, phrase)
		}
	}
	d := &describer{Corpus: c, places: make([]int32, len(c.words)), profiles: make([]wordProfile, len(words))}
	parallel.Ranges(len(words), func(from, to int) {
		for i := from; i < to; i++ {
			word := c.catalog.Head(words[i])
			d.places[word], d.profiles[i] = int32(i), c.profileWord(word, words[i])
		}
	})
	return d
}

// headOf returns the profile of a phrase's last word.
func (c *describer) headOf(phrase index.Candidate) *wordProfile {
	return &c.profiles[c.places[c.catalog.Head(phrase)]]
}

func (c *Corpus) profileWord(word index.Word, alone index.Candidate) wordProfile {
	text, frequency, documents := c.counts.Word(word)
	traits, uses := c.counts.Traits(alone), float32(c.catalog.Frequency(alone))
	// Each share starts from one use's worth of what is usual.
	share := func(trait index.Trait, usual float32) float32 {
		return (float32(traits.Count(trait)) + usual) / (uses + 1)
	}
	s := statistics{tf: float64(frequency), df: float64(documents), corpusDocuments: float64(c.catalog.Documents())}
	return wordProfile{
		Habits:       english.HabitsOf(text),
		logFrequency: logCount(frequency), logShare: float32(math.Log(float64(c.words[word].share))),
		logWeirdness: c.words[word].logWeirdness,
		bunching:     float32(residualIDF(&s)), spread: float32(s.df / s.corpusDocuments),
		letters: float32(min(utf8.RuneCountInString(text), 16)), stop: english.IsStopWord(text),
		alone: uses / float32(frequency),
		free:  share(index.Free, 0.3), freeLeft: share(index.FreeLeft, 0.6), freeRight: share(index.FreeRight, 0.6),
		adjective: share(index.AdjectiveHead, 0.2), verb: share(index.VerbHead, 0.05),
		beforeOf: share(index.BeforeOf, 0.1), afterDefinite: share(index.AfterDefinite, 0.15),
		afterIndefinite: share(index.AfterIndefinite, 0.05), afterNoun: share(index.AfterNoun, 0.2),
		plural: share(index.Plural, 0.2), listed: share(index.Listed, 0.05),
		capitalized:  (float32(traits.Count(index.Capitalized)) + 0.1) / (float32(traits.Count(index.Running)) + 0.5),
		leftVariety:  logCount(int(c.nesting[alone].left.candidates)) - logCount(frequency),
		rightVariety: logCount(int(c.nesting[alone].right.candidates)) - logCount(frequency),
	}
}

// logCount returns log(1 + n).
func logCount(n int) float32 {
	if n < len(smallLogs) {
		return smallLogs[n]
	}
	return float32(math.Log(float64(1 + n)))
}

var smallLogs = func() (logs [1024]float32) {
	for n := range logs {
		logs[n] = float32(math.Log(float64(1 + n)))
	}
	return logs
}()
