package ingest

import "strings"

// directive is how a reStructuredText directive is read.
type directive uint8

const (
	// describes is any directive that is not listed: its argument is a name or a
	// signature, and its body is prose.
	describes directive = iota
	holdsNoProse
	startsWithProse
	startsWithTitle
	startsWithVersion
	definesTerms
)

var directives = tableOf(map[directive]string{
	holdsNoProse: `code code-block sourcecode literalinclude parsed-literal highlight doctest testcode testoutput
		testsetup testcleanup ipython jupyter-execute productionlist math raw image include index toctree contents meta
		autosummary graphviz digraph graph mermaid uml plot tabularcolumns kernel-doc kernel-render sectionauthor
		moduleauthor codeauthor header footer availability`,
	startsWithProse:   "note warning tip hint important caution attention danger error seealso todo impl-detail",
	startsWithTitle:   "rubric topic sidebar admonition table list-table csv-table flat-table",
	startsWithVersion: "versionadded versionchanged versionremoved deprecated deprecated-removed",
	definesTerms:      "glossary",
})

// noIndent is the indent of a construct that is not open.
const noIndent = -1

// rstReader reads reStructuredText with Sphinx's additions. It keeps no tree:
// the indents of the few constructs that change how text is read are enough.
type rstReader struct {
	*builder
	// Lines indented more than hiddenAt are code or a comment, and those
	// indented more than glossaryAt belong to a glossary.
	hiddenAt, glossaryAt int
	// next is the role of the next paragraph.
	next role
	// columns holds where the columns of the open simple table start.
	columns []int
}

func readRST(b *builder) {
	r := rstReader{builder: b, hiddenAt: noIndent, glossaryAt: noIndent, next: asBlock}
	for run := range paragraphsOf(b.source) {
		for len(run) > 0 && b.err == nil {
			run = r.read(run)
		}
	}
}

// read takes one construct off a run of lines that are not blank, and returns the rest.
func (r *rstReader) read(run []line) []line {
	l := run[0]
	if r.hiddenAt != noIndent && l.indent > r.hiddenAt {
		return run[1:]
	}
	r.hiddenAt = noIndent
	if l.indent <= r.glossaryAt {
		r.glossaryAt = noIndent
	}
	switch {
	case l.text == "":
		return run[1:]
	case r.columns != nil || isTableBorder(l.text):
		return r.readSimpleTable(run)
	case l.text == ".." || strings.HasPrefix(l.text, ".. ") || strings.HasPrefix(l.text, "..\t"):
		return r.readExplicit(run)
	case l.text == "::":
		r.hiddenAt = l.indent
		return run[1:]
	case isRule(l.text):
		return run[1:]
	case strings.HasPrefix(l.text, ">>>"):
		return nil
	case strings.HasPrefix(l.text, "+-") && strings.HasSuffix(l.text, "+"):
		return r.readGridTable(run)
	case len(run) > 1 && isRule(run[1].text) && run[1].text != "::" && run[1].text != "..":
		r.writeBlock(asHeading, run[:1])
		return run[2:]
	}
	if size := max(bulletSize(l.text), fieldNameSize(l.text), optionSize(l.text)); size > 0 {
		r.next, run[0] = asListItem, l.from(size)
		if l.text[0] == ':' || l.text[0] == '-' && size > 1 {
			return r.writeHanging(run, l.indent)
		}
		return run
	}
	if l.text == "|" || strings.HasPrefix(l.text, "| ") {
		run[0] = l.from(1)
		return r.writeHanging(run, l.indent)
	}
	return r.readParagraph(run)
}

