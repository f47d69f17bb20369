package index

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Count brings the totals up to date with the files, doing work only for the
// documents that changed. The result is valid until the next Count or Checkpoint.
func (x *Index) Count(ctx context.Context) (*Counts, error) {
	x.counting.Lock()
	defer x.counting.Unlock()
	if x.totals == nil {
		loaded, err := x.loadCheckpoint()
		if errors.Is(err, ErrDamaged) {
			loaded, err = newTotals(), nil // the records can make it again
		}
		if err != nil {
			return nil, err
		}
		x.totals = loaded
	}
	contents, files := x.current()
	if err := x.reconcile(ctx, x.totals, contents); err != nil {
		x.totals = nil // they may hold half a document
		return nil, fmt.Errorf("count documents: %w", err)
	}
	return &Counts{totals: x.totals, catalog: x.newCatalog(x.totals, contents, files)}, nil
}

// step is one part to add to the totals, or to subtract.
type step struct {
	document *countedDocument
	part     int
	sign     int32
}

// reconcile makes t the totals of contents.
func (x *Index) reconcile(ctx context.Context, t *totals, contents []*content) error {
	for _, content := range contents {
		if err := x.loadPrints(content); err != nil {
			return err
		}
	}
	var subtractions, additions []step
	counted := make(map[ContentID]*countedDocument, len(contents))
	for i, leftOut := range leftOutBlocks(contents) {
		document := t.counted[contents[i].id]
		if document == nil || !slices.Equal(document.leftOut, leftOut) {
			document = &countedDocument{content: contents[i], leftOut: leftOut, postings: make([]postings, contents[i].parts)}
			additions = appendSteps(additions, document, 1)
		}
		counted[document.id] = document
	}
	for id, document := range t.counted {
		if counted[id] != document {
			subtractions = appendSteps(subtractions, document, -1)
		}
	}
	t.counted = counted
	return x.takeSteps(ctx, t, append(subtractions, additions...))
}

func appendSteps(steps []step, document *countedDocument, sign int32) []step {
	for number := range document.parts {
		steps = append(steps, step{document, number, sign})
	}
	return steps
}

// takeSteps scans parts on every core and sums them on this one.
func (x *Index) takeSteps(ctx context.Context, t *totals, steps []step) error {
	return parallel.InOrder(ctx, len(steps),
		func(i int) (scannedPart, error) { return x.scan(steps[i].document, steps[i].part) },
		func(i int, scanned scannedPart) error {
			defer foundPool.Put(scanned.found)
			taken := steps[i]
			held := t.addPart(scanned.part, scanned.found, taken.sign)
			if taken.sign > 0 {
				taken.document.postings[taken.part] = held
			}
			if taken.part == taken.document.parts-1 {
				t.endDocument(taken.sign)
			}
			return nil
		})
}

type scannedPart struct {
	*part
	found *candidate.Found
}

var foundPool = sync.Pool{New: func() any { return new(candidate.Found) }}

// scan finds the candidates in the counted blocks of one part.
func (x *Index) scan(document *countedDocument, number int) (scannedPart, error) {
	buffers := bufferPool.Get().(*buffers)
	defer bufferPool.Put(buffers)
	p, err := x.readPart(document.id, number, buffers)
	if err != nil {
		return scannedPart{}, err
	}
	scanner, found := x.scanners.get(), foundPool.Get().(*candidate.Found)
	defer x.scanners.put(scanner)
	scanner.Start(found)
	for i := range p.blocks {
		if document.counts(p.first + i) {
			scanner.Scan(i, &p.blocks[i], x.tokensOf(p, i, buffers))
		}
	}
	p.tags = nil // They go back to the pool.
	return scannedPart{p, found}, nil
}

func (d *countedDocument) counts(block int) bool {
	_, leftOut := slices.BinarySearch(d.leftOut, int32(block))
	return !leftOut
}
