package candidate

import (
	"slices"
	"sort"
	"strings"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

// sentence is the one that a scanner is at, with each token's word and class.
type sentence struct {
	number  int32
	block   *ingest.Block
	spans   []ingest.Span
	tokens  []english.Token
	words   []*english.Word
	classes []english.Class
	// titled is set where capitals are a matter of style, as in a heading.
	titled bool
}

// noWord stands beyond a sentence's ends and for inline code.
var noWord = new(spelling)

func (s *sentence) at(i int) (*english.Word, english.Class, english.Tag) {
	if i < 0 || i >= len(s.tokens) {
		return &noWord.Word, english.Other, english.Stop
	}
	return s.words[i], s.classes[i], s.tokens[i].Tag
}

// read makes tokens the current sentence, and appends its words to s.found.
func (s *Scanner) read(number int, block *ingest.Block, tokens []english.Token) {
	start, end := int(tokens[0].Start), int(tokens[len(tokens)-1].End)
	current := &s.sentence
	*current = sentence{
		number: int32(number), block: block, spans: spansWithin(block.Spans, start, end),
		tokens: tokens, words: current.words[:0], classes: current.classes[:0],
	}
	shouted := english.IsShouted(block.Text[start:end])
	s.offsets = append(s.offsets[:0], int32(len(s.found.Words)))
	var capitalized, small int
	for i, token := range tokens {
		word := noWord
		switch {
		case len(current.spans) > 0 && current.inCode(token):
		case shouted:
			word = s.spelling(strings.ToLower(token.In(block.Text)))
		default:
			word = s.spelling(token.In(block.Text))
		}
		before, beforeClass, _ := current.at(i - 1)
		class := english.Classify(&word.Word, token.Tag, before, beforeClass)
		current.words, current.classes = append(current.words, &word.Word), append(current.classes, class)
		s.appendWords(word)
		s.offsets = append(s.offsets, int32(len(s.found.Words)))
		if word.Capitalized {
			capitalized++
		} else if class != english.Other && (class < english.Number || class == english.Verb) {
			small++
		}
	}
	current.titled = shouted || (capitalized > 1 && small == 0)
	s.edges = slices.Grow(s.edges[:0], len(tokens))[:len(tokens)]
	for i, class := range current.classes {
		s.edges[i] = tokenTraits{}
		if class != english.Other {
			s.edges[i] = current.traitsOf(i)
		}
	}
}

func (s *sentence) inCode(token english.Token) bool {
	return slices.ContainsFunc(spansWithin(s.spans, int(token.Start), int(token.End)),
		func(span ingest.Span) bool { return span.Style == ingest.Code })
}

// spansWithin returns the spans that overlap the bytes [start, end).
func spansWithin(spans []ingest.Span, start, end int) []ingest.Span {
	spans = spans[sort.Search(len(spans), func(i int) bool { return spans[i].End > start }):]
	return spans[:sort.Search(len(spans), func(i int) bool { return spans[i].Start >= end })]
}
