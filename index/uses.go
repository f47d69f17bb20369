package index

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/dgraph-io/badger/v4"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Use is one place where a document uses a phrase.
type Use struct {
	// Key indexes the keys that were asked for.
	Key int
	// Path is the first of the paths that hold the document.
	Path string
	// Previous and Next are the blocks beside Block, or nil.
	Previous, Block, Next *ingest.Block
	// Block.Text[Start:End] is the use, within Block.Text[SentenceStart:SentenceEnd].
	SentenceStart, SentenceEnd, Start, End int
	// Free and Defined are the traits of those names.
	Free, Defined bool
}

// UseOptions narrow a search for uses.
type UseOptions struct {
	// DefinedOnly keeps the uses that introduce a candidate as a term.
	DefinedOnly bool
	// Wanted, if set, says whether a key is still of interest. It is called from
	// the ranging goroutine, now and then, and spares reading for keys that are not.
	Wanted func(key int) bool
}

// Uses yields the uses of keys in order of path and position, from the stored
// text. A candidate's uses are those that were counted. A key that is no
// candidate is found by its words, whatever their tags.
func (c *Catalog) Uses(ctx context.Context, keys []string, options UseOptions) iter.Seq2[Use, error] {
	return func(yield func(Use, error) bool) {
		errStopped := errors.New("stopped")
		s := c.newSearch(keys, options)
		for places := range s.batches() {
			err := parallel.InOrder(ctx, len(places), func(i int) ([]Use, error) { return s.usesAt(places[i]) },
				func(_ int, uses []Use) error {
					for _, use := range uses {
						if !yield(use, nil) {
							return errStopped
						}
					}
					return nil
				})
			if err != nil {
				if !errors.Is(err, errStopped) {
					yield(Use{}, err)
				}
				return
			}
		}
	}
}

// search is one call of Uses.
type search struct {
	catalog *Catalog
	options UseOptions
	// candidates has each key's candidate, or root for one that is a phrase.
	candidates []Candidate
	// counted and phrases give the indexes of the keys of each sort; phrases also
	// has an empty list for each start of one.
	counted, phrases map[string][]int
	// forms are the ways in which the candidates are written.
	forms []string
	// phraseWords has the words that a part must hold to hold each phrase.
	phraseWords [][]Word
}

type place struct {
	document        placedDocument
	part            int
	counted, phrase bool
}

func (c *Catalog) newSearch(keys []string, options UseOptions) *search {
	s := &search{catalog: c, options: options, counted: map[string][]int{}, phrases: map[string][]int{}}
	for i, key := range keys {
		found, ok := c.Find(key)
		s.candidates = append(s.candidates, found)
		if ok {
			s.counted[key] = append(s.counted[key], i)
			for _, form := range c.Forms(found) {
				s.forms = append(s.forms, form.Text)
			}
		} else if words, known := c.contentWords(key); known && !options.DefinedOnly {
			s.phraseWords = append(s.phraseWords, words)
			s.phrases[key] = append(s.phrases[key], i)
			for end := range key {
				if _, listed := s.phrases[key[:end]]; key[end] == ' ' && !listed {
					s.phrases[key[:end]] = nil
				}
			}
		}
	}
	return s
}

// contentWords returns the words of a key that postings list, if documents hold them all.
func (c *Catalog) contentWords(key string) (words []Word, known bool) {
	for text := range strings.SplitSeq(key, " ") {
		alone := c.trie.find(text)
		if alone == root || int(alone) >= c.Limit() {
			return nil, false
		}
		if !english.IsStopWord(text) {
			words = append(words, c.Head(alone))
		}
	}
	return words, true
}

// nextPlaces returns the next parts worth reading, and the documents after them.
func (s *search) nextPlaces(documents []placedDocument) ([]place, []placedDocument) {
	const batch = 12
	wanted := newSet[Candidate](s.catalog.Limit())
	for i := range s.candidates {
		if s.options.Wanted == nil || s.options.Wanted(i) {
			wanted.add(s.candidates[i : i+1])
		}
	}
	var places []place
	for ; len(documents) > 0 && len(places) < batch; documents = documents[1:] {
		for number, held := range documents[0].postings {
			listed := held.candidates
			if s.options.DefinedOnly {
				listed = held.defined
			}
			at := place{documents[0], number, wanted.hasAny(listed), s.mayHoldPhrase(held.words)}
			if at.counted || at.phrase {
				places = append(places, at)
			}
		}
	}
	return places, documents
}

