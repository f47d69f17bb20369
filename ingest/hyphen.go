package ingest

import (
	"iter"
	"strings"
	"unicode"

	"github.com/bootstrapd/bootstrapd/internal/english"
)

// brokenWord is the two halves of a word that has a hyphen at a line's end.
type brokenWord struct {
	first, second string
}

func endsInHyphen(text []byte) bool {
	return len(text) > 1 && text[len(text)-1] == '-' && isWordByte(text[len(text)-2])
}

// breakAt returns the word broken by the "-\n" whose newline is text[at].
func breakAt(text string, at int) brokenWord {
	first, second := text[:at-1], text[at+1:]
	return brokenWord{
		first[len(strings.TrimRightFunc(first, unicode.IsLetter)):],
		second[:len(second)-len(strings.TrimLeftFunc(second, unicode.IsLetter))],
	}
}

func (w brokenWord) closed() string     { return strings.ToLower(w.first + w.second) }
func (w brokenWord) hyphenated() string { return strings.ToLower(w.first + "-" + w.second) }

// mendBrokenWords removes the newline that the builder leaves after a hyphen at
// a line's end, and the hyphen too unless it belongs to the word.
func mendBrokenWords(blocks []Block) {
	uses := map[string]int{}
	for i := range blocks {
		for at := range newlinesIn(blocks[i].Text) {
			word := breakAt(blocks[i].Text, at)
			uses[word.closed()], uses[word.hyphenated()] = 0, 0
		}
	}
	countUses(blocks, uses)
	for i := range blocks {
		var edits []edit
		for at := range newlinesIn(blocks[i].Text) {
			switch word := breakAt(blocks[i].Text, at); {
			case english.IsConjunction(word.second) && uses[word.closed()] == 0:
				edits = append(edits, edit{at, at + 1, " "})
			case word.keepsHyphen(uses):
				edits = append(edits, edit{at, at + 1, ""})
			default:
				edits = append(edits, edit{at - 1, at + 1, ""})
			}
		}
		blocks[i].replace(edits)
	}
}

func newlinesIn(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at++ {
			distance := strings.IndexByte(text[at:], '\n')
			if at += distance; distance < 0 || !yield(at) {
				return
			}
		}
	}
}

// countUses counts the keys of uses, which are words and hyphenated pairs in
// lower case, where the blocks have them unbroken.
func countUses(blocks []Block, uses map[string]int) {
	count := func(word string) {
		if n, wanted := uses[word]; wanted {
			uses[word] = n + 1
		}
	}
	for i := range blocks {
		text := strings.ToLower(blocks[i].Text)
		start, pairStart := 0, -1
		for at := 0; at <= len(text); at++ {
			if at < len(text) && isWordByte(text[at]) {
				continue
			}
			count(text[start:at])
			if pairStart >= 0 {
				count(text[pairStart:at])
			}
			if pairStart = -1; at < len(text) && text[at] == '-' {
				pairStart = start
			}
			start = at + 1
		}
	}
}

// keepsHyphen follows the document's own spelling and, failing that, English.
func (w brokenWord) keepsHyphen(uses map[string]int) bool {
	if w.first == "" || w.second == "" { // A digit is next to it.
		return true
	}
	if closed, hyphenated := uses[w.closed()], uses[w.hyphenated()]; closed+hyphenated > 0 {
		return hyphenated > closed
	}
	if len(w.first) < 2 || len(w.second) < 2 || inCapitals(w.first) != inCapitals(w.second) || isUpper(w.second[0]) && !inCapitals(w.second) {
		return true
	}
	return english.IsCompound(strings.ToLower(w.first), strings.ToLower(w.second))
}
