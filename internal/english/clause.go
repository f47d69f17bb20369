package english

import "strings"

// clause is a tagged sentence with its text. Its methods take any position:
// outside the sentence there is no word, and the tag is Stop.
type clause struct {
	text   string
	tokens []Token
}

func (s clause) word(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.tokens[i].In(s.text)
}

func (s clause) lower(i int) string { return strings.ToLower(s.word(i)) }

func (s clause) tag(i int) Tag {
	if i < 0 || i >= len(s.tokens) {
		return Stop
	}
	return s.tokens[i].Tag
}

func (s clause) phrase(r TokenRange) string {
	if r.From < 0 || r.From >= r.To {
		return ""
	}
	return s.text[s.tokens[r.From].Start:s.tokens[r.To-1].End]
}

func (s clause) isWord(i int) bool { return strings.ContainsFunc(s.word(i), isWordRune) }

func (s clause) isStopWord(i int) bool { return IsStopWord(s.lower(i)) }

// isQuote reports whether token i is a quotation mark, or a mark that plain
// text uses for emphasis.
func (s clause) isQuote(i int) bool {
	switch s.word(i) {
	case `"`, "'", "“", "”", "‘", "’", "*", "`":
		return true
	}
	return false
}
