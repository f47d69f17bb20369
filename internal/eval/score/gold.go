// Package score judges a ranked list of terms against a gold list.
//
// Terms match by a key of its own, simpler than the one that groups
// candidates, so that a change to the product cannot move the yardstick.
package score

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Key returns what a term is matched by: its runs of letters and digits, with
// case and regular plurals folded away, joined by spaces.
func Key(term string) string {
	folded := cases.Fold().String(norm.NFKC.String(term))
	words := strings.FieldsFunc(folded, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	for i, word := range words {
		words[i] = withoutPlural(word)
	}
	return strings.Join(words, " ")
}

func withoutPlural(word string) string {
	stem, ok := strings.CutSuffix(word, "s")
	if !ok {
		return word
	}
	length := utf8.RuneCountInString(word)
	switch {
	case length >= 5 && strings.HasSuffix(word, "ies"):
		return strings.TrimSuffix(word, "ies") + "y"
	case endsInAny(word, "sses", "xes", "ches", "shes"):
		return strings.TrimSuffix(word, "es")
	case length >= 4 && !endsInAny(stem, "s", "i", "u"):
		return stem
	}
	return word
}

func endsInAny(word string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}

// Gold is the set of the keys of the right terms.
type Gold map[string]bool

// NewGold returns the gold list of the terms. One without a letter or digit is left out.
func NewGold(terms []string) Gold {
	gold := make(Gold, len(terms))
	for _, term := range terms {
		if key := Key(term); key != "" {
			gold[key] = true
		}
	}
	return gold
}

// Has reports whether a term, as written, is in the gold list.
func (g Gold) Has(term string) bool { return g[Key(term)] }

// Judge marks a list of terms, best first. A repeated key counts once.
func (g Gold) Judge(terms []string) List {
	keys := make([]string, len(terms))
	parallel.Ranges(len(terms), func(from, to int) {
		for i := from; i < to; i++ {
			keys[i] = Key(terms[i])
		}
	})
	return g.JudgeKeys(slices.Values(keys), len(keys))
}

// JudgeKeys is Judge for the terms' keys, and ends the list at most entries.
func (g Gold) JudgeKeys(keys iter.Seq[string], most int) List {
	list, seen := List{Gold: len(g)}, make(map[string]bool, most)
	for key := range keys {
		if len(list.Hits) == most {
			break
		}
		if key != "" && !seen[key] {
			seen[key] = true
			list.Hits = append(list.Hits, g[key])
		}
	}
	return list
}
