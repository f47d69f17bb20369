package lint

import (
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/english"
)

// word is a word of a text, or one part of a compound.
type word struct {
	// key is the word as english.Key folds it.
	key        string
	start, end int
	// afterBreak is set if punctuation parts it from the word before.
	afterBreak bool
}

func joinsWords(r rune) bool { return english.IsHyphen(r) || r == '/' }

func wordsOf(text string) []word {
	var words []word
	previousEnd := 0
	for _, token := range english.Tokenize(nil, text) {
		end := int(token.Start)
		if english.IsPossessive(token.In(text)) {
			previousEnd = int(token.End)
			continue
		}
		for part := range strings.FieldsFuncSeq(token.In(text), joinsWords) {
			start := end + strings.Index(text[end:], part)
			end = start + len(part)
			if keys := english.KeyWords(part); len(keys) > 0 {
				between := text[previousEnd:start]
				words = append(words, word{keys[0], start, end, between != " " && strings.TrimFunc(between, joinsWords) != ""})
				previousEnd = end
			}
		}
	}
	return words
}
