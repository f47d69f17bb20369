package ingest

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

var markdownParser = goldmark.New(goldmark.WithExtensions(
	extension.Table, extension.Strikethrough, extension.TaskList, extension.DefinitionList, extension.Footnote,
)).Parser()

var markdownRoles = map[ast.NodeKind]role{
	ast.KindParagraph:                asBlock,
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

func readMarkdown(b *builder) {
	masked := []byte(b.source)
	blank(masked[:frontMatterSize(b.source)])
	writeMarkdown(b, markdownParser.Parse(text.NewReader(masked)))
}

func writeMarkdown(b *builder, node ast.Node) {
	if r, ok := markdownRoles[node.Kind()]; ok {
		defer b.closeTo(len(b.stack))
		b.open("", r)
	}
	switch node := node.(type) {
	case *ast.Text:
		writeMarkdownText(b, node)
	case *ast.RawHTML:
		writeHTML(b, node.Segments.At(0).Start, node.Segments.At(node.Segments.Len()-1).Stop)
	case *ast.HTMLBlock:
		lines := node.Lines()
		end := lines.At(lines.Len() - 1).Stop
		if node.HasClosure() {
			end = node.ClosureLine.Stop
		}
		writeHTML(b, lines.At(0).Start, end)
		b.endBlock()
	}
	for child := node.FirstChild(); child != nil && b.err == nil; child = child.NextSibling() {
		writeMarkdown(b, child)
	}
}

func writeMarkdownText(b *builder, node *ast.Text) {
	start, end := node.Segment.Start, node.Segment.Stop
	if node.IsRaw() {
		b.copy(start, end)
		return
	}
	for i := start; i+1 < end; i++ {
		if b.source[i] == '\\' && !isWordByte(b.source[i+1]) {
			writeEscaped(b, start, i)
			b.copy(i+1, i+2)
			i++
			start = i + 1
		}
	}
	writeEscaped(b, start, end)
	if node.SoftLineBreak() || node.HardLineBreak() {
		b.write("\n")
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
