package export

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// otherInitial heads the terms that start with a digit or in another script.
const otherInitial = '#'

// SortKey orders terms as a printed glossary would: ignoring case, accents and
// leading punctuation, with those that start outside A to Z first.
// It starts with the initial that a term is filed under.
func SortKey(term string) string {
	key := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '-':
			return ' '
		}
		return unicode.ToUpper(r)
	}, norm.NFD.String(oneLine(term)))
	key = strings.TrimLeftFunc(key, func(r rune) bool { return !isAlphanumeric(r) })
	if key == "" || key[0] < 'A' || key[0] > 'Z' {
		return string(otherInitial) + key
	}
	return key
}
