// Package ingest finds the files of a folder tree, follows their changes, and
// reads each as blocks of prose whose positions lead back to the source.
package ingest

import (
	"sort"
	"unicode/utf8"
)

// Document is the prose of one file, in reading order.
type Document struct {
	Blocks []Block
}

// Gap stands in a block's text where something that is not prose was taken
// out, such as a URL or a formula, so that its neighbours never join up.
const Gap = '\uFFFC'

// Block is a stretch of prose that no phrase runs out of.
type Block struct {
	Kind Kind
	// Text is valid UTF-8 in normal form C, with single spaces and no control
	// characters, ligatures or soft hyphens.
	Text string
	// Spans are ordered by Start and do not overlap.
	Spans []Span
	// Page is the page or slide, from 1, or 0 in a format that has none.
	Page int
	// Anchors are ordered by Offset. A format without lines has none.
	Anchors []Anchor
}

// Kind is the part that a block plays in its document.
type Kind uint8

// The kinds of block. Stores hold these numbers, so new ones go at the end.
const (
	Paragraph Kind = iota
	Heading
	ListItem
	TableCell
	// DefinedTerm is the headword of a definition list.
	DefinedTerm
	// Definition is the first block that explains the DefinedTerm before it.
	Definition
)

// Span marks the bytes Text[Start:End] of a block.
type Span struct {
	Start, End int
	Style      Style
}

// Style is what an author's markup says about a span.
type Style uint8

// The styles of span. Stores hold these numbers, so new ones go at the end.
const (
	// Emphasis is italic or bold text.
	Emphasis Style = iota + 1
	// Defined is text marked as a term that is being introduced, such as HTML's dfn.
	Defined
	// Code is inline code. It stays readable in a context and makes no terms.
	Code
	// GlossaryLink is text marked as a term that is defined in another place.
	GlossaryLink
)

// Anchor ties a byte offset of a block's text to the source. Text and source
// run in step, character for character, until the next anchor.
type Anchor struct {
	Offset int
	// Line and Column count from 1; Column counts characters.
	Line, Column int
}

// Position is a place in a source file. A field that the format lacks is 0.
type Position struct {
	Line, Column, Page int
}

// Position returns the place in the source of the byte at offset in b.Text.
func (b *Block) Position(offset int) Position {
	next := sort.Search(len(b.Anchors), func(i int) bool { return b.Anchors[i].Offset > offset })
	if next == 0 {
		return Position{Page: b.Page}
	}
	anchor := b.Anchors[next-1]
	column := anchor.Column + utf8.RuneCountInString(b.Text[anchor.Offset:offset])
	return Position{Line: anchor.Line, Column: column, Page: b.Page}
}