// batches yields the parts worth reading, the first of them one by one. Most
// searches end among those, and on a busy machine each hand-over between
// goroutines takes longer than reading a part.
func (s *search) batches() iter.Seq[[]place] {
	return func(yield func([]place) bool) {
		oneByOne := 48
		for documents := s.catalog.documents(); len(documents) > 0; {
			var places []place
			places, documents = s.nextPlaces(documents)
			for ; oneByOne > 0 && len(places) > 0; oneByOne, places = oneByOne-1, places[1:] {
				if !yield(places[:1]) {
					return
				}
			}
			if len(places) > 0 && !yield(places) {
				return
			}
		}
	}
}

// mayBeIn spares the scanning of most blocks, unless there are so many forms that
// looking for them would take as long.
func (s *search) mayBeIn(text string) bool {
	const mostForms = 100
	return len(s.forms) > mostForms || slices.ContainsFunc(s.forms, func(form string) bool { return strings.Contains(text, form) })
}

func (s *search) mayHoldPhrase(held []Word) bool {
	return slices.ContainsFunc(s.phraseWords, func(words []Word) bool {
		return !slices.ContainsFunc(words, func(word Word) bool { return !slices.Contains(held, word) })
	})
}

func (s *search) usesAt(at place) ([]Use, error) {
	x := s.catalog.index
	buffers := bufferPool.Get().(*buffers)
	defer bufferPool.Put(buffers)
	p, err := x.readPart(at.document.id, at.part, buffers)
	if errors.Is(err, badger.ErrKeyNotFound) && !x.Has(at.document.id) {
		return nil, nil // the document has gone since the catalog was made
	}
	if err != nil {
		return nil, err
	}
	scanner, found := x.scanners.get(), foundPool.Get().(*candidate.Found)
	defer x.scanners.put(scanner)
	defer foundPool.Put(found)
	var key []byte
	keyOf := func(words []int32) []byte {
		key = key[:0]
		for _, word := range words {
			key = append(append(key, ' '), found.Vocabulary[word]...)
		}
		return key[1:]
	}
	var uses []Use
	var tokens []english.Token
	collect := func(indexes map[string][]int) {
		for _, occurrence := range found.Occurrences {
			for _, index := range indexes[string(keyOf(found.Words[occurrence.From:occurrence.To]))] {
				if !s.options.DefinedOnly || occurrence.Traits.Has(candidate.Defined) {
					uses = append(uses, p.use(index, at.document.files[0].Path, occurrence, tokens))
				}
			}
		}
	}
	for i := range p.blocks {
		counted := at.counted && s.mayBeIn(p.blocks[i].Text)
		if !counted && !at.phrase || !at.document.counts(p.first+i) {
			continue
		}
		first := len(uses)
		if tokens = x.tokensOf(p, i, buffers); counted {
			scanner.Start(found)
			scanner.Scan(i, &p.blocks[i], tokens)
			collect(s.counted)
		}
		if at.phrase {
			scanner.Start(found)
			scanner.ScanPhrases(i, &p.blocks[i], tokens, func(words []int32) (whole, prefix bool) {
				indexes, listed := s.phrases[string(keyOf(words))]
				return len(indexes) > 0, listed
			})
			collect(s.phrases)
		}
		slices.SortStableFunc(uses[first:], func(a, b Use) int { return cmp.Compare(a.Start, b.Start) })
	}
	return uses, nil
}

func (p *part) use(key int, path string, occurrence candidate.Occurrence, tokens []english.Token) Use {
	first := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= occurrence.Start })
	last := first
	for !tokens[first].First {
		first--
	}
	for last+1 < len(tokens) && !tokens[last+1].First {
		last++
	}
	use := Use{
		Key: key, Path: path, Block: &p.blocks[occurrence.Block],
		SentenceStart: int(tokens[first].Start), SentenceEnd: int(tokens[last].End),
		Start: int(occurrence.Start), End: int(occurrence.End),
		Free: occurrence.Traits.Has(candidate.Free), Defined: occurrence.Traits.Has(candidate.Defined),
	}
	if occurrence.Block > 0 {
		use.Previous = &p.blocks[occurrence.Block-1]
	}
	if next := int(occurrence.Block) + 1; next < len(p.blocks) {
		use.Next = &p.blocks[next]
	}
	return use
}
