package index

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// decodeTotals is the inverse of encodeTotals. stored finds a content by its ID.
func decodeTotals(sections [sectionCount][]byte, stored func(ContentID) *content) (*totals, error) {
	var readers [sectionCount]reader
	for section, data := range sections {
		readers[section].data = data
	}
	t := newTotals()
	phrases := readers[phraseSection].below(len(sections[phraseSection]) + 1)
	parallel.Each(2, func(half int) {
		if half == 0 {
			t.readPhrases(&readers[phraseSection], phrases)
		} else {
			t.readTallies(&readers[tallySection], phrases)
		}
	})
	if err := cmp.Or(readers[phraseSection].err(), readers[tallySection].err()); err != nil {
		return nil, err
	}
	parallel.Each(2, func(half int) {
		if half == 0 {
			t.readForms(&readers[formSection])
		} else {
			t.readDocuments(&readers[documentSection], stored)
		}
	})
	return t, cmp.Or(readers[formSection].err(), readers[documentSection].err())
}

// withRoom is the capacity that lets n items grow for a while without a copy.
func withRoom(n int) int { return n + n/8 }

func (t *totals) readPhrases(r *reader, count int) {
	t.phrases = slices.Grow(t.phrases, withRoom(count))
	t.slots = make([]uint64, max(len(t.slots), 1<<bits.Len(uint(count+count/2))))
	earlier := func(reference int) Candidate {
		place := reference / 2
		if reference%2 == 1 {
			place = len(t.phrases) - place
		}
		if place <= 0 || place >= len(t.phrases) {
			r.fail()
			return root
		}
		return Candidate(place)
	}
	for len(t.phrases) < count && !r.failed {
		reference := r.number()
		if reference == 0 {
			t.internWord(r.text())
			t.wordTallies = append(t.wordTallies, wordTally{frequency: int32(r.number()), documents: int32(r.number())})
			continue
		}
		p := phrase{prefix: earlier(reference), suffix: earlier(r.number())}
		if !r.failed {
			p.last, p.length = t.phrases[p.suffix].last, t.phrases[p.prefix].length+1
			p.hash = extendHash(t.phrases[p.prefix].hash, t.wordHashes[p.last])
			t.appendPhrase(p)
		}
	}
}

func (t *totals) readTallies(r *reader, count int) {
	t.tallies = make([]tally, count, withRoom(count))
	t.details = make([]detail, 0, count/3)
	for c := 1; c < count; c++ {
		counts := &t.tallies[c]
		if counts.frequency = int32(r.number()); counts.frequency == 0 {
			continue
		}
		present := uint32(r.below(1 << candidate.TraitCount))
		if counts.frequency == 1 {
			counts.documents, counts.traits = 1, present
			continue
		}
		counts.documents = counts.frequency - int32(r.number())
		details := detail{bunching: int64(r.number())}
		for ; present != 0; present &= present - 1 {
			details.traits[bits.TrailingZeros32(present)] = counts.frequency - int32(r.number())
		}
		counts.traits = hasDetail | uint32(len(t.details))
		t.details = append(t.details, details)
	}
}

func (t *totals) readForms(r *reader) {
	const usualFormBytes = 20
	room := withRoom(len(t.tallies))
	t.forms, t.formTallies = slices.Grow(t.forms, room), slices.Grow(t.formTallies, room)
	t.formBytes = make([]byte, 0, room*usualFormBytes)
	var key, text []byte
	for c := range t.tallies {
		counts := &t.tallies[c]
		if counts.frequency > 0 {
			key = t.appendKey(key[:0], Candidate(c))
		}
		for left := counts.frequency; left > 0 && !r.failed; {
			written := formTally{frequency: int32(r.number()), running: int32(r.number())}
			text = readChanges(r, key, text[:0])
			counts.lastForm = t.appendForm(string(text), counts.lastForm)
			t.formTallies = append(t.formTallies, written)
			left -= written.frequency
		}
	}
}

func readChanges(r *reader, key, text []byte) []byte {
	length := len(key) + int(r.signed())
	if length < 0 || length > math.MaxUint16 {
		r.fail()
		return text
	}
	text = append(text, key[:min(length, len(key))]...)
	text = append(text, make([]byte, length-len(text))...)
	for at := -1; ; {
		distance := r.below(length - at)
		if distance == 0 {
			return text
		}
		at += distance
		text[at] ^= r.raw(1)[0]
	}
}

func (t *totals) readDocuments(r *reader, stored func(ContentID) *content) {
	t.wordCount = r.number()
	for range r.length() {
		pair := link{Candidate(r.below(len(t.phrases))), Candidate(r.below(len(t.phrases)))}
		t.links[pair] = int32(r.number())
	}
	for range r.length() {
		found := stored(ContentID(r.raw(len(ContentID{}))))
		if found == nil {
			r.fail()
			return
		}
		document := &countedDocument{content: found, leftOut: readSorted[int32](r, math.MaxInt32)}
		for range found.parts {
			document.postings = append(document.postings, postings{
				candidates: readSorted[Candidate](r, len(t.phrases)),
				defined:    readSorted[Candidate](r, len(t.phrases)),
				words:      readSorted[Word](r, len(t.wordTallies)),
			})
		}
		t.counted[found.id] = document
	}
}

func readSorted[T ~int32](r *reader, limit int) []T {
	numbers := make([]T, r.length())
	last := 0
	for i := range numbers {
		last += r.below(limit - last)
		numbers[i] = T(last)
	}
	return numbers
}
