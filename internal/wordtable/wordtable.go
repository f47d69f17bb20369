// Package wordtable maps words to values. Looking words up is a fifth of a first
// build, and a Go map misses the processor's cache several times for each. Here a
// short word lies in its slot, so that a lookup misses once.
package wordtable

import (
	"math/bits"
	"strings"
)

// Table is not safe for concurrent writing. The zero value is empty.
type Table[V any] struct {
	slots []slot
	// long has the words that fit no slot.
	long map[string]int32
	// chunks hold the values in the order of their coming, which puts the commonest together.
	chunks []*[chunkSize]V
	count  int32
}

const chunkSize = 1 << 10

func (t *Table[V]) value(i int32) *V { return &t.chunks[uint32(i)/chunkSize][uint32(i)%chunkSize] }

// key is a word's bytes, with its length plus 1 in the last.
type key struct {
	low  uint64
	high uint32
}

type slot struct {
	low   uint64
	high  uint32
	value int32
}

const longestShort = 11

func keyOf(word string) key {
	var low, high uint64
	if n := len(word); n >= 8 {
		low = uint64(four(word)) | uint64(four(word[4:]))<<32
		high = uint64(four(word[n-4:])) >> (8 * (12 - n))
	} else if n >= 4 {
		low = uint64(four(word)) | uint64(four(word[n-4:]))<<(8*(n-4))
	} else if n > 0 {
		low = uint64(word[0]) | uint64(word[n/2])<<8 | uint64(word[n-1])<<16
	}
	return key{low, uint32(high) | uint32(len(word)+1)<<24}
}

func four(s string) uint32 {
	_ = s[3]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

// slotOf returns the slot that holds k, or the empty one where it would go.
func (t *Table[V]) slotOf(k key) *slot {
	high, low := bits.Mul64(k.low^0x9e3779b97f4a7c15, uint64(k.high)^0xc2b2ae3d27d4eb4f)
	mask := uint64(len(t.slots) - 1)
	for at := (high ^ low) & mask; ; at = (at + 1) & mask {
		if s := &t.slots[at]; s.high == 0 || s.low == k.low && s.high == k.high {
			return s
		}
	}
}

// Find returns a word's value, or nil.
func (t *Table[V]) Find(word string) *V {
	if len(word) > longestShort {
		if i, ok := t.long[word]; ok {
			return t.value(i)
		}
	} else if len(t.slots) > 0 {
		if s := t.slotOf(keyOf(word)); s.high != 0 {
			return t.value(s.value)
		}
	}
	return nil
}

// Add gives a value to a word that has none, and returns it as Find would.
func (t *Table[V]) Add(word string, value V) *V {
	i := t.count
	if t.count++; i%chunkSize == 0 {
		t.chunks = append(t.chunks, new([chunkSize]V))
	}
	*t.value(i) = value
	if len(word) > longestShort {
		if t.long == nil {
			t.long = map[string]int32{}
		}
		t.long[strings.Clone(word)] = i // or the table would keep whole documents alive
		return t.value(i)
	}
	if 3*t.Len() > 2*len(t.slots) {
		t.grow()
	}
	k := keyOf(word)
	*t.slotOf(k) = slot{k.low, k.high, i}
	return t.value(i)
}

func (t *Table[V]) grow() {
	old := t.slots
	t.slots = make([]slot, max(2*len(old), 1<<10))
	for _, s := range old {
		if s.high != 0 {
			*t.slotOf(key{s.low, s.high}) = s
		}
	}
}

// Len returns the number of words.
func (t *Table[V]) Len() int { return int(t.count) }
