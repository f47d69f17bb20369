package ingest

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	markdownParser = newMarkdownParser(parser.DefaultBlockParsers())
	// MDX has neither indented code nor blocks of HTML.
	mdxParser = newMarkdownParser([]util.PrioritizedValue{
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(anyIndent{parser.NewParagraphParser()}, 1000),
	}, util.Prioritized(jsx{}, 350))
)

func newMarkdownParser(blocks []util.PrioritizedValue, inlines ...util.PrioritizedValue) parser.Parser {
	for i, pattern := range inlinePatterns {
		inlines = append(inlines, util.Prioritized(pattern, 150+i))
	}
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(blocks...),
			parser.WithInlineParsers(append(inlines, parser.DefaultInlineParsers()...)...),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		)),
		goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList, extension.DefinitionList, extension.Footnote),
	).Parser()
}

var markdownRoles = map[ast.NodeKind]role{
	ast.KindParagraph:                asBlock,
	ast.KindBlockquote:               asBlock,
	kindGap:                          asGap,
	ast.KindTextBlock:                asBlock,
	ast.KindHeading:                  asHeading,
	ast.KindListItem:                 asListItem,
	ast.KindEmphasis:                 asEmphasis,
	ast.KindCodeSpan:                 asCode,
	ast.KindAutoLink:                 asGap,
	ast.KindImage:                    asGap,
	extast.KindTableCell:             asTableCell,
	extast.KindDefinitionTerm:        asDefinedTerm,
	extast.KindDefinitionDescription: asDefinition,
	extast.KindStrikethrough:         asNothing,
}

func readMarkdown(b *builder) { readMarkdownWith(b, markdownParser, false) }
func readMDX(b *builder)      { readMarkdownWith(b, mdxParser, true) }

// readMarkdownWith parses a long file in sections, because a tree takes some
// twenty times the memory of its text.
func readMarkdownWith(b *builder, p parser.Parser, mdx bool) {
	masked, err := maskMarkdown(b.source, mdx)
	b.fail(err)
	// The lines and columns are still those of the source as it was.
	b.source = string(masked)
	for start := 0; start < len(masked) && b.err == nil; {
		end := sectionEnd(b.source, start)
		markdownSection{b, start}.write(p.Parse(text.NewReader(masked[start:end])))
		b.checkTime()
		start = end
	}
}

// sectionEnd returns the start of a paragraph that is not indented, a megabyte or so after start.
func sectionEnd(source string, start int) int {
	const sectionSize = 1 << 20
	for end := start + sectionSize; end < len(source); {
		distance := strings.Index(source[end:], "\n\n")
		if end += distance + len("\n\n"); distance < 0 || end == len(source) {
			break
		}
		if !isSpace(source[end]) {
			return end
		}
	}
	return len(source)
}

// markdownSection writes the tree of the part of a source that starts at base.
type markdownSection struct {
	*builder
	base int
}

func (s markdownSection) write(node ast.Node) {
	if r, ok := markdownRoles[node.Kind()]; ok {
		defer s.closeTo(len(s.stack))
		s.open("", r)
	}
	switch node := node.(type) {
	case *ast.Text:
		s.writeText(node)
	case *ast.RawHTML:
		writeHTML(s.builder, s.base+node.Segments.At(0).Start, s.base+node.Segments.At(node.Segments.Len()-1).Stop)
	case *ast.HTMLBlock:
		lines := node.Lines()
		end := lines.At(lines.Len() - 1).Stop
		if node.HasClosure() {
			end = node.ClosureLine.Stop
		}
		writeHTML(s.builder, s.base+lines.At(0).Start, s.base+end)
		s.endBlock()
	}
	for child := node.FirstChild(); child != nil && s.err == nil; child = child.NextSibling() {
		s.write(child)
	}
}

func (s markdownSection) writeText(node *ast.Text) {
	start, end := s.base+node.Segment.Start, s.base+node.Segment.Stop
	if node.IsRaw() {
		s.copy(start, end)
		return
	}
	for i := start; i+1 < end; i++ {
		if s.source[i] == '\\' && !isWordByte(s.source[i+1]) {
			writeEscaped(s.builder, start, i)
			s.copy(i+1, i+2)
			i++
			start = i + 1
		}
	}
	writeEscaped(s.builder, start, end)
	if node.SoftLineBreak() || node.HardLineBreak() {
		s.builder.write("\n")
	}
}

// frontMatterSize returns the size of the YAML or TOML that opens source, or 0.
func frontMatterSize(source string) int {
	fence := ""
	for l := range linesOf(source) {
		switch {
		case fence == "" && l.text == "":
		case fence == "" && (l.text == "---" || l.text == "+++"):
			fence = l.text
			if next, _, _ := strings.Cut(strings.TrimSpace(source[l.end():]), "\n"); !strings.ContainsAny(next, ":=#[") {
				return 0
			}
		case fence == "":
			return 0
		case l.indent == 0 && (l.text == fence || l.text == "..."):
			return l.end()
		}
	}
	return 0
}

// blank overwrites text with spaces, so that what follows keeps its offsets.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
