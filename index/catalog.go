package index

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Catalog is the candidates as they stood at one Count. It never changes, and
// is safe for concurrent use.
type Catalog struct {
	names
	index       *Index
	trie        *trie
	listings    []listing
	formTallies []formTally

	abbreviations         []Abbreviation
	wordCount, candidates int
	fingerprint           string
	documentCount         int
	// documents are ordered by path.
	documents func() []placedDocument
}

type listing struct {
	frequency, documents, lastForm int32
}

// placedDocument is a counted content with the files that hold it, by path.
type placedDocument struct {
	*countedDocument
	files []File
}

func (x *Index) newCatalog(t *totals, contents []*content, files []File) *Catalog {
	c := &Catalog{
		names: t.names, index: x, trie: t.trie, listings: make([]listing, len(t.phrases)),
		formTallies: slices.Clone(t.formTallies), wordCount: t.wordCount,
		fingerprint: x.fingerprint(contents), documentCount: len(contents),
	}
	parallel.Ranges(len(t.tallies), func(from, to int) {
		for i := from; i < to; i++ {
			counts := &t.tallies[i]
			c.listings[i] = listing{counts.frequency, counts.documents, counts.lastForm}
		}
	})
	for range c.All() {
		c.candidates++
	}
	for pair, frequency := range t.links {
		c.abbreviations = append(c.abbreviations, Abbreviation{pair.short, pair.long, int(frequency)})
	}
	slices.SortFunc(c.abbreviations, func(a, b Abbreviation) int {
		if a.Short != b.Short {
			return c.Compare(a.Short, b.Short)
		}
		return c.Compare(a.Long, b.Long)
	})
	counted := t.counted
	c.documents = sync.OnceValue(func() []placedDocument { return placeDocuments(counted, files) })
	return c
}

func placeDocuments(counted map[ContentID]*countedDocument, files []File) []placedDocument {
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	documents, places := make([]placedDocument, 0, len(counted)), make(map[ContentID]int, len(counted))
	for i, file := range files {
		if place, copied := places[file.Content]; copied {
			documents[place].files = append(documents[place].files, file)
			continue
		}
		places[file.Content] = len(documents)
		documents = append(documents, placedDocument{counted[file.Content], files[i : i+1 : i+1]})
	}
	return documents
}

// Fingerprint is what the index's was when these counts were taken.
func (c *Catalog) Fingerprint() string { return c.fingerprint }

// Documents returns the number of documents. Identical copies count once.
func (c *Catalog) Documents() int { return c.documentCount }

// Words returns the number of words counted.
func (c *Catalog) Words() int { return c.wordCount }

// Candidates returns the number of candidates.
func (c *Catalog) Candidates() int { return c.candidates }

// Limit returns a number above that of every Candidate. Not each number below
// it is a candidate: those that are not have a frequency of 0.
func (c *Catalog) Limit() int { return len(c.listings) }

// All yields every candidate, in no meaningful order.
func (c *Catalog) All() iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		for i := range c.listings {
			if c.listings[i].frequency > 0 && !yield(Candidate(i)) {
				return
			}
		}
	}
}

// Find returns the candidate with the given key.
func (c *Catalog) Find(key string) (Candidate, bool) {
	found := c.trie.find(key)
	if int(found) >= len(c.listings) || c.listings[found].frequency == 0 {
		return root, false
	}
	return found, true
}

// Key returns a candidate's identity: its words, with case, hyphens, plurals
// and British spelling folded.
func (c *Catalog) Key(of Candidate) string {
	var buffer [96]byte
	return string(c.AppendKey(buffer[:0], of))
}

// AppendKey appends a candidate's key to dst.
func (c *Catalog) AppendKey(dst []byte, of Candidate) []byte { return c.appendKey(dst, of) }

// Compare orders two candidates by key.
func (c *Catalog) Compare(a, b Candidate) int {
	var left, right [96]byte
	return bytes.Compare(c.appendKey(left[:0], a), c.appendKey(right[:0], b))
}

// Hash returns a hash of a candidate's key, for drawing samples.
func (c *Catalog) Hash(of Candidate) uint64 { return c.phrases[of].hash }

// Length returns the number of words in a candidate's key.
func (c *Catalog) Length(of Candidate) int { return int(c.phrases[of].length) }

// Head returns the last word of a candidate's key.
func (c *Catalog) Head(of Candidate) Word { return c.phrases[of].last }

// Shortened returns the phrase without its last word and without its first.
// Either may be no candidate, and for a single word both have length 0. Both
// have lower numbers than the phrase.
func (c *Catalog) Shortened(of Candidate) (prefix, suffix Candidate) {
	return c.phrases[of].prefix, c.phrases[of].suffix
}

// Frequency returns how often a candidate occurs.
func (c *Catalog) Frequency(of Candidate) int { return int(c.listings[of].frequency) }

// Form is one way in which the documents write a candidate.
type Form struct {
	Text      string
	Frequency int
}

// Form returns a candidate as the documents most often write it.
func (c *Catalog) Form(of Candidate) string {
	if only := c.listings[of].lastForm; c.forms[only].next == 0 {
		return string(c.formText(only))
	}
	return c.Forms(of)[0].Text
}

// Forms returns each way in which a candidate is written: that of Form, then
// the rest by falling frequency. Capitals are judged within running sentences,
// where they are the term's own and not those of a heading or a sentence's start.
func (c *Catalog) Forms(of Candidate) []Form {
	type written struct {
		Form
		running, inAnyCase int
	}
	var all []written
	for number := c.listings[of].lastForm; number != 0; number = c.forms[number].next {
		if counts := c.formTallies[number]; counts.frequency > 0 {
			all = append(all, written{Form: Form{string(c.formText(number)), int(counts.frequency)}, running: int(counts.running)})
		}
	}
	if len(all) == 0 {
		return nil
	}
	for i := range all {
		for _, other := range all {
			if strings.EqualFold(all[i].Text, other.Text) {
				all[i].inAnyCase += other.Frequency
			}
		}
	}
	// Small letters sort after capitals, and a singular before its plural.
	byUse := func(a, b written) int {
		return cmp.Or(b.Frequency-a.Frequency, len(a.Text)-len(b.Text), cmp.Compare(b.Text, a.Text))
	}
	preferred := slices.MinFunc(all, func(a, b written) int {
		return cmp.Or(b.inAnyCase-a.inAnyCase, len(a.Text)-len(b.Text), b.running-a.running, byUse(a, b))
	})
	slices.SortFunc(all, byUse)
	forms := append(make([]Form, 0, len(all)), preferred.Form)
	for _, other := range all {
		if other.Text != preferred.Text {
			forms = append(forms, other.Form)
		}
	}
	return forms
}

// Abbreviation is a short form that documents define as standing for a long one.
type Abbreviation struct {
	Short, Long Candidate
	// Frequency is how often they so define it.
	Frequency int
}

// Abbreviations returns every such pair, ordered by the keys of Short and Long.
func (c *Catalog) Abbreviations() []Abbreviation { return slices.Clone(c.abbreviations) }
