package evidence

import (
	"path"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

const (
	// leastStrength leaves out the sentences that define their term only about
	// half the time. No definition is better than a wrong one.
	leastStrength = 0.6
	// mostDefiningUses bounds the reading for a term that is introduced everywhere.
	mostDefiningUses = 48
	// What a sentence gains where an author sets out to explain the term.
	glossaryWeight, headingWeight, listWeight = 0.25, 0.2, 0.05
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
		strength := english.Gloss(written(use), text, sentence) + listWeight
		if inGlossary(use) {
			strength = max(strength, leastStrength) + glossaryWeight
		}
		return quoteBetween(use.Block.Text[:use.Start], use, after), strength - flaws(gloss)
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
		if strength += 0.2; english.GoesOnToExplain(text[use.End:use.SentenceEnd]) {
			strength = max(strength, leastStrength)
		}
	case ingest.Emphasis, ingest.GlossaryLink:
		strength += emphasisWeight(use)
	}
	if use.SentenceStart == 0 {
		strength += 0.04 // authors open a paragraph with its subject
	}
	if inGlossary(use) {
		strength += glossaryWeight
	} else if underOwnHeading(use) {
		strength += headingWeight
	}
	if best.LeansBack && len(sentences) == 1 {
		return entry.Quote{}, 0
	}
	if best.LeansBack {
		use.SentenceStart = int(sentences[len(sentences)-2][0].Start)
	}
	return quote(use), strength
}

func inGlossary(use index.Use) bool { return english.NamesGlossary(path.Base(use.Path)) }

// underOwnHeading reports whether a use is in the first block of a section
// whose heading is little more than the term.
func underOwnHeading(use index.Use) bool {
	const mostOtherWords = 3
	if use.Previous == nil || use.Previous.Kind != ingest.Heading {
		return false
	}
	heading, term := english.Key(use.Previous.Text), english.Key(written(use))
	return strings.Contains(" "+heading+" ", " "+term+" ") && strings.Count(heading, " ")-strings.Count(term, " ") <= mostOtherWords
}

// emphasisWeight tells the italics of a new term from those of a parameter,
// which opens its sentence in small letters.
func emphasisWeight(use index.Use) float64 {
	term := written(use)
	if use.Start == use.SentenceStart && term == strings.ToLower(term) && !strings.Contains(term, " ") {
		return -0.5
	}
	return 0.15
}

// flaws is what a sentence loses for not being readable on its own.
func flaws(sentence string) float64 {
	const longSentence = 350 // bytes
	loss := 0.1 * float64(strings.Count(sentence, string(ingest.Gap)))
	if english.LeansOn(sentence) {
		loss += 0.2
	}
	if len(sentence) > longSentence {
		loss += 0.1
	}
	return loss
}
