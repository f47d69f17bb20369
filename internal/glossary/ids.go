package glossary

import (
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// An ID is "t" and 55 bits of the hash of a key, so a million entries have one
// without a table. The table of the history only holds it still for the entries
// that have been in the glossary, whatever is linked to them later.
const (
	idDigits = "abcdefghijklmnopqrstuvwxyz234567"
	idLength = 11
	// idRetries bounds how far past its hash an ID is looked for.
	idRetries = 64
)

var ownID = regexp.MustCompile(`^t[a-z2-7]{11}$`)

// hashKey is FNV-1a, cut to an ID's bits.
func hashKey[Text string | []byte](key Text) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(key) {
		hash = (hash ^ uint64(key[i])) * 1099511628211
	}
	// The last byte has reached few of the bits so far.
	return (hash ^ hash>>32) * 0x9e3779b97f4a7c15 >> (64 - 5*idLength)
}

func formatID(number uint64) string {
	id := [1 + idLength]byte{'t'}
	for i := idLength; i > 0; i, number = i-1, number>>5 {
		id[i] = idDigits[number&31]
	}
	return string(id[:])
}

func parseID(id string) (number uint64) {
	for _, digit := range id[1:] {
		number = number<<5 | uint64(strings.IndexRune(idDigits, digit))
	}
	return number
}

// past is a history, with the places in Known of each ID and of the oldest of each key.
type past struct {
	history.History
	byID, byKey map[string]int
}

func newPast(h history.History) *past {
	p := &past{History: h, byID: make(map[string]int, len(h.Known)), byKey: make(map[string]int, len(h.Known))}
	for i, known := range h.Known {
		p.byID[known.ID] = i
		if _, older := p.byKey[known.Key]; !older {
			p.byKey[known.Key] = i
		}
	}
	return p
}

// id returns an entry's ID: the oldest that any of its candidates was given.
func (v *view) id(it item) string {
	if it.concept != nil {
		return it.concept.ID
	}
	oldest := len(v.past.Known)
	for _, member := range v.members(it) {
		key := v.ranking.Key(member)
		if id := v.state.FormerID(key); id != "" && v.state.Concept(id) == nil {
			return id
		}
		if i, ok := v.past.byKey[key]; ok && v.state.Concept(v.past.Known[i].ID) == nil {
			oldest = min(oldest, i)
		}
	}
	if oldest < len(v.past.Known) {
		return v.past.Known[oldest].ID
	}
	return v.newID(v.ranking.Key(it.head), nil)
}

// newID returns the first ID for a key that is neither another entry's nor taken.
func (v *view) newID(key string, taken map[string]bool) string {
	for number := hashKey(key); ; number++ {
		id := formatID(number)
		i, known := v.past.byID[id]
		if !taken[id] && v.state.Concept(id) == nil && (!known || v.past.Known[i].Key == key) {
			return id
		}
	}
}

// recorded returns the entry that a decision or the history has an ID for.
func (v *view) recorded(id string) (item, bool) {
	if concept := v.state.Concept(id); concept != nil {
		return v.placed(item{concept: concept}), true
	}
	if i, ok := v.past.byID[id]; ok {
		return v.withKey(v.past.Known[i].Key, v.past.Known[i].Form)
	}
	if marks := v.state.Marks(id); len(marks) > 0 {
		return v.withKey(decision.Key(marks[0].Edit.Term), marks[0].Edit.Term)
	}
	return item{}, false
}

// withID returns the entry that has an ID, or has taken in the one that had it.
func (v *view) withID(id string) (item, bool) {
	if it, ok := v.recorded(id); ok || !ownID.MatchString(id) {
		return it, ok
	}
	number := parseID(id)
	// Most IDs that people use are of entries near the top.
	for _, scored := range v.ranking.Scored[:min(len(v.ranking.Scored), 20_000)] {
		if number-hashKey(v.ranking.Key(scored.Candidate)) < idRetries {
			return v.itemOf(scored.Candidate), true
		}
	}
	whole := v.ranking.Whole()
	if whole == nil {
		return item{}, false
	}
	var found atomic.Int64 // the candidate plus 1
	parallel.Ranges(whole.Catalog.Limit(), func(from, to int) {
		var key []byte
		for c := index.Candidate(from); int(c) < to && found.Load() == 0; c++ {
			if whole.Catalog.Frequency(c) == 0 {
				continue
			}
			if key = whole.Catalog.AppendKey(key[:0], c); number-hashKey(key) < idRetries {
				found.Store(int64(c) + 1)
			}
		}
	})
	if found.Load() == 0 {
		return item{}, false
	}
	return v.itemOf(index.Candidate(found.Load() - 1)), true
}
