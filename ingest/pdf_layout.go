package ingest

import (
	"math"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/ingest/internal/pdftext"
)

// layout puts the lines of a PDF together again as headings, paragraphs and cells.
type layout struct {
	*builder
	lines []printedLine
	faces map[*pdftext.Font]face
	// bodySize is the usual size of font, and leading the usual step from line to line, in sizes.
	bodySize, leading float64
}

func newLayout(b *builder, lines []printedLine, faces map[*pdftext.Font]face) layout {
	y := layout{builder: b, lines: lines, faces: faces, bodySize: bodySize(lines), leading: 1.2}
	var steps []float64
	for i := 1; i < len(lines); i++ {
		l, next := &lines[i-1], &lines[i]
		if step := (l.Baseline - next.Baseline) / l.Size; step > 0.8 && step < 3 && !l.code && startsLower(next.text) {
			steps = append(steps, step)
		}
	}
	if slices.Sort(steps); len(steps) > 0 {
		y.leading = steps[len(steps)/2]
	}
	return y
}

// bodySize returns the size of font of the median word of prose.
func bodySize(lines []printedLine) float64 {
	var sizes []float64
	for i := range lines {
		if !lines[i].code {
			for range 1 + len(lines[i].Words)/4 {
				sizes = append(sizes, lines[i].Size)
			}
		}
	}
	if slices.Sort(sizes); len(sizes) == 0 {
		return 0
	}
	return sizes[len(sizes)/2]
}

// measureMargins gives each line of a page the right end of the longest near it in its column.
func measureMargins(page []printedLine) {
	const near = 5
	for i := range page {
		l := &page[i]
		l.margin = l.right()
		for j := max(0, i-near); j < min(len(page), i+near+1); j++ {
			if other := &page[j]; !other.code && math.Abs(other.left()-l.left()) < 3*l.Size && other.Size < 1.1*l.Size {
				l.margin = max(l.margin, other.right())
			}
		}
	}
}

func sameSize(a, b *printedLine) bool { return math.Abs(a.Size-b.Size) <= 0.06*a.Size }

func (y layout) write() {
	// citing is the size of the heading of the bibliography that is being passed over.
	var citing float64
	taken := make([]bool, len(y.lines))
	for first := range y.lines {
		if taken[first] || y.err != nil {
			continue
		}
		var block []*printedLine
		for i := first; i >= 0; i = y.following(i, taken) {
			block, taken[i] = append(block, &y.lines[i]), true
		}
		as := y.roleOf(block)
		if l := block[0]; as == asHeading && l.Size > citing-0.5 || len(block) == 1 && inCapitals(l.text) && l.Size >= citing {
			if citing = 0; bibliographyHeading.MatchString(l.text) {
				citing = l.Size
			}
		}
		if citing == 0 && (len(block) > 1 || !block[0].code) {
			y.writeBlock(as, block)
		}
	}
}

// following returns the line that carries on the block of line i, or -1.
func (y layout) following(i int, taken []bool) int {
	const farthest = 80 // lines of footnotes, figures and tables that may interrupt a sentence
	l := &y.lines[i]
	if i+1 < len(y.lines) && !taken[i+1] && y.continues(l, &y.lines[i+1]) {
		return i + 1
	}
	if l.code || l.bold || endsSentence(l.text) || l.right() < l.margin-2*l.Size || !l.isLong() {
		return -1
	}
	for j := i + 1; j < min(len(y.lines), i+farthest); j++ {
		next, before := &y.lines[j], &y.lines[j-1]
		if taken[j] || next.code || !sameSize(l, next) {
			continue
		}
		if next.page == l.page && next.Baseline < l.Baseline && next.left() < l.right() && next.right() > l.left() && next.isLong() {
			break // The column goes on below, so it was not the column's end that broke the sentence.
		}
		if startsLower(next.text) && (next.isLong() || endsSentence(next.text)) && y.continues(l, next) && !y.continues(before, next) {
			return j
		}
	}
	return -1
}

