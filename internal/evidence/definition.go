package evidence

import (
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

const (
	// leastStrength is where a sentence more likely defines its term than not.
	// No definition is better than a wrong one.
	leastStrength = 0.5
	// mostDefiningUses bounds the reading for a term that is introduced everywhere.
	mostDefiningUses = 24
)

// definer chooses the definition of one entry.
type definer struct {
	best     *entry.Quote
	strength float64
	uses     int
}

// consider takes the next use that introduces the term, and reports whether
// more are needed.
func (d *definer) consider(use index.Use, tagger *english.Tagger) bool {
	read := fromSentence
	if use.Block.Kind == ingest.DefinedTerm && use.Next != nil && use.Next.Kind == ingest.Definition {
		read = fromList
	}
	if q, strength := read(use, tagger); strength >= leastStrength && strength > d.strength {
		d.best, d.strength = &q, strength
	}
	d.uses++
	return d.uses < mostDefiningUses
}

// fromList quotes the headword of a definition list with the first sentence that explains it.
func fromList(use index.Use, tagger *english.Tagger) (entry.Quote, float64) {
	text := use.Next.Text
	for sentence := range english.Sentences(english.Tokenize(nil, text)) {
		tagger.Tag(text, sentence)
		gloss := text[:sentence[len(sentence)-1].End]
		after := strings.TrimRight(use.Block.Text[use.End:], ":. ") + ": " + gloss
		return quoteBetween(use.Block.Text[:use.Start], use, after), english.Gloss(text, sentence) - flaws(gloss)
	}
	return entry.Quote{}, 0
}

// fromSentence quotes a use's sentence, with the one before if it leans on that.
func fromSentence(use index.Use, tagger *english.Tagger) (entry.Quote, float64) {
	text := use.Block.Text
	sentences := slices.Collect(english.Sentences(english.Tokenize(nil, text[:use.SentenceEnd])))
	sentence := sentences[len(sentences)-1]
	tagger.Tag(text, sentence)
	var best english.Definition
	for _, d := range english.Definitions(text, sentence) {
		if int(sentence[d.Term.From].Start) == use.Start && d.Strength > best.Strength {
			best = d
		}
	}
	strength := best.Strength - flaws(sentenceOf(use))
	switch styleOf(use) {
	case ingest.Defined:
		strength = max(strength+0.2, 0.6)
	case ingest.Emphasis:
		strength += emphasisWeight(use)
	}
	if use.SentenceStart == 0 {
		strength += 0.04 // authors open a paragraph with its subject
	}
	if best.LeansBack && len(sentences) == 1 {
		return entry.Quote{}, 0
	}
	if best.LeansBack {
		use.SentenceStart = int(sentences[len(sentences)-2][0].Start)
	}
	return quote(use), strength
}

// emphasisWeight tells the italics of a new term from those of a parameter,
// which opens its sentence in small letters.
func emphasisWeight(use index.Use) float64 {
	written := use.Block.Text[use.Start:use.End]
	if use.Start == use.SentenceStart && written == strings.ToLower(written) && !strings.Contains(written, " ") {
		return -0.5
	}
	return 0.15
}

// flaws is what a sentence loses for not being readable on its own.
func flaws(sentence string) float64 {
	const longSentence = 350 // bytes
	loss := 0.1 * float64(strings.Count(sentence, string(ingest.Gap)))
	if strings.HasSuffix(sentence, ":") {
		loss += 0.15
	}
	if len(sentence) > longSentence {
		loss += 0.1
	}
	return loss
}
