package index

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// A checkpoint has sections, which are written and read side by side.
const (
	phraseSection = iota
	tallySection
	formSection
	documentSection
	sectionCount
)

// renumbering leaves out the phrases and words that no document holds.
type renumbering struct {
	*totals
	// kept lists the phrases that stay, root first; places and wordPlaces give new numbers.
	kept       []Candidate
	places     []Candidate
	wordPlaces []Word
}

func renumber(t *totals) *renumbering {
	r := &renumbering{totals: t, places: make([]Candidate, len(t.phrases)), wordPlaces: make([]Word, len(t.words))}
	used := make([]bool, len(t.phrases))
	used[root] = true
	// A phrase comes after those within it.
	for i := len(t.phrases) - 1; i > 0; i-- {
		p := &t.phrases[i]
		if used[i] || t.tallies[i].frequency > 0 || (p.length == 1 && t.wordTallies[p.last].frequency > 0) {
			used[i], used[p.prefix], used[p.suffix] = true, true, true
		}
	}
	var words Word
	r.kept = make([]Candidate, 0, len(used))
	for i := range used {
		if !used[i] {
			continue
		}
		r.places[i], r.kept = Candidate(len(r.kept)), append(r.kept, Candidate(i))
		if p := &t.phrases[i]; p.length == 1 {
			r.wordPlaces[p.last] = words
			words++
		}
	}
	return r
}

// encodeTotals returns the sections of a checkpoint, and how many phrases it left out.
func encodeTotals(t *totals) (sections [sectionCount][]byte, unused int) {
	r := renumber(t)
	encoders := [sectionCount]func(*writer){r.writePhrases, r.writeTallies, r.writeForms, r.writeDocuments}
	parallel.Each(sectionCount, func(section int) {
		w := writer{data: make([]byte, 0, 8*len(r.kept))}
		encoders[section](&w)
		sections[section] = w.data
	})
	return sections, len(t.phrases) - len(r.kept)
}

func (r *renumbering) writePhrases(w *writer) {
	w.number(len(r.kept))
	for place, c := range r.kept[1:] {
		p := &r.phrases[c]
		if p.length == 1 {
			w.number(0)
			w.text(r.words[p.last])
			w.number(int(r.wordTallies[p.last].frequency))
			w.number(int(r.wordTallies[p.last].documents))
			continue
		}
		w.number(r.reference(place+1, p.prefix))
		w.number(r.reference(place+1, p.suffix))
	}
}

// reference names an earlier phrase by its number or its distance, whichever is less.
func (r *renumbering) reference(from int, to Candidate) int {
	place := int(r.places[to])
	return min(2*place, 2*(from-place)+1)
}

func (r *renumbering) writeTallies(w *writer) {
	var spare detail
	for _, c := range r.kept[1:] {
		counts := &r.tallies[c]
		w.number(int(counts.frequency))
		if counts.frequency == 0 {
			continue
		}
		present := counts.traits
		if present&hasDetail == 0 {
			w.number(int(present))
			continue
		}
		details := r.detailOf(c, &spare)
		present = 0
		for trait, count := range details.traits {
			present |= uint32(min(count, 1)) << trait
		}
		w.number(int(present))
		if counts.frequency == 1 {
			continue
		}
		w.number(int(counts.frequency - counts.documents))
		w.number(int(details.bunching))
		for trait := range candidate.TraitCount {
			if count := details.traits[trait]; count > 0 {
				w.number(int(counts.frequency - count))
			}
		}
	}
}

// writeForms gives each form as a change to its key, which most equal.
func (r *renumbering) writeForms(w *writer) {
	var key []byte
	for _, c := range r.kept[1:] {
		if r.tallies[c].frequency == 0 {
			continue
		}
		key = r.appendKey(key[:0], c)
		for number := r.tallies[c].lastForm; number != 0; number = r.forms[number].next {
			counts, text := r.formTallies[number], r.formText(number)
			if counts.frequency == 0 {
				continue
			}
			w.number(int(counts.frequency))
			w.number(int(counts.running))
			writeChanges(w, key, text)
		}
	}
}

// writeChanges writes how much longer text is than key, then each byte that
// differs as the distance from the last and its difference, and then a zero.
func writeChanges(w *writer, key, text []byte) {
	w.signed(int64(len(text) - len(key)))
	last := -1
	for i, b := range text {
		if i < len(key) {
			b ^= key[i]
		}
		if b != 0 {
			w.number(i - last)
			w.data, last = append(w.data, b), i
		}
	}
	w.number(0)
}

func (r *renumbering) writeDocuments(w *writer) {
	w.number(r.wordCount)
	w.number(len(r.links))
	for pair, frequency := range r.links {
		w.number(int(r.places[pair.short]))
		w.number(int(r.places[pair.long]))
		w.number(int(frequency))
	}
	w.number(len(r.counted))
	var numbers []int32
	for id, document := range r.counted {
		w.raw(id[:])
		writeSorted(w, document.leftOut)
		for _, held := range document.postings {
			writeSorted(w, renumbered(&numbers, held.candidates, r.places))
			writeSorted(w, renumbered(&numbers, held.defined, r.places))
			writeSorted(w, renumbered(&numbers, held.words, r.wordPlaces))
		}
	}
}

// renumbered returns the new numbers of members, sorted, in the buffer given.
func renumbered[T Candidate | Word](buffer *[]int32, members, places []T) []int32 {
	*buffer = (*buffer)[:0]
	for _, member := range members {
		*buffer = append(*buffer, int32(places[member]))
	}
	slices.Sort(*buffer)
	return *buffer
}

func writeSorted(w *writer, numbers []int32) {
	w.number(len(numbers))
	var last int32
	for _, number := range numbers {
		w.number(int(number - last))
		last = number
	}
}
