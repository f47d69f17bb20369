package ingest

import (
	"strings"

	"golang.org/x/net/html"
)

var htmlRoles = tableOf(map[role]string{
	asBlock: `html body main article section div p blockquote ul ol dl table thead tbody tfoot tr caption figure
		figcaption details summary header footer aside address center fieldset legend form hr hgroup`,
	asHeading:     "h1 h2 h3 h4 h5 h6",
	asListItem:    "li",
	asTableCell:   "td th",
	asDefinedTerm: "dt",
	asDefinition:  "dd",
	asEmphasis:    "em i strong b",
	asDefined:     "dfn",
	asCode:        "code tt kbd samp var",
	asGap:         "math svg img button select textarea input object iframe video audio canvas",
	asNothing:     "script style template noscript del s strike rt rp",
	asHiddenBlock: "title pre xmp listing nav menu dialog search noframes",
})

// htmlClassRoles holds the classes, ids and ARIA roles by which documentation
// generators mark what the tag alone does not tell.
var htmlClassRoles = tableOf(map[role]string{
	asHiddenBlock: `navigation nav navbar navheader navfooter nav-panel menu breadcrumb breadcrumbs toc toctree-wrapper
		doc-toc shortcontents sphinxsidebar related footer banner contentinfo search pagination sig indextable
		programlisting screen synopsis sourcecode admonition-title`,
	asGap:          "math katex mathjax mwe-math-element",
	asNothing:      "headerlink hash-link copiable-link footnote-reference footnote-ref mw-editsection sr-only skip-link",
	asDefined:      "firstterm",
	asGlossaryLink: "glossterm std-term",
	asCode:         "literal",
})

var (
	voidTags = wordSet("area base br col embed hr img input link meta param source track wbr")
	// siblingTags may be left open, until the next of their group begins.
	siblingTags = map[string]string{"li": "li", "dt": "dd", "dd": "dd", "td": "td", "th": "td", "tr": "tr", "p": "p"}
)

func readHTML(b *builder) { writeHTML(b, 0, len(b.source)) }

// writeHTML adds the HTML in source[start:end]. It follows tokens and builds no
// tree, because only tokens can be traced to their place in the source.
func writeHTML(b *builder, start, end int) {
	tokens := html.NewTokenizer(strings.NewReader(b.source[start:end]))
	for b.err == nil {
		kind := tokens.Next()
		size := len(tokens.Raw())
		switch kind {
		case html.ErrorToken:
			return
		case html.TextToken:
			writeEscaped(b, start, start+size)
		case html.StartTagToken:
			openTag(b, tokens, false)
		case html.SelfClosingTagToken:
			tokens.NextIsNotRawText()
			openTag(b, tokens, true)
		case html.EndTagToken:
			name, _ := tokens.TagName()
			if !b.closeNamed(string(name)) && htmlRoles[string(name)].block && !b.hidden {
				b.endBlock()
			}
		}
		start += size
	}
}

func openTag(b *builder, tokens *html.Tokenizer, selfClosing bool) {
	tag, more := tokens.TagName()
	name := string(tag)
	r := htmlRoles[name]
	if r.block {
		closeImplied(b, name)
	}
	if (name == "header" || name == "footer") && b.depthOf("article") < 0 && b.depthOf("section") < 0 && b.depthOf("main") < 0 {
		r = asHiddenBlock
	}
	for more && !b.hidden && name != "body" && name != "html" {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		r = applyAttribute(r, string(key), value)
	}
	switch {
	case name == "br":
		b.space()
	case r == asInline && b.depthOf(name) < 0:
		// Old pages leave thousands of these open; they need no place on the stack.
	default:
		b.open(name, r)
		if selfClosing || voidTags[name] {
			b.close()
		}
	}
}

func applyAttribute(r role, key string, value []byte) role {
	switch key {
	case "hidden":
		r.hidden = true
	case "class", "role":
		for class := range strings.FieldsSeq(strings.ToLower(string(value))) {
			if marked, ok := htmlClassRoles[class]; ok && (r.block || !marked.block) {
				r.hidden, r.silent, r.style = r.hidden || marked.hidden, marked.silent, max(r.style, marked.style)
			}
		}
	}
	return r
}

// closeImplied ends the elements whose end tags HTML lets an author omit before a block.
func closeImplied(b *builder, name string) {
	for depth := len(b.stack) - 1; depth >= 0; depth-- {
		open := b.stack[depth]
		group, optional := siblingTags[open.name]
		switch {
		case optional && (group == "p" || group == siblingTags[name] || group == "td" && name == "tr"):
			b.closeTo(depth)
		case open.role.block:
			return
		}
	}
}

// writeEscaped adds source[start:end], which may hold character references.
func writeEscaped(b *builder, start, end int) {
	const longestReference = 34
	for start < end && !b.hidden {
		plain := strings.IndexByte(b.source[start:end], '&')
		if plain < 0 {
			b.copy(start, end)
			return
		}
		b.copy(start, start+plain)
		start += plain
		stop := start + 1
		for stop < min(end, start+longestReference) && (isLetter(b.source[stop]) || isDigit(b.source[stop]) || b.source[stop] == '#') {
			stop++
		}
		if stop < end && b.source[stop] == ';' {
			stop++
		}
		reference := b.source[start:stop]
		switch text := html.UnescapeString(reference); {
		case text != reference:
			b.substitute(text, start)
		case len(reference) > 2 && strings.HasSuffix(reference, ";"):
			b.gap()
		default:
			b.copy(start, stop)
		}
		start = stop
	}
}
