package features

import (
	"math"

	"github.com/bootstrapd/bootstrapd/index"
)

// statistics are what the measures need to know of one candidate.
type statistics struct {
	// tf and df are its term and document frequency, and words its length.
	tf, df, words float64
	// corpusWords and corpusDocuments are the N and D of the papers.
	corpusWords, corpusDocuments float64
	referenceTF, referenceWords  float64
	// entropy is that of its occurrences over documents, in bits.
	entropy float64
	// holders are the longer candidates that hold it, and held the shorter ones that it holds.
	holders, holdersTF, held float64
	// wordsTF is the sum of its words' frequencies.
	wordsTF float64
	// chance is its probability if its words were independent.
	chance float64
	// restTF and headTF are the frequencies of its two sides, split before its last word.
	restTF, headTF   float64
	meanLogWeirdness float64
}

func (c *Corpus) statisticsOf(candidate index.Candidate) statistics {
	catalog := c.catalog
	holders := c.nesting[candidate].holders
	s := statistics{
		tf: float64(catalog.Frequency(candidate)), df: float64(catalog.DocumentFrequency(candidate)),
		words:       float64(catalog.Length(candidate)),
		corpusWords: float64(catalog.Words()), corpusDocuments: float64(catalog.Documents()),
		referenceWords: c.reference.size(), entropy: c.counts.Entropy(candidate),
		holders: float64(holders.candidates), holdersTF: float64(holders.frequency), held: -1,
		chance: 1, restTF: math.Inf(1), headTF: float64(c.words[catalog.Head(candidate)].frequency),
	}
	probability := 1.0 / joinGain
	for phrase := candidate; catalog.Length(phrase) > 0; phrase, _ = catalog.Shortened(phrase) {
		word := &c.words[catalog.Head(phrase)]
		s.wordsTF += float64(word.frequency)
		s.chance *= float64(word.frequency) / s.corpusWords
		s.meanLogWeirdness += float64(word.logWeirdness) / s.words
		probability *= joinGain * float64(word.share)
		if phrase != candidate {
			s.restTF = min(s.restTF, float64(word.frequency))
		}
		for part := phrase; catalog.Length(part) > 0; _, part = catalog.Shortened(part) {
			s.held += float64(min(catalog.Frequency(part), 1))
		}
	}
	if rest, _ := catalog.Shortened(candidate); catalog.Length(rest) > 1 && catalog.Frequency(rest) > 0 {
		// The rest may be tagged as no candidate in some of this one's occurrences.
		s.restTF = max(float64(catalog.Frequency(rest)), s.tf)
	}
	s.referenceTF = c.reference.frequency(catalog, candidate, probability)
	return s
}
