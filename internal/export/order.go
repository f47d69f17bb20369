package export

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// Alphabetize sorts entries as a printed glossary would: ignoring case, accents
// and leading punctuation, with terms that start outside A to Z first.
func Alphabetize(entries []entry.Entry) {
	keys := make(map[string]string, len(entries))
	for _, e := range entries {
		keys[e.Term] = SortKey(e.Term)
	}
	slices.SortFunc(entries, func(a, b entry.Entry) int {
		return cmp.Or(cmp.Compare(keys[a.Term], keys[b.Term]), cmp.Compare(a.Term, b.Term), cmp.Compare(a.ID, b.ID))
	})
}

// otherInitial heads the terms that start with a digit or in another script.
const otherInitial = '#'

// SortKey orders terms as Alphabetize does. It starts with the initial that a term is filed under.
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
