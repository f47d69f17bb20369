package index

import (
	"slices"
	"sync"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// partSize is the bytes of text after which a document's next part starts.
// Parts let every core work on one large file, and a context cost one part.
const partSize = 64 << 10

// storedPart is the two values that hold a run of a document's blocks.
type storedPart struct {
	blocks, prints []byte
}

// part is a run of a document's blocks, ready to scan.
type part struct {
	// first is the number within the document of blocks[0].
	first  int
	blocks []ingest.Block
	// tags[i] are those of the tokens of blocks[i], or nil if they are outdated.
	tags [][]byte
}

func (x *Index) encodeDocument(document *ingest.Document) []storedPart {
	starts, size := []int{0}, 0
	for i, block := range document.Blocks {
		if size >= partSize && (block.Kind != ingest.Definition || size >= 2*partSize) {
			starts, size = append(starts, i), 0
		}
		size += len(block.Text) + 1
	}
	starts = append(starts, len(document.Blocks))
	parts := make([]storedPart, len(starts)-1)
	parallel.Each(len(parts), func(i int) {
		blocks := document.Blocks[starts[i]:starts[i+1]]
		parts[i] = storedPart{blocks: x.encodeBlocks(starts[i], blocks), prints: encodePrints(blocks)}
	})
	return parts
}

// encodeBlocks tags blocks and writes their text, layout and tags in runs of
// their own, which compress best. Offsets are not stored: tokenizing again is
// as quick as decoding them.
func (x *Index) encodeBlocks(first int, blocks []ingest.Block) []byte {
	buffers := bufferPool.Get().(*buffers)
	defer bufferPool.Put(buffers)
	text, layout := &buffers.text, &buffers.layout
	text.data, layout.data = text.data[:0], layout.data[:0]
	layout.number(taggingVersion)
	layout.number(first)
	layout.number(len(blocks))
	line := 0
	for _, block := range blocks {
		text.data = append(text.data, block.Text...)
		layout.number(len(block.Text))
		layout.number(int(block.Kind))
		layout.number(block.Page)
		layout.number(len(block.Spans))
		for _, span := range block.Spans {
			layout.number(span.Start)
			layout.number(span.End - span.Start)
			layout.number(int(span.Style))
		}
		layout.number(len(block.Anchors))
		offset := 0
		for _, anchor := range block.Anchors {
			layout.signed(int64(anchor.Offset - offset))
			layout.signed(int64(anchor.Line - line))
			layout.number(anchor.Column)
			offset, line = anchor.Offset, anchor.Line
		}
	}
	tagger := x.taggers.get()
	defer x.taggers.put(tagger)
	for _, block := range blocks {
		buffers.tokens = english.Tokenize(buffers.tokens[:0], block.Text)
		tagger.Tag(block.Text, buffers.tokens)
		layout.number(len(buffers.tokens))
		for _, token := range buffers.tokens {
			layout.data = append(layout.data, byte(token.Tag))
		}
	}
	var whole writer
	packed := compress(text.data)
	whole.number(len(packed))
	return slices.Concat(whole.data, packed, compress(layout.data))
}

// buffers are what encoding or decoding a part needs for a while.
type buffers struct {
	text, layout writer
	tokens       []english.Token
}

var bufferPool = sync.Pool{New: func() any { return new(buffers) }}

// readPart loads and decodes a part. Its tags lie in b.
func (x *Index) readPart(id ContentID, number int, b *buffers) (*part, error) {
	value, err := x.get(partKey(partPrefix, id, number))
	if err != nil {
		return nil, err
	}
	whole := reader{data: value}
	if b.text.data, err = decompress(b.text.data[:0], whole.raw(whole.length())); err != nil {
		return nil, err
	}
	if b.layout.data, err = decompress(b.layout.data[:0], whole.data); err != nil {
		return nil, err
	}
	r := &reader{data: b.layout.data}
	version := r.number()
	p := &part{first: r.number(), blocks: decodeBlocks(r, string(b.text.data))}
	p.tags = make([][]byte, len(p.blocks))
	for i := 0; i < len(p.tags) && version == taggingVersion; i++ {
		p.tags[i] = r.raw(r.length())
	}
	return p, r.err()
}

// tokensOf returns the tagged tokens of a block. They lie in b until the next call.
func (x *Index) tokensOf(p *part, block int, b *buffers) []english.Token {
	b.tokens = english.Tokenize(b.tokens[:0], p.blocks[block].Text)
	if len(b.tokens) != len(p.tags[block]) {
		tagger := x.taggers.get()
		defer x.taggers.put(tagger)
		tagger.Tag(p.blocks[block].Text, b.tokens)
		return b.tokens
	}
	for i, tag := range p.tags[block] {
		b.tokens[i].Tag = english.Tag(tag)
	}
	return b.tokens
}

func decodeBlocks(r *reader, text string) []ingest.Block {
	blocks := make([]ingest.Block, r.length())
	// One array serves the anchors of many blocks.
	var anchors []ingest.Anchor
	line := 0
	for i := range blocks {
		block := &blocks[i]
		size := r.below(len(text) + 1)
		block.Text, text = text[:size], text[size:]
		block.Kind, block.Page = ingest.Kind(r.number()), r.number()
		block.Spans = make([]ingest.Span, r.length())
		for j := range block.Spans {
			start := r.number()
			block.Spans[j] = ingest.Span{Start: start, End: start + r.number(), Style: ingest.Style(r.number())}
		}
		count, offset := r.length(), 0
		if count > len(anchors) {
			anchors = make([]ingest.Anchor, max(count, 2*(len(blocks)-i)))
		}
		block.Anchors, anchors = anchors[:count:count], anchors[count:]
		for j := range block.Anchors {
			offset += int(r.signed())
			line += int(r.signed())
			block.Anchors[j] = ingest.Anchor{Offset: offset, Line: line, Column: r.number()}
		}
	}
	return blocks
}
