package english

import "strings"

// article is the kind of determiner before a noun phrase.
type article uint8

const (
	bare article = iota
	indefinite
	definite
	// mention is "the term" or "the word".
	mention
)

// nounPhrase is a phrase that could be a term, with what surrounds it.
type nounPhrase struct {
	TokenRange
	article article
	quoted  bool
	// end is the token after the phrase and its closing marks.
	end int
}

func (p nounPhrase) empty() bool { return p.To <= p.From }

// longestTerm is the most words that a defined term has.
const longestTerm = 6

// termAt reads the noun phrase that starts at token i, article included.
func (s clause) termAt(i int) nounPhrase {
	var p nounPhrase
	switch s.word(i) {
	case "a", "an", "A", "An":
		p.article = indefinite
		i++
	case "the", "The":
		p.article = definite
		i++
		if w := s.word(i); (w == "term" || w == "word" || w == "phrase") && !s.isDefiningVerb(i+1) {
			p.article = mention
			i++
		}
	}
	for ; s.isQuote(i); i++ {
		p.quoted = true
	}
	p.From = i
	for i-p.From < longestTerm {
		if s.word(i) == "of" && i > p.From && p.article != definite && s.isTermWord(i+1, true) {
			i++
		} else if !s.isTermWord(i, i == p.From) {
			break
		}
		i++
	}
	p.To = i
	for s.isQuote(i) {
		i++
	}
	p.end = i
	return p
}

// isTermWord reports whether token i can be part of a term. The tagger takes
// many nouns for verbs, so only a word that cannot open a phrase is refused there.
func (s clause) isTermWord(i int, first bool) bool {
	tag := s.tag(i)
	if !tag.IsNoun() && !tag.IsAdjective() && !tag.IsVerb() && (tag != CD || first) {
		return false
	}
	if !s.isWord(i) || (s.isStopWord(i) && !InCapitals(s.word(i))) {
		return false
	}
	return first || !s.isDefiningVerb(i) && (tag != VBZ && tag != VBP || s.isDefiningVerb(i+1))
}

// isPlural reports whether the phrase ends in a plural.
func (s clause) isPlural(r TokenRange) bool {
	last := s.lower(r.To - 1)
	return singular(last) != last
}

// isName reports whether a phrase has capitals that its place in the sentence
// does not explain, or is a word that general English lacks.
func (s clause) isName(r TokenRange) bool {
	const rare = 2e-6
	written := s.phrase(r)
	if r.From > 0 {
		return countCapitals(written) > 0
	}
	return countCapitals(written[1:]) > 0 || r.To == 1 && Frequency(strings.ToLower(written)) < rare
}

// pastAside returns the token after a bracket or an alias between commas that
// starts at i, or i if there is none.
func (s clause) pastAside(i int) int {
	const longestAside = 14
	closer := ")"
	if s.word(i) == "," && aliasOpeners[s.word(i+1)] {
		closer = ","
	} else if s.word(i) != "(" {
		return i
	}
	for end := i + 1; end <= i+longestAside; end++ {
		if s.word(end) == closer {
			return end + 1
		}
	}
	return i
}

var aliasOpeners = wordSet(`or also sometimes often commonly usually abbreviated known called aka a.k.a. short`)
