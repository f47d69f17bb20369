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

// spelledWord is a word to a spell checker. It holds none of the characters that
// a word list reads as syntax.
var spelledWord = regexp.MustCompile(`\p{L}[\p{L}\p{M}]*(?:['’]\p{L}[\p{L}\p{M}]*)*`)

// writeCSpell writes a word a line, since cspell knows no phrases. It forbids a
// deprecated term that is one word, unless another term needs that word.
func writeCSpell(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	// Of the lines for one word the greatest wins: lower case over capitals, and
	// either over a ban.
	lines := map[string]string{}
	offer := func(prefix, phrase string) {
		for _, word := range spelledWord.FindAllString(phrase, -1) {
			lower := strings.ToLower(word)
			lines[lower] = max(lines[lower], prefix+word)
		}
	}
	for _, e := range entries {
		offer("", replacement(e))
		for _, form := range withPlurals(e) {
			if e.Status != entry.Deprecated {
				offer("", form)
			} else if spelledWord.FindString(form) == form && !english.ResemblesCommonWord(form) {
				offer("!", strings.ToLower(form))
			}
		}
	}
	for _, lower := range slices.Sorted(maps.Keys(lines)) {
		fmt.Fprintln(out, lines[lower])
	}
	return nil
}
