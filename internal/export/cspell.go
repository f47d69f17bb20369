package export

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// cspellWord holds none of the characters that a word list reads as syntax.
var cspellWord = regexp.MustCompile(`\p{L}[\p{L}\p{M}]*(?:['’]\p{L}[\p{L}\p{M}]*)*`)

// writeCSpell writes a word a line, since cspell knows no phrases. It forbids a
// deprecated term that is one word, unless another term needs that word.
func writeCSpell(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	// Of the lines for one word the greatest wins: lower case over capitals, and
	// either over a ban.
	lines := map[string]string{}
	offer := func(prefix, word string) {
		lower := strings.ToLower(word)
		lines[lower] = max(lines[lower], prefix+word)
	}
	for _, e := range entries {
		for _, form := range withPlurals(e) {
			words := cspellWord.FindAllString(form, -1)
			if e.Status != entry.Deprecated {
				for _, word := range words {
					offer("", word)
				}
			} else if slices.Equal(words, []string{form}) && !english.ResemblesCommonWord(form) {
				offer("!", strings.ToLower(form))
			}
		}
	}
	for _, lower := range slices.Sorted(maps.Keys(lines)) {
		fmt.Fprintln(out, lines[lower])
	}
	return nil
}