// continues reports whether next is the line after l in one block.
func (y layout) continues(l, next *printedLine) bool {
	step := (l.Baseline - next.Baseline) / l.Size
	below := l.page == next.page && step > 0.5
	switch {
	case l.page == next.page && math.Abs(step) <= 0.5 && next.left() >= l.right()-l.Size:
		// A raised or lowered sign parts a line in two.
		return next.left() < l.right()+1.5*l.Size
	case bulletSize(next.text) > 0 && !leadsOn(l.text) || below && step > 1.25*y.leading:
		return false
	case l.code && next.code:
		return false
	case !sameSize(l, next) && (math.Abs(l.Size-next.Size) > 0.2*l.Size || l.bold || !y.hasCode(l) && !y.hasCode(next)):
		return false
	case strings.HasSuffix(l.text, "-") && len(l.text) > 1 && isWordByte(l.text[len(l.text)-2]):
		return below || startsLower(next.text)
	case l.bold != next.bold && !l.code && !next.code && !startsLower(next.text):
		return false
	case !below && (endsSentence(l.text) || next.code):
		return false
	case l.bold && next.bold && l.Size > 1.1*y.bodySize || leadsOn(l.text) && !next.code:
		return true
	case y.hasCells(l) || next.left() > l.left()+l.Size/2 && endsSentence(l.text):
		return false
	}
	firstWord := next.Words[0]
	filled := l.right()+l.Size+(firstWord.Right-firstWord.Left) >= l.margin
	// Among short lines the longest is not filled: it is one of a list.
	return filled && (l.isLong() || startsLower(next.text) && len(l.Words) > 2)
}

// hasCode reports whether a line has code, which is often set smaller than the prose around it.
func (y layout) hasCode(l *printedLine) bool {
	return !l.code && slices.ContainsFunc(l.Words, func(w pdftext.Word) bool {
		return y.faces[w.Font].role != asInline && y.faces[w.Font].role != asEmphasis
	})
}

// isLong reports whether a line is as long as those of a narrow column of prose.
func (l *printedLine) isLong() bool { return l.right()-l.left() > 15*l.Size }

// startsCell reports whether a word stands so far from the one before that it is in another cell.
func (l *printedLine) startsCell(i int) bool {
	if i == 0 || l.Turned {
		return false
	}
	space := func(i int) float64 { return l.Words[i].Left - l.Words[i-1].Right }
	// Justified lines have wide spaces too, but all alike.
	alike := i > 1 && math.Abs(space(i)-space(i-1)) < 0.1*l.Size || i+1 < len(l.Words) && math.Abs(space(i)-space(i+1)) < 0.1*l.Size
	return space(i) > 2*l.Size || space(i) > 0.95*l.Size && !alike && !endsSentence(l.Words[i-1].Text)
}

// hasCells reports whether a line is a row of a table, and not an item with its label.
func (y layout) hasCells(l *printedLine) bool {
	for i := len(l.Words) - 1; i > 0 && i > len(l.Words)-5; i-- {
		if l.startsCell(i) {
			return true
		}
	}
	return false
}

func (y layout) roleOf(block []*printedLine) role {
	const longestHeading = 3 // lines
	first, last := block[0], block[len(block)-1]
	switch {
	case len(block) <= longestHeading && !first.code && (first.Size > 1.15*y.bodySize || first.bold && last.bold && !endsSentence(last.text)):
		return asHeading
	case bulletSize(first.text) > 0:
		return asListItem
	case y.hasCells(first):
		return asTableCell
	}
	return asBlock
}

func (y layout) writeBlock(as role, block []*printedLine) {
	y.startPage(block[0].page)
	y.open("", as)
	for n, l := range block {
		y.page = l.page
		for i, word := range l.Words {
			if n == 0 && i == 0 && as == asListItem {
				word.Text = word.Text[min(len(word.Text), bulletSize(l.text)):]
			}
			if word.Text == "" {
				continue
			}
			if i > 0 {
				y.space()
			}
			if l.startsCell(i) {
				y.endBlock()
			}
			style := y.faces[word.Font].role
			if as == asHeading && style == asEmphasis {
				style = asInline
			}
			y.open("", style)
			y.builder.write(word.Text)
			y.close()
		}
		if n+1 == len(block) || !breaksAddress(l.Words[len(l.Words)-1].Text, block[n+1].Words[0].Text) {
			y.builder.write("\n")
		}
	}
	y.close()
}
