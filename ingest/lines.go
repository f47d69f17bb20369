package ingest

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// locator turns byte offsets of a source into lines and columns. It walks from
// the offset that it was last asked for, since readers mostly move forward.
type locator struct {
	source               string
	offset, line, column int
}

func newLocator(source string) locator {
	return locator{source: source, line: 1, column: 1}
}

func (l *locator) locate(offset int) (line, column int) {
	if offset < l.offset {
		start := strings.LastIndexByte(l.source[:offset], '\n') + 1
		l.line -= strings.Count(l.source[start:l.offset], "\n")
		l.offset, l.column = start, 1
	}
	passed := l.source[l.offset:offset]
	if newlines := strings.Count(passed, "\n"); newlines > 0 {
		l.line += newlines
		l.column = 1
		passed = passed[strings.LastIndexByte(passed, '\n')+1:]
	}
	l.offset = offset
	l.column += utf8.RuneCountInString(passed)
	return l.line, l.column
}

// line is a line of a source, or a part of one, without surrounding space.
type line struct {
	text string
	// start is the source offset of text, and indent its column, from 0.
	start, indent int
}

const tabWidth = 8

func (l line) end() int { return l.start + len(l.text) }

// from returns what follows the first n bytes of the line.
func (l line) from(n int) line {
	rest := line{start: l.start + n, indent: l.indent + utf8.RuneCountInString(l.text[:n])}
	for ; n < len(l.text) && (l.text[n] == ' ' || l.text[n] == '\t' || l.text[n] == '\f'); n++ {
		if l.text[n] == '\t' {
			rest.indent += tabWidth - 1 - rest.indent%tabWidth
		}
		rest.start++
		rest.indent++
	}
	rest.text = l.text[n:]
	return rest
}

// linesOf yields every line of source, blank ones too.
func linesOf(source string) iter.Seq[line] {
	return func(yield func(line) bool) {
		start := 0
		for text := range strings.Lines(source) {
			if !yield(line{text: strings.TrimRight(text, " \t\n"), start: start}.from(0)) {
				return
			}
			start += len(text)
		}
	}
}

// paragraphsOf yields each run of lines that are not blank, in a slice that it reuses.
func paragraphsOf(source string) iter.Seq[[]line] {
	return func(yield func([]line) bool) {
		var run []line
		for l := range linesOf(source) {
			if l.text != "" {
				run = append(run, l)
				continue
			}
			if len(run) > 0 && !yield(run) {
				return
			}
			run = run[:0]
		}
		if len(run) > 0 {
			yield(run)
		}
	}
}

// isRule reports whether text is one punctuation mark repeated, as under a heading.
func isRule(text string) bool {
	return len(text) >= 2 && strings.IndexByte("=-~^\"'`#*+_.:<>", text[0]) >= 0 && strings.Trim(text, text[:1]) == ""
}
