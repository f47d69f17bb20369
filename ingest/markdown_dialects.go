package ingest

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// What site generators add to Markdown is dealt with here: whole lines by
// blanking them before the parser sees them, the rest by inline parsers.

var (
	// containerLine opens or closes an admonition or a group of tabs.
	containerLine = regexp.MustCompile(`^(?::::|(?:> *)+\[![A-Za-z]+\][-+]?$|\[\[?_?(?:TOC|toc)_?\]\]?$)`)
	// admonitionLine opens one of MkDocs, whose indented body is prose and not code.
	admonitionLine = regexp.MustCompile(`^(?:!!!|\?\?\?\+?|===) +["a-z]`)
	moduleLine     = regexp.MustCompile(`^(?:import|export) `)
	// proseFence opens a directive of MyST that holds prose.
	proseFence  = regexp.MustCompile(`^\{(?:note|tip|hint|warning|important|caution|attention|danger|error|seealso|admonition)\}`)
	templateTag = regexp.MustCompile(`^\{(?:%-?|\{[<%]) *(end|/)?(?:highlight|code|codeblock|comment)\b`)
)

// maskMarkdown returns source with its front matter, fenced code, formulas and
// generators' directives blanked, and every offset as it was.
func maskMarkdown(source string, mdx bool) ([]byte, error) {
	masked := []byte(source)
	hiddenTo := frontMatterSize(source)
	blank(masked[:hiddenTo])
	afterBlank := true
	for l := range linesOf(source) {
		startsParagraph := afterBlank
		afterBlank = l.text == ""
		if l.text == "" || l.start < hiddenTo {
			continue
		}
		if markers := l.text[:len(l.text)-len(strings.TrimLeft(l.text, ">-+*0123456789.) \t"))]; strings.Count(markers, ">")+strings.Count(markers, " ")/2 > maxNesting && strings.ContainsAny(markers, ">-+*") {
			return nil, errTooDeep
		}
		switch first := l.text[0]; {
		case isLetter(first):
			if mdx && startsParagraph && l.indent == 0 && moduleLine.MatchString(l.text) {
				hiddenTo = moduleEnd(source, l)
			}
		case first == '`' || first == '~' || first == '$':
			hiddenTo = fenceEnd(source, l, masked)
		case first == '{' && templateTag.MatchString(l.text):
			hiddenTo = closingLine(source, l, func(text string) bool { return templateTag.MatchString(text) })
		case containerLine.MatchString(l.text):
			hiddenTo = l.end()
		case admonitionLine.MatchString(l.text):
			// As a list item, it takes in the lines that are indented under it.
			blank(masked[l.start:l.end()])
			copy(masked[l.start:], "-   \x00")
		}
		if hiddenTo > l.start {
			blank(masked[l.start:hiddenTo])
		}
	}
	return masked, nil
}

// fenceEnd returns the end of the code or formula that a line opens, or 0.
func fenceEnd(source string, l line, masked []byte) int {
	info := strings.TrimLeft(l.text, l.text[:1])
	fence := l.text[:len(l.text)-len(info)]
	switch {
	case fence == "$$" && !strings.Contains(info, "$"):
		return closingLine(source, l, func(text string) bool { return strings.Contains(text, "$$") })
	case len(fence) < 3 || fence[0] == '$' || strings.Contains(info, "`"):
		return 0
	}
	end := closingLine(source, l, func(text string) bool {
		return strings.HasPrefix(text, fence) && strings.Trim(text, fence[:1]) == ""
	})
	if end > 0 && proseFence.MatchString(info) {
		blank(masked[strings.LastIndexByte(source[:end], '\n'):end])
		return l.end()
	}
	return end
}

// closingLine returns the end of the first line after l that closes it, or 0.
func closingLine(source string, l line, closes func(string) bool) int {
	for next := range linesOf(source[l.end():]) {
		if closes(next.text) {
			return l.end() + next.end()
		}
	}
	return 0
}

// moduleEnd returns the end of the JavaScript that starts at l: a blank line outside brackets.
func moduleEnd(source string, l line) int {
	depth := 0
	for next := range linesOf(source[l.start:]) {
		for _, c := range []byte(next.text) {
			depth += strings.Count("([{", string(c)) - strings.Count(")]}", string(c))
		}
		if next.text == "" && depth <= 0 {
			return l.start + next.start
		}
	}
	return len(source)
}

var (
	kindGap     = ast.NewNodeKind("Gap")
	kindNothing = ast.NewNodeKind("Nothing")
)

// leftOut is a node for inline text that is not prose.
type leftOut struct {
	ast.BaseInline
	kind ast.NodeKind
}

func (n *leftOut) Kind() ast.NodeKind { return n.kind }
func (n *leftOut) Dump([]byte, int)   {}

// inlinePattern leaves out what a regular expression matches within a line.
type inlinePattern struct {
	trigger byte
	pattern *regexp.Regexp
	kind    ast.NodeKind
}

var inlinePatterns = []inlinePattern{
	// By pandoc's rule "$5 and $6" is no formula. \x60 is the backquote.
	{'$', regexp.MustCompile(`^(\$\$[^$]+\$\$|\$\x60[^$]+\x60\$|\$[^\s$](?:[^$\x60]*[^\s$\x60])?\$)(?:\D|$)`), kindGap},
	{'{', regexp.MustCompile(`^(\{\{.*?\}\}|\{%.*?%\})`), kindGap},
	{'{', regexp.MustCompile(`^(\{:? ?[#.][A-Za-z][^{}]*\}|\{:? ?[a-z]+=[^{}]*\})`), kindNothing},
	{'{', regexp.MustCompile("^(\\{[a-z:-]+\\})`"), kindNothing},
}

func (p inlinePattern) Trigger() []byte { return []byte{p.trigger} }

func (p inlinePattern) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	const longest = 500
	rest, _ := block.PeekLine()
	match := p.pattern.FindSubmatchIndex(rest[:min(len(rest), longest)])
	if match == nil {
		return nil
	}
	block.Advance(match[3])
	return &leftOut{kind: p.kind}
}

// jsx leaves out the expressions and the components' tags of MDX, and keeps their children.
type jsx struct{}

func (jsx) Trigger() []byte { return []byte("{<") }

func (jsx) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	const mostLines = 200
	rest, _ := block.PeekLine()
	closer, kind := byte('}'), kindGap
	if rest[0] == '<' {
		if name := bytes.TrimPrefix(rest[1:], []byte("/")); len(name) == 0 || !isLetter(name[0]) && name[0] != '>' {
			return nil
		}
		closer = '>'
	}
	line, position := block.Position()
	depth := 0
	for n := 0; rest != nil && n < mostLines; n++ {
		for i, c := range rest[:min(len(rest), maxBlock)] {
			depth += strings.Count("{", string(c)) - strings.Count("}", string(c))
			if c == closer && depth <= 0 {
				block.Advance(i + 1)
				return &leftOut{kind: kind}
			}
		}
		block.AdvanceLine()
		rest, _ = block.PeekLine()
	}
	block.SetPosition(line, position)
	return nil
}

// anyIndent lets a kind of block start at any depth: MDX has no indented code.
type anyIndent struct{ parser.BlockParser }

func (anyIndent) CanAcceptIndentedLine() bool { return true }
