// Package features turns counts into measures of how much a candidate is like a
// term. Values come in columns, with a row for each candidate asked about.
package features

import (
	"math"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Options say what to compare the documents with.
type Options struct {
	// Reference is the general language. Nil means built-in English.
	Reference *Reference
}

// Corpus holds the statistics that the measures share. It is valid for as long
// as its counts are, and safe for concurrent use.
type Corpus struct {
	counts    *index.Counts
	catalog   *index.Catalog
	reference *Reference
	words     []wordStatistics
	nesting   []nesting
}

// New gathers the shared statistics of counts.
func New(counts *index.Counts, options Options) *Corpus {
	c := &Corpus{counts: counts, catalog: counts.Catalog(), reference: options.Reference}
	tasks := []func(){c.gatherNesting, c.gatherWords}
	parallel.Each(len(tasks), func(i int) { tasks[i]() })
	return c
}

type wordStatistics struct {
	frequency, documents float32
	// share is the word's probability in the reference.
	share        float32
	logWeirdness float32
}

func (c *Corpus) gatherWords() {
	c.words = make([]wordStatistics, c.counts.WordLimit())
	total := float64(c.catalog.Words())
	for word := range c.words {
		text, frequency, documents := c.counts.Word(index.Word(word))
		if frequency == 0 {
			continue
		}
		share := c.reference.share(text)
		c.words[word] = wordStatistics{
			frequency: float32(frequency), documents: float32(documents), share: float32(share),
			logWeirdness: float32(math.Log(float64(frequency) / total / share)),
		}
	}
}

// tally sums over a set of candidates.
type tally struct {
	candidates, frequency uint32
}

func (t *tally) add(other tally) {
	t.candidates += other.candidates
	t.frequency += other.frequency
}

// nesting describes the longer candidates that hold a phrase.
type nesting struct {
	// holders are all of them, one that holds it twice counted twice, and
	// starters those that start with it.
	holders, starters tally
	// left and right are those that are one word longer on that side.
	left, right extensions
}

type extensions struct {
	candidates, mostFrequent uint32
}

func (e *extensions) add(own tally) {
	e.candidates += own.candidates
	e.mostFrequent = max(e.mostFrequent, own.frequency)
}

// gatherNesting takes one pass from long phrases to short ones: whatever holds
// a phrase either starts with it, or holds it with one more word on its left.
func (c *Corpus) gatherNesting() {
	c.nesting = make([]nesting, c.catalog.Limit())
	for phrase := index.Candidate(len(c.nesting) - 1); phrase > 0; phrase-- {
		n := &c.nesting[phrase]
		n.holders.add(n.starters)
		if c.catalog.Length(phrase) == 1 {
			continue
		}
		frequency := uint32(c.catalog.Frequency(phrase))
		own := tally{candidates: min(frequency, 1), frequency: frequency}
		prefix, suffix := c.catalog.Shortened(phrase)
		c.nesting[prefix].starters.add(own)
		c.nesting[prefix].starters.add(n.starters)
		c.nesting[prefix].right.add(own)
		c.nesting[suffix].holders.add(own)
		c.nesting[suffix].holders.add(n.holders)
		c.nesting[suffix].left.add(own)
	}
}
