package ingest

import (
	"sort"
	"strings"
)

// passage is lines of a source read as one text, so that inline markup can span
// them even where they are not neighbours, as in a table's cell.
type passage struct {
	text  string
	lines []line
	// starts holds the offset in text of each line. It is nil where text is a
	// stretch of the source itself.
	starts []int
}

// passageOf joins lines, which are in the order of the source and at least one.
func passageOf(source string, lines []line) passage {
	p := passage{lines: lines}
	together := true
	for i := 1; i < len(lines) && together; i++ {
		together = strings.TrimSpace(source[lines[i-1].end():lines[i].start]) == ""
	}
	if together {
		p.text = source[lines[0].start:lines[len(lines)-1].end()]
		return p
	}
	var text strings.Builder
	for _, l := range lines {
		p.starts = append(p.starts, text.Len())
		text.WriteString(l.text)
		text.WriteByte('\n')
	}
	p.text = text.String()
	return p
}

// copy adds p.text[start:end] to the block.
func (p passage) copy(b *builder, start, end int) {
	if p.starts == nil {
		b.copy(p.lines[0].start+start, p.lines[0].start+end)
		return
	}
	for i := sort.SearchInts(p.starts, start+1) - 1; start < end; i++ {
		stop := min(end, p.starts[i]+len(p.lines[i].text)+1)
		b.writeAt(p.text[start:stop], p.lines[i].start+start-p.starts[i])
		start = stop
	}
}

// copyAs adds p.text[start:end] as the whole content of an element.
func (p passage) copyAs(b *builder, r role, start, end int) {
	b.open("", r)
	p.copy(b, start, end)
	b.close()
}