func (r *rstReader) readParagraph(run []line) []line {
	l, size := run[0], 1
	for size < len(run) && run[size].indent == l.indent && !startsItem(run[size-1], run[size]) {
		size++
	}
	indentedNext := size < len(run) && run[size].indent > l.indent
	switch {
	case indentedNext && r.glossaryAt != noIndent, indentedNext && size == 1 && r.next != asListItem && isHeadword(l.text):
		for _, term := range run[:size] {
			term.text, _, _ = strings.Cut(term.text, " : ")
			r.writeBlock(asDefinedTerm, []line{term})
		}
		r.next = asDefinition
		return run[size:]
	case indentedNext && !strings.HasSuffix(run[size-1].text, ":"):
		return r.writeHanging(run, l.indent-1)
	case l.indent > 0 && r.next == asBlock && isIndentedCode(run[:size]):
		return run[size:]
	}
	r.writeParagraph(run[:size])
	return run[size:]
}

// startsItem reports whether next starts a list that lacks the blank line before it.
func startsItem(l, next line) bool {
	return !isLetter(next.text[0]) && (bulletSize(next.text) > 0 && !leadsOn(l.text) || strings.HasPrefix(next.text, ".. "))
}

func isHeadword(text string) bool {
	const mostWords = 8
	return strings.Count(text, " ") < mostWords && !leadsOn(text) && !strings.HasSuffix(text, "::")
}

// writeHanging adds as one paragraph the first line and those after it that are
// indented more than indent.
func (r *rstReader) writeHanging(run []line, indent int) []line {
	size := 1
	for size < len(run) && run[size].indent > indent && !startsItem(run[size-1], run[size]) {
		size++
	}
	r.writeParagraph(run[:size])
	return run[size:]
}

// writeParagraph adds a paragraph, which may announce a literal block.
func (r *rstReader) writeParagraph(lines []line) {
	if last := &lines[len(lines)-1]; strings.HasSuffix(last.text, "::") {
		r.hiddenAt = last.indent
		last.text = strings.TrimSuffix(last.text[:len(last.text)-1], " :")
	}
	r.writeBlock(r.next, lines)
}

func (r *rstReader) writeBlock(as role, lines []line) {
	r.open("", as)
	writeRSTInline(r.builder, passageOf(r.source, lines))
	r.close()
	r.next = asBlock
}

// readExplicit reads what starts with two dots: a directive, a footnote, or
// something without prose, such as a comment or a link's target.
func (r *rstReader) readExplicit(run []line) []line {
	indent, l := run[0].indent, run[0].from(len(".."))
	if label := strings.IndexByte(l.text, ']'); label > 0 && l.text[0] == '[' {
		run[0] = l.from(label + 1)
		return r.writeHanging(run, indent)
	}
	name, _, isDirective := strings.Cut(l.text, "::")
	kind := directives[strings.ToLower(strings.TrimSpace(name))]
	if !isDirective || kind == holdsNoProse || strings.ContainsAny(strings.TrimSpace(name), " |") {
		r.hiddenAt = indent
		return run[1:]
	}
	run[0] = l.from(len(name) + len("::"))
	switch kind {
	case startsWithVersion:
		run[0] = run[0].from(len(firstWord(run[0].text)))
		fallthrough
	case startsWithProse:
		if run[0].text == "" {
			return run[1:]
		}
		return r.writeHanging(run, indent)
	case startsWithTitle:
		r.writeBlock(asHeading, run[:1])
	case definesTerms:
		r.glossaryAt = indent
	}
	size := 1
	for size < len(run) && run[size].indent > indent && (kind != definesTerms || run[size].text[0] == ':') {
		size++
	}
	return run[size:]
}

// fieldNameSize returns the size of a field's name, such as ":param size:", or 0.
func fieldNameSize(text string) int {
	if text[0] != ':' {
		return 0
	}
	end := strings.IndexAny(text[1:], ":`") + len("::")
	if end < len(":a:") || text[end-1] != ':' || end < len(text) && text[end] != ' ' && text[end] != '\t' {
		return 0
	}
	return end
}

// optionSize returns the size of the options that start a line of an option list, or 0.
func optionSize(text string) int {
	if name := strings.TrimLeft(text, "-"); name == text || name == "" || !isLetter(name[0]) {
		return 0
	}
	if end := strings.Index(text, "  "); end > 0 {
		return end
	}
	if strings.Count(text, " ") < 4 {
		return len(text)
	}
	return 0
}
