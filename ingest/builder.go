package ingest

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A long block is cut at the first sentence end past sentenceCut bytes, failing
// that at a space past spaceCut, and failing that before it reaches maxBlock.
const (
	maxBlock    = 64 << 10
	spaceCut    = maxBlock - 4<<10
	sentenceCut = maxBlock - 16<<10
	letterCut   = maxBlock - 512
)

// nowhere is the source offset of text in a format without lines.
const nowhere = -1

const softHyphen = '\u00AD'

// builder turns what a format's reader finds into blocks. It alone cleans text
// and records spans and anchors, so every format does these the same way.
type builder struct {
	ctx    context.Context
	source string
	lines  locator
	blocks []Block
	// err is the first limit that was passed. Readers stop when they see it.
	err error

	elements
	page        int
	pageIsEmpty bool
	// written counts the bytes of all blocks, kept or not.
	written int
	// typewritten says that a monospaced font does not mean code here.
	typewritten, sawMonospace bool
	hasBrokenWords            bool

	text      []byte
	spans     []Span
	anchors   []Anchor
	blockKind Kind
	blockPage int
	// lastStyle is the style of the last character of text.
	lastStyle Style
	// spaced says that a space is due before the next character, and glued
	// that a soft hyphen cancels any such space.
	spaced, glued bool
	// broken says that the space which is due is a line's end after a hyphen. It
	// is written as a newline, for mendBrokenWords.
	broken bool
	// inStep is the source offset whose character needs no new anchor.
	inStep int
}

func newBuilder(ctx context.Context) *builder {
	return &builder{ctx: ctx, inStep: nowhere}
}

// setSource names the text that offsets refer to from now on.
func (b *builder) setSource(source string) {
	b.source, b.lines = source, newLocator(source)
}

// copy adds source[start:end] to the block.
func (b *builder) copy(start, end int) { b.writeAt(b.source[start:end], start) }

// write adds text that has no place in a source of lines.
func (b *builder) write(text string) { b.writeAt(text, nowhere) }

// substitute adds text that stands for the markup at a source offset.
func (b *builder) substitute(text string, at int) {
	for _, r := range text {
		b.writeAt(string(r), at)
	}
	b.inStep = nowhere
}

// space separates two words.
func (b *builder) space() { b.spaced = !b.glued }

// gap marks that something other than prose was left out.
func (b *builder) gap() {
	b.write(string(Gap))
	b.inStep = nowhere
}

func (b *builder) writeAt(text string, at int) {
	if b.hidden {
		return
	}
	for text != "" {
		size := 0
		if b.dueToEnd() {
			b.cut()
		} else {
			size = plainPrefix(text, sentenceCut-len(b.text))
		}
		if size > 0 {
			b.put(text[:size], at)
		} else {
			size = b.writeRune(text, at)
		}
		text = text[size:]
		if at != nowhere {
			at += size
		}
	}
}

// plainPrefix returns the length, at most limit, of the prefix that needs no
// cleaning: printable ASCII with single spaces inside it.
func plainPrefix(text string, limit int) int {
	text = text[:max(0, min(limit, len(text)))]
	end := 0
	for i := range len(text) {
		if c := text[i]; c > ' ' && c <= '~' {
			end = i + 1
		} else if c != ' ' || i == 0 || end != i {
			break
		}
	}
	return end
}

// writeRune cleans and adds the first character of text, and returns its size.
func (b *builder) writeRune(text string, at int) int {
	r, size := utf8.DecodeRuneInString(text)
	char := text[:size]
	switch {
	case r == '\n':
		b.broken = b.broken || !b.spaced && b.style != Code && endsInHyphen(b.text)
		b.space()
		b.inStep = nowhere
	case unicode.IsSpace(r) || unicode.IsControl(r):
		b.space()
		if size > 1 {
			b.inStep = nowhere
		}
	case r == softHyphen:
		b.glued = !b.spaced
		b.inStep = nowhere
	case unicode.Is(unicode.Cf, r):
		b.inStep = nowhere
	case r == utf8.RuneError || unicode.Is(unicode.Co, r):
		b.gap()
	case r == '\u2010' || r == '\u2011':
		b.substitute("-", at)
	case r >= 'ﬀ' && r <= 'ﬆ':
		b.substitute(norm.NFKC.String(char), at)
	default:
		b.putNormal(char, at)
	}
	return size
}

