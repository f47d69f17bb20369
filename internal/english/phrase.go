package english

import (
	"iter"
	"strings"
)

// measuring are the nouns that count or portion out what follows "of": a number
// of lines is no line number, nor a set of rules always a rule set.
var measuring = map[string]bool{
	"amount": true, "block": true, "case": true, "copy": true, "couple": true, "end": true,
	"form": true, "group": true, "kind": true, "line": true, "list": true, "lot": true,
	"number": true, "order": true, "pair": true, "part": true, "piece": true, "point": true,
	"series": true, "set": true, "sort": true, "unit": true,
}

// Compound returns the key that says "x analysis" for the key "analysis of x".
func Compound(key string) (string, bool) {
	head, modifier, found := strings.Cut(key, " of ")
	if !found || measuring[head] || strings.Contains(modifier, " of ") {
		return "", false
	}
	return modifier + " " + head, true
}

// Closed returns a phrase with its hyphens taken out, as "nonlinear model" for
// "non-linear model", if it has any. A hyphen between digits means something.
func Closed(phrase string) (string, bool) {
	if !strings.ContainsFunc(phrase, IsHyphen) {
		return "", false
	}
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	closed := ""
	for part := range strings.FieldsFuncSeq(phrase, IsHyphen) {
		if closed != "" && isDigit(closed[len(closed)-1]) && isDigit(part[0]) {
			return "", false
		}
		closed += part
	}
	return closed, true
}

// Broader yields the shorter keys that share a key's head, the longest first.
// The head of "mean rate of flow" is "rate".
func Broader(key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		phrase, _, more := strings.Cut(key, " of ")
		if !more {
			_, phrase, more = strings.Cut(key, " ")
		}
		for more && yield(phrase) {
			_, phrase, more = strings.Cut(phrase, " ")
		}
	}
}
