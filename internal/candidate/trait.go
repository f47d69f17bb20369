package candidate

import (
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

// Trait is a fact about one occurrence. The index package, which counts them
// under the same names, says what each means.
type Trait uint8

// The traits of an occurrence.
const (
	FreeLeft Trait = iota
	FreeRight
	Free
	AfterNoun
	AfterDefinite
	AfterIndefinite
	AfterPreposition
	BeforeOf
	BeforeVerb
	Listed
	BeforeBracket
	Enclosed
	Running
	Capitalized
	Plural
	AdjectiveHead
	VerbHead
	AdjectiveFirst
	VerbFirst
	Linked
	Hyphenated
	Technical
	Acronym
	Identifier
	InHeading
	Emphasized
	Defined
	Abbreviated
	TraitCount
)

// Traits is a set of traits.
type Traits uint32

// Has reports whether the set holds trait.
func (t Traits) Has(trait Trait) bool { return t>>trait&1 == 1 }

func when(holds bool, trait Trait) Traits {
	if holds {
		return 1 << trait
	}
	return 0
}

// tokenTraits is what a token gives to a phrase that starts with it, ends with
// it or holds it.
type tokenTraits struct {
	first, last, within Traits
}

// traitsOf returns what token i of the sentence gives to the phrases around it.
func (s *sentence) traitsOf(i int) tokenTraits {
	token, word, class := s.tokens[i], s.words[i], s.classes[i]
	before, beforeClass, beforeTag := s.at(i - 1)
	_, afterClass, afterTag := s.at(i + 1)
	running := i > 0 && !s.titled && (len(before.Key) > 0 || beforeTag == english.Comma || beforeTag == english.OpenBracket)
	return tokenTraits{
		first: when(beforeClass != english.Noun && beforeClass != english.Adjective, FreeLeft) |
			when(beforeClass == english.Noun, AfterNoun) |
			when(before.Definite, AfterDefinite) |
			when(before.Article && !before.Definite, AfterIndefinite) |
			when(beforeClass == english.Of || beforeClass == english.Preposition, AfterPreposition) |
			when(beforeTag == english.Comma || beforeTag == english.CC, Listed) |
			when(beforeTag == english.OpenBracket || beforeTag == english.OpenQuote, Enclosed) |
			when(running, Running) |
			when(running && word.Capitalized && !word.Technical, Capitalized) |
			when(token.Tag.IsAdjective(), AdjectiveFirst) |
			when(token.Tag.IsVerb(), VerbFirst),
		last: when(afterClass != english.Noun, FreeRight) |
			when(afterClass == english.Of, BeforeOf) |
			when(afterTag.IsVerb() || afterTag == english.MD, BeforeVerb) |
			when(afterTag == english.Comma || afterTag == english.CC, Listed) |
			when(afterTag == english.OpenBracket, BeforeBracket) |
			when(afterTag == english.CloseBracket || afterTag == english.CloseQuote, Enclosed) |
			when(token.Tag == english.NNS || token.Tag == english.NNPS, Plural) |
			when(token.Tag.IsAdjective(), AdjectiveHead) |
			when(token.Tag.IsVerb(), VerbHead) |
			when(word.Acronym, Acronym),
		within: when(class >= english.Number, Linked) |
			when(len(word.Key) > 1, Hyphenated) |
			when(word.Technical, Technical) |
			when(word.Identifier, Identifier),
	}
}

// joinEdges combines the traits of a phrase's first and last token.
func joinEdges(first, last Traits) Traits {
	const needBoth = 1<<Listed | 1<<Enclosed
	traits := (first|last)&^needBoth | first&last&needBoth
	return traits | when(first.Has(FreeLeft) && last.Has(FreeRight), Free)
}

// markupTraits returns what the author's markup says of block.Text[start:end].
func (s *sentence) markupTraits(start, end int, free bool) Traits {
	traits := when(free && s.block.Kind == ingest.Heading, InHeading) |
		when(s.block.Kind == ingest.DefinedTerm && start == 0 && endsHeadword(s.block.Text[end:]), Defined)
	if len(s.spans) == 0 {
		return traits
	}
	for _, span := range spansWithin(s.spans, start, start+1) {
		// Authors often take a closing mark into the emphasis.
		if span.Start == start && span.End >= end && span.End <= end+1 {
			traits |= when(span.Style == ingest.Emphasis, Emphasized) | when(span.Style == ingest.Defined || span.Style == ingest.GlossaryLink, Defined)
		}
	}
	return traits
}

// endsHeadword reports whether only a colon or a bracket follows a headword.
func endsHeadword(rest string) bool {
	return len(rest) <= 1 || rest[:2] == " ("
}
