package ingest

import (
	"sort"
	"strings"
	"unicode"
)

// edit puts other text in the place of a block's Text[start:end].
type edit struct {
	start, end int
	text       string
}

// replace applies edits, which are in order and apart, and moves the block's
// spans and anchors along.
func (b *Block) replace(edits []edit) {
	if len(edits) == 0 {
		return
	}
	var text strings.Builder
	var anchors []Anchor
	// kept[i] is where the text that precedes edits[i] starts afterwards.
	kept := make([]int, 0, len(edits)+1)
	from, next := 0, 0
	edits = append(edits, edit{start: len(b.Text), end: len(b.Text)})
	for _, e := range edits {
		kept = append(kept, text.Len())
		if at := b.Position(from); from > 0 && from < e.start && at.Line > 0 {
			anchors = append(anchors, Anchor{Offset: text.Len(), Line: at.Line, Column: at.Column})
		}
		for ; next < len(b.Anchors) && b.Anchors[next].Offset <= e.start; next++ {
			if anchor := b.Anchors[next]; anchor.Offset > from || from == 0 {
				anchor.Offset += text.Len() - from
				anchors = append(anchors, anchor)
			}
		}
		text.WriteString(b.Text[from:e.start])
		text.WriteString(e.text)
		from = e.end
	}

	moved := func(offset int) int {
		i := sort.Search(len(edits), func(i int) bool { return edits[i].start >= offset })
		if i == 0 {
			return offset
		}
		return kept[i] + max(0, offset-edits[i-1].end)
	}
	spans := b.Spans[:0]
	for _, span := range b.Spans {
		if span.Start, span.End = moved(span.Start), moved(span.End); span.Start < span.End {
			spans = append(spans, span)
		}
	}
	b.Text, b.Spans, b.Anchors = text.String(), spans, anchors
}

// hasProse reports whether the block has a letter outside its inline code.
func (b *Block) hasProse() bool {
	from := 0
	for _, span := range b.Spans {
		if span.Style == Code {
			if strings.ContainsFunc(b.Text[from:span.Start], unicode.IsLetter) {
				return true
			}
			from = span.End
		}
	}
	return strings.ContainsFunc(b.Text[from:], unicode.IsLetter)
}
