package index

import (
	"math"
	"math/bits"

	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

// totals are the counts of a set of documents. Each is an integer sum over the
// documents, so taking one away leaves just what never adding it would have.
type totals struct {
	*trie
	// tallies are by phrase, wordTallies by word, formTallies by form.
	tallies     []tally
	details     []detail
	wordTallies []wordTally
	formTallies []formTally
	links       map[link]int32
	wordCount   int
	counted     map[ContentID]*countedDocument
	// churn is the words added and subtracted since the last checkpoint.
	churn int

	// What the document being counted has touched so far.
	touched      []Candidate
	touchedWords []Word
	// partNumber is raised for each part counted.
	partNumber uint32
}

type tally struct {
	frequency, documents int32
	// traits is the traits of the only occurrence, or hasDetail plus an index of
	// details. Most candidates occur once, and so need no counters.
	traits   uint32
	lastForm int32
	// inDocument counts within the document being counted, and lastPart is the
	// partNumber of the latest occurrence.
	inDocument int32
	lastPart   uint32
}

const hasDetail = 1 << 31

type detail struct {
	// bunching is the sum over documents of tf * log2 tf, in units of bunchingUnit.
	bunching int64
	traits   [candidate.TraitCount]int32
}

const bunchingUnit = 1.0 / (1 << 20)

type wordTally struct {
	frequency, documents, inDocument int32
}

type formTally struct {
	// running counts the uses whose capitals are the term's own.
	frequency, running int32
}

type link struct {
	short, long Candidate
}

// countedDocument says how a content was counted. It never changes afterwards.
type countedDocument struct {
	*content
	leftOut []int32
	// postings has one for each part.
	postings []postings
}

// postings list what one part holds, so that a search reads few parts.
type postings struct {
	candidates, defined []Candidate
	words               []Word
}

func newTotals() *totals {
	return &totals{
		trie: newTrie(), tallies: make([]tally, 1), formTallies: make([]formTally, 1),
		links: map[link]int32{}, counted: map[ContentID]*countedDocument{},
	}
}

// addPart counts what was found in a part, or subtracts it if sign is -1.
func (t *totals) addPart(p *part, found *candidate.Found, sign int32) postings {
	t.partNumber++
	t.mu.Lock()
	words := t.addWords(found, sign)
	candidates := make([]Candidate, len(found.Occurrences))
	var at Candidate
	from, to := int32(-1), int32(0)
	for i, occurrence := range found.Occurrences {
		// An occurrence mostly extends the one before it.
		if occurrence.From != from || occurrence.To < to {
			at, from, to = root, occurrence.From, occurrence.From
		}
		for ; to < occurrence.To; to++ {
			at = t.extend(at, words[found.Words[to]])
		}
		candidates[i] = at
	}
	t.mu.Unlock()
	t.tallies = roomFor(t.tallies, len(t.phrases)-len(t.tallies))[:len(t.phrases)]
	for _, pair := range found.Links {
		key := link{candidates[pair.Short], candidates[pair.Long]}
		if t.links[key] += sign; t.links[key] == 0 {
			delete(t.links, key)
		}
	}

	var held postings
	distinct := candidates[:0]
	for i, occurrence := range found.Occurrences {
		c := candidates[i]
		t.addOccurrence(c, p.blocks[occurrence.Block].Text[occurrence.Start:occurrence.End], occurrence.Traits, sign)
		if occurrence.Traits.Has(candidate.Defined) {
			held.defined = append(held.defined, c)
		}
		if t.tallies[c].lastPart != t.partNumber {
			t.tallies[c].lastPart = t.partNumber
			distinct = append(distinct, c)
		}
	}
	held.candidates = append([]Candidate(nil), distinct...)
	held.words = words[:0]
	for i, word := range words {
		if !english.IsStopWord(found.Vocabulary[i]) {
			held.words = append(held.words, word)
		}
	}
	return held
}

// addWords counts the words of a part, and returns the numbers of its vocabulary.
func (t *totals) addWords(found *candidate.Found, sign int32) []Word {
	frequencies := make([]int32, len(found.Vocabulary))
	for _, place := range found.Words {
		frequencies[place]++
	}
	words := make([]Word, len(found.Vocabulary))
	for i, text := range found.Vocabulary {
		words[i] = t.internWord(text)
		if int(words[i]) == len(t.wordTallies) {
			t.wordTallies = append(t.wordTallies, wordTally{})
		}
		counts := &t.wordTallies[words[i]]
		if counts.inDocument == 0 {
			t.touchedWords = append(t.touchedWords, words[i])
		}
		counts.inDocument += frequencies[i]
		counts.frequency += sign * frequencies[i]
	}
	t.wordCount += int(sign) * len(found.Words)
	t.churn += len(found.Words)
	return words
}

func (t *totals) addOccurrence(c Candidate, text string, traits candidate.Traits, sign int32) {
	counts := &t.tallies[c]
	if counts.inDocument == 0 {
		t.touched = append(t.touched, c)
	}
	counts.inDocument++
	counts.frequency += sign
	if counts.traits&hasDetail == 0 && counts.frequency > 1 {
		var first detail
		first.add(candidate.Traits(counts.traits), 1)
		counts.traits = hasDetail | uint32(len(t.details))
		t.details = append(roomFor(t.details, 1), first)
	}
	if counts.traits&hasDetail != 0 {
		t.details[counts.traits&^hasDetail].add(traits, sign)
	} else {
		counts.traits ^= uint32(traits)
	}

	number := counts.lastForm
	for number != 0 && string(t.formText(number)) != text {
		number = t.forms[number].next
	}
	if number == 0 {
		number = t.appendForm(text, counts.lastForm)
		counts.lastForm = number
		t.formTallies = append(roomFor(t.formTallies, 1), formTally{})
	}
	t.formTallies[number].frequency += sign
	if traits.Has(candidate.Running) {
		t.formTallies[number].running += sign
	}
}

func (d *detail) add(traits candidate.Traits, sign int32) {
	for set := uint32(traits); set != 0; set &= set - 1 {
		d.traits[bits.TrailingZeros32(set)] += sign
	}
}

// endDocument settles the counts that need all of a document's parts.
func (t *totals) endDocument(sign int32) {
	for _, c := range t.touched {
		counts := &t.tallies[c]
		counts.documents += sign
		if n := float64(counts.inDocument); n > 1 {
			t.details[counts.traits&^hasDetail].bunching += int64(sign) * int64(math.Round(n*math.Log2(n)/bunchingUnit))
		}
		counts.inDocument = 0
	}
	for _, word := range t.touchedWords {
		t.wordTallies[word].documents += sign
		t.wordTallies[word].inDocument = 0
	}
	t.touched, t.touchedWords = t.touched[:0], t.touchedWords[:0]
}

// detailOf returns a candidate's detail, which it builds in spare if none is kept.
func (t *totals) detailOf(c Candidate, spare *detail) *detail {
	traits := t.tallies[c].traits
	if traits&hasDetail != 0 {
		return &t.details[traits&^hasDetail]
	}
	*spare = detail{}
	spare.add(candidate.Traits(traits), 1)
	return spare
}
