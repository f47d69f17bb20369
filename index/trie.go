package index

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/bootstrapd/bootstrapd/internal/wordtable"
)

// Candidate numbers a phrase within one Catalog and the Counts it came from.
// The numbers depend on the order in which documents came, so let no result
// depend on them.
type Candidate int32

// Word numbers a word of the keys, in the same way.
type Word int32

// root is the empty phrase.
const root Candidate = 0

// phrase is a node of the trie. Every run of words within a candidate has one.
type phrase struct {
	hash uint64
	// prefix and suffix are the phrase without its last and its first word.
	prefix, suffix Candidate
	last           Word
	length         uint8
}

// names is all that never changes once it is appended, so that a copy of the
// slices is a snapshot.
type names struct {
	phrases   []phrase
	words     []string
	forms     []form
	formBytes []byte
}

// form is one way in which a candidate is written. forms[0] is none.
type form struct {
	start, length uint32
	// next is the candidate's form that was seen before this one.
	next int32
}

// trie interns words and phrases.
type trie struct {
	// mu lets catalogs look keys up while documents are counted.
	mu sync.RWMutex
	names
	wordNumbers wordtable.Table[Word]
	wordHashes  []uint64
	// alone[w] is the phrase that is just word w.
	alone []Candidate
	// slots is an open-addressed table of longer phrases: the high half of
	// a phrase's hash, then its number. A Go map took twice the memory.
	slots []uint64
}

func newTrie() *trie {
	return &trie{
		names: names{phrases: make([]phrase, 1), forms: make([]form, 1)},
		slots: make([]uint64, 1<<10),
	}
}

// roomFor grows a full slice by three quarters. The quarter that append adds to a
// long one would copy each item five times.
func roomFor[T any](items []T, more int) []T {
	if len(items)+more <= cap(items) {
		return items
	}
	return slices.Grow(items, max(more, len(items)*3/4))
}

func extendHash(prefix, word uint64) uint64 {
	high, low := bits.Mul64(prefix^0x9e3779b97f4a7c15, word|1)
	return high ^ low
}

func (t *trie) internWord(text string) Word {
	if known := t.wordNumbers.Find(text); known != nil {
		return *known
	}
	word, hash := Word(len(t.words)), xxhash.Sum64String(text)
	t.wordNumbers.Add(text, word)
	t.words, t.wordHashes = append(roomFor(t.words, 1), text), append(roomFor(t.wordHashes, 1), hash)
	t.alone = append(t.alone, Candidate(len(t.phrases)))
	t.phrases = append(roomFor(t.phrases, 1), phrase{hash: hash, last: word, length: 1})
	return word
}

// lookUp returns the phrase that is prefix and then word, or root, and its hash.
func (t *trie) lookUp(prefix Candidate, word Word) (Candidate, uint64) {
	if prefix == root {
		return t.alone[word], t.wordHashes[word]
	}
	hash := extendHash(t.phrases[prefix].hash, t.wordHashes[word])
	mask := uint64(len(t.slots) - 1)
	for at := hash >> 32 & mask; t.slots[at] != 0; at = (at + 1) & mask {
		if slot := t.slots[at]; slot>>32 == hash>>32 {
			if found := &t.phrases[uint32(slot)]; found.prefix == prefix && found.last == word {
				return Candidate(uint32(slot)), hash
			}
		}
	}
	return root, hash
}

// extend is lookUp that adds the phrase if it is new.
func (t *trie) extend(prefix Candidate, word Word) Candidate {
	found, hash := t.lookUp(prefix, word)
	if found != root {
		return found
	}
	suffix := t.extend(t.phrases[prefix].suffix, word)
	return t.appendPhrase(phrase{hash: hash, prefix: prefix, suffix: suffix, last: word, length: t.phrases[prefix].length + 1})
}

func (t *trie) appendPhrase(p phrase) Candidate {
	if 3*len(t.phrases) > 2*len(t.slots) {
		old := t.slots
		t.slots = make([]uint64, 2*len(old))
		for _, slot := range old {
			if slot != 0 {
				t.place(slot)
			}
		}
	}
	number := Candidate(len(t.phrases))
	t.phrases = append(roomFor(t.phrases, 1), p)
	t.place(p.hash>>32<<32 | uint64(number))
	return number
}

func (t *trie) place(slot uint64) {
	mask := uint64(len(t.slots) - 1)
	at := slot >> 32 & mask
	for t.slots[at] != 0 {
		at = (at + 1) & mask
	}
	t.slots[at] = slot
}

// find returns the phrase with the given key, or root.
func (t *trie) find(key string) Candidate {
	t.mu.RLock()
	defer t.mu.RUnlock()
	found := root
	for text := range strings.SplitSeq(key, " ") {
		word := t.wordNumbers.Find(text)
		if word == nil {
			return root
		}
		if found, _ = t.lookUp(found, *word); found == root {
			return root
		}
	}
	return found
}

func (n *names) appendKey(dst []byte, c Candidate) []byte {
	p := &n.phrases[c]
	if p.prefix != root {
		dst = append(n.appendKey(dst, p.prefix), ' ')
	}
	return append(dst, n.words[p.last]...)
}

func (n *names) formText(number int32) []byte {
	f := &n.forms[number]
	return n.formBytes[f.start : f.start+f.length]
}

func (n *names) appendForm(text string, next int32) int32 {
	n.forms = append(roomFor(n.forms, 1), form{start: uint32(len(n.formBytes)), length: uint32(len(text)), next: next})
	n.formBytes = append(roomFor(n.formBytes, len(text)), text...)
	return int32(len(n.forms) - 1)
}
