package english

import (
	"regexp"
	"slices"
	"strings"
)

// Gloss returns the strength with which a tagged sentence defines the headword
// that a definition list sets before it.
func Gloss(headword, text string, sentence []Token) float64 {
	return clause{text, sentence}.gloss(headword, 0)
}

var glossaryName = regexp.MustCompile(`(?i)glossar|terminolog|definitions|vocabular`)

// NamesGlossary reports whether a file's name says that it lists terms.
func NamesGlossary(name string) bool { return glossaryName.MatchString(name) }

// headword reads "X: a ..." and "X - a ...", a definition list without markup.
func (s clause) headword() Definition {
	if !slices.ContainsFunc(s.tokens, func(t Token) bool { return isGlossMark(t.In(s.text)) }) {
		return Definition{}
	}
	term := s.termAt(0)
	if term.empty() || term.article != bare || s.pointsOut(term) {
		return Definition{}
	}
	if mark := s.pastAside(term.end); isGlossMark(s.word(mark)) {
		return Definition{Term: term.TokenRange, Strength: s.gloss(s.phrase(term.TokenRange), mark+1) - 0.05}
	}
	return Definition{}
}

func isGlossMark(token string) bool {
	switch token {
	case ":", "-", "--", "---", "–", "—":
		return true
	}
	return false
}

// gloss scores the words from token at on as what a headword means. Lists also
// hold options and fields, which are mostly single plain words, explained by an
// instruction or as "the ..." of some particular thing.
func (s clause) gloss(headword string, at int) float64 {
	const everyday = 1e-5
	opener, from := s.lower(at), at
	indefinite := opener == "a" || opener == "an" || opener == "any"
	if indefinite || opener == "the" {
		from++
	} else if s.tag(at).IsVerb() || s.tag(at+1) == DT {
		return 0
	}
	strength := s.class(from)
	if strength == 0 || !s.saysEnough(from) {
		return 0
	}
	if from > at {
		strength = max(strength+0.1, 0.56)
	}
	small := countCapitals(headword) == 0
	switch plain := !strings.Contains(headword, " ") && (small || Frequency(strings.ToLower(headword)) > everyday); {
	case !plain:
		return strength
	case indefinite && countCapitals(s.word(at)) > 0, indefinite && !small:
		return strength - 0.15
	}
	return strength - 0.4
}
