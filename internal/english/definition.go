package english

import (
	"regexp"
	"strings"
)

// Definition marks a term that a sentence defines.
type Definition struct {
	Term TokenRange
	// Strength, from 0 to 1, grows with the chance that the sentence says what
	// the term is. From about 0.5 it more likely does than not.
	Strength float64
	// LeansBack is set when the sentence only names what the one before it
	// describes, as "This is called X" does.
	LeansBack bool
}

// leastStrength leaves out what no markup could make a definition.
const leastStrength = 0.3

// Definitions finds the terms that a tagged sentence defines: as the subject
// of "X is a ..." or "X refers to ...", as the name in "... is called X", by an
// aside, as in "X, a ... that ...", or as the headword of "X: a ...".
func Definitions(text string, sentence []Token) []Definition {
	s := clause{text, sentence}
	if s.word(len(sentence)-1) == "?" {
		return nil
	}
	var found []Definition
	keep := func(d Definition) {
		if d.Strength >= leastStrength {
			d.Strength = min(d.Strength, 1)
			found = append(found, d)
		}
	}
	keep(s.statement(0))
	keep(s.headword())
	for i, token := range sentence {
		switch token.In(text) {
		case ":", ";":
			keep(s.statement(i + 1).weakened(0.1))
		case ",":
			if s.isOpener(i) {
				keep(s.statement(i + 1).weakened(0.1))
			}
			keep(s.apposition(i))
		case "(", "--", "---", "—", "–":
			keep(s.apposition(i))
		case "that":
			if i == 1 && (s.word(0) == "Note" || s.word(0) == "Recall" || s.word(0) == "Remember") {
				keep(s.statement(i + 1).weakened(0.15))
			}
		case "called", "termed", "known", "referred", "dubbed":
			keep(s.naming(i))
		}
	}
	return found
}

// PointsBack reports whether a sentence opens with a word such as "this",
// which needs the sentence before it.
func PointsBack(sentence string) bool {
	first, _, _ := strings.Cut(sentence, " ")
	return backPointers[strings.ToLower(first)]
}

// LeansOn reports whether a sentence needs what follows it, or breaks off.
func LeansOn(sentence string) bool {
	last := sentence[strings.LastIndexByte(sentence, ' ')+1:]
	return strings.HasSuffix(last, ":") || IsStopWord(last) || forwardPointer.MatchString(sentence)
}

// GoesOnToExplain reports whether the rest of a sentence, after a term, says what that is.
func GoesOnToExplain(rest string) bool { return explanation.MatchString(rest) }

var explanation = regexp.MustCompile(`^(, which|, that is|,? i\.e\.|:| that| to refer to| to mean) .{20}`)

var forwardPointer = regexp.MustCompile(`\b(the following|as follows|next section|(described|shown|listed|like) below)\b`)

var backPointers = wordSet(`this these such it they that those`)

func (d Definition) weakened(by float64) Definition {
	d.Strength -= by
	return d
}

// isOpener reports whether the comma at i closes a short opening such as
// "In statistics," or "Formally,", which sets no condition on what follows.
func (s clause) isOpener(comma int) bool {
	const longestOpener = 6
	if comma == 1 {
		return s.tag(0) == RB && !conditionalOpeners[s.lower(0)]
	}
	if comma > longestOpener || !scopeOpeners[s.word(0)] {
		return false
	}
	for i := 1; i < comma; i++ {
		if !s.isWord(i) || conditionalOpeners[s.word(i)] {
			return false
		}
	}
	return true
}

var (
	scopeOpeners       = wordSet(`In Within Under Simply Put Broadly Generally Roughly Strictly Loosely By At For`)
	conditionalOpeners = wordSet(`otherwise here then currently now instead also case cases example instance default
		addition particular contrast however unfortunately`)
)
