package evidence

import (
	"strings"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// longestSide is the most bytes quoted on either side of a use. Text without
// full stops would otherwise be quoted by the page.
const longestSide = 400

const ellipsis = "…"

// quote returns the sentence of a use.
func quote(use index.Use) entry.Quote {
	text := use.Block.Text
	return quoteBetween(text[use.SentenceStart:use.Start], use, text[use.End:use.SentenceEnd])
}

// quoteBetween returns a use with the given text around it. The quote shares
// no memory with the document, which it outlives.
func quoteBetween(before string, use index.Use, after string) entry.Quote {
	if len(before) > longestSide {
		_, kept, _ := strings.Cut(before[len(before)-longestSide:], " ")
		before = ellipsis + " " + kept
	}
	if len(after) > longestSide {
		after = after[:max(strings.LastIndexByte(after[:longestSide], ' '), 0)] + " " + ellipsis
	}
	before, after = showGaps(before), showGaps(after)
	text := strings.Clone(before + written(use) + after)
	end := len(text) - len(after)
	position := use.Block.Position(use.Start)
	return entry.Quote{
		Text: text, Before: text[:len(before)], Match: text[len(before):end], After: text[end:],
		Path: use.Path, Line: position.Line, Page: position.Page,
	}
}

func showGaps(text string) string {
	return strings.ReplaceAll(text, string(ingest.Gap), "["+ellipsis+"]")
}

func written(use index.Use) string { return use.Block.Text[use.Start:use.End] }

func sentenceOf(use index.Use) string { return use.Block.Text[use.SentenceStart:use.SentenceEnd] }

// styleOf returns the style of the span that is just the use, or 0.
func styleOf(use index.Use) ingest.Style {
	for _, span := range use.Block.Spans {
		if span.Start == use.Start && span.End == use.End {
			return span.Style
		}
	}
	return 0
}
