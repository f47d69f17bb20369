package ingest

import (
	"cmp"
	"fmt"
)

// maxNesting is how deep markup may nest.
const maxNesting = 1000

var errTooDeep = fmt.Errorf("too deeply nested: its markup goes more than %d levels down", maxNesting)

// role is what an element of markup means for the text inside it. The zero role
// is an inline element that means nothing.
type role struct {
	// block elements end a phrase where they start and end.
	block bool
	// kind, unless it is Paragraph, overrides that of the enclosing element.
	kind  Kind
	style Style
	// hidden elements hold no prose. Inline ones leave a Gap, unless silent.
	hidden, silent bool
}

var (
	asInline       = role{}
	asEmphasis     = role{style: Emphasis}
	asDefined      = role{style: Defined}
	asGlossaryLink = role{style: GlossaryLink}
	asCode         = role{style: Code}
	asGap          = role{hidden: true}
	asNothing      = role{hidden: true, silent: true}
	asBlock        = role{block: true}
	asHeading      = role{block: true, kind: Heading}
	asListItem     = role{block: true, kind: ListItem}
	asTableCell    = role{block: true, kind: TableCell}
	asDefinedTerm  = role{block: true, kind: DefinedTerm}
	asDefinition   = role{block: true, kind: Definition}
	asHiddenBlock  = role{block: true, hidden: true}
)

// and returns the role of an element that has both, where inner's kind prevails.
func (r role) and(inner role) role {
	return role{
		block:  r.block || inner.block,
		kind:   cmp.Or(inner.kind, r.kind),
		style:  max(r.style, inner.style),
		hidden: r.hidden || inner.hidden,
		silent: r.silent || inner.silent,
	}
}

// inline returns the role without its effect on blocks.
func (r role) inline() role {
	r.block, r.kind = false, Paragraph
	return r
}

// setting is the combined effect of all open elements.
type setting struct {
	kind   Kind
	style  Style
	hidden bool
}

func (s setting) with(r role) setting {
	return setting{cmp.Or(r.kind, s.kind), max(s.style, r.style), s.hidden || r.hidden}
}

// elements is the stack of open elements.
type elements struct {
	setting
	stack []element
}

type element struct {
	name  string
	role  role
	outer setting
}

// open starts an element. Every open needs its close, or a closeNamed.
func (b *builder) open(name string, r role) {
	if len(b.stack) >= maxNesting {
		b.fail(errTooDeep)
	}
	if r.block && !b.hidden {
		b.endBlock()
	} else if r.hidden && !r.silent {
		b.gap()
	}
	b.stack = append(b.stack, element{name, r, b.setting})
	b.setting = b.with(r)
}

// amend adds to the role of the innermost element of that name, in a format that
// gives an element's properties as its first children.
func (b *builder) amend(name string, r role) {
	if depth := b.depthOf(name); depth >= 0 {
		for i := depth + 1; i < len(b.stack); i++ {
			b.stack[i].outer = b.stack[i].outer.with(r)
		}
		b.setting = b.with(r)
	}
}

// parent returns the innermost open element, or the zero element.
func (b *builder) parent() element {
	if len(b.stack) == 0 {
		return element{}
	}
	return b.stack[len(b.stack)-1]
}

// close ends the innermost element.
func (b *builder) close() { b.closeTo(len(b.stack) - 1) }

// closeTo ends elements until only depth of them are open.
func (b *builder) closeTo(depth int) {
	for len(b.stack) > max(depth, 0) {
		last := b.stack[len(b.stack)-1]
		b.stack, b.setting = b.stack[:len(b.stack)-1], last.outer
		if last.role.block && !b.hidden {
			b.endBlock()
		}
	}
}

// closeNamed ends the innermost element of that name and any left open in it.
// It reports whether there was one.
func (b *builder) closeNamed(name string) bool {
	depth := b.depthOf(name)
	if depth >= 0 {
		b.closeTo(depth)
	}
	return depth >= 0
}

// depthOf returns how many elements enclose the innermost of that name, or -1.
func (b *builder) depthOf(name string) int {
	depth := len(b.stack) - 1
	for depth >= 0 && b.stack[depth].name != name {
		depth--
	}
	return depth
}