// putNormal adds one character and keeps the text in normal form C.
func (b *builder) putNormal(char string, at int) {
	if !norm.NFC.PropertiesString(char).BoundaryBefore() && len(b.text) > 0 && !b.spaced {
		b.text = norm.NFC.AppendString(b.text, char)
		b.inStep = nowhere
		return
	}
	normal := norm.NFC.String(char)
	b.put(normal, at)
	if normal != char {
		b.inStep = nowhere
	}
}

// put adds clean text, with the space, span and anchor that it calls for.
func (b *builder) put(text string, at int) {
	if b.style != b.lastStyle {
		b.endSpan()
	}
	if len(b.text) == 0 {
		b.blockKind, b.blockPage = b.kind, b.page
	} else if b.spaced {
		b.text = append(b.text, ' ')
		if b.broken && startsWord(text) {
			b.text[len(b.text)-1], b.hasBrokenWords = '\n', true
		}
		if b.inStep != nowhere {
			b.inStep++
		}
	}
	if b.style != b.lastStyle {
		b.spans = append(b.spans, Span{Start: len(b.text), Style: b.style})
		b.lastStyle = b.style
	}
	if at != nowhere && at != b.inStep {
		line, column := b.lines.locate(at)
		b.anchors = append(b.anchors, Anchor{Offset: len(b.text), Line: line, Column: column})
	}
	b.text = append(b.text, text...)
	b.spaced, b.glued, b.broken, b.pageIsEmpty, b.inStep = false, false, false, false, nowhere
	if at != nowhere {
		b.inStep = at + len(text)
	}
}

func (b *builder) endSpan() {
	if b.lastStyle != 0 {
		b.spans[len(b.spans)-1].End = len(b.text)
		b.lastStyle = 0
	}
}

// dueToEnd reports whether the block is long, or has run on to another page.
func (b *builder) dueToEnd() bool {
	return len(b.text) >= sentenceCut || len(b.text) > 0 && b.blockPage != b.page
}

// cut ends the block if this is a good enough place.
func (b *builder) cut() {
	size := len(b.text)
	if size >= letterCut || b.spaced && (size >= spaceCut || strings.IndexByte(".!?", b.text[size-1]) >= 0) {
		b.endBlock()
	}
}

// endBlock ends the current block, and keeps it if it holds any prose.
func (b *builder) endBlock() {
	if len(b.text) == 0 {
		return
	}
	b.endSpan()
	block := Block{
		Kind:    b.blockKind,
		Text:    string(b.text),
		Spans:   append([]Span(nil), b.spans...),
		Page:    b.blockPage,
		Anchors: append([]Anchor(nil), b.anchors...),
	}
	b.written += len(b.text)
	b.dropBlock()
	b.checkTime()

	block.replace(addresses(block.Text))
	if !block.hasProse() {
		return
	}
	if block.Kind == Definition && (len(b.blocks) == 0 || b.blocks[len(b.blocks)-1].Kind != DefinedTerm) {
		block.Kind = Paragraph
	}
	if len(b.blocks) == cap(b.blocks) {
		b.blocks = slices.Grow(b.blocks, len(b.blocks)) // append would copy a long list five times
	}
	b.blocks = append(b.blocks, block)
}

// dropBlock forgets the text of the current block.
func (b *builder) dropBlock() {
	b.text, b.spans, b.anchors = b.text[:0], b.spans[:0], b.anchors[:0]
	b.lastStyle, b.inStep = 0, nowhere
}

func (b *builder) checkTime() {
	if b.ctx.Err() != nil {
		b.fail(context.Cause(b.ctx))
	}
}

func (b *builder) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// document ends the last block and returns all of them.
func (b *builder) document() (*Document, error) {
	b.endBlock()
	if b.err != nil {
		return nil, b.err
	}
	if b.hasBrokenWords {
		mendBrokenWords(b.blocks)
	}
	return &Document{Blocks: b.blocks}, nil
}
