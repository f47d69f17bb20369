package decision

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// State is a log and the concepts that come of it. It never changes, and is
// safe for concurrent use.
type State struct {
	log    []*Decision
	undone map[uint64]bool
	// marks has the decisions on each ID, oldest first, undone ones included.
	marks map[string][]Mark

	concepts map[string]*Concept
	// aliases leads to the ID of a concept, and owners from a key to the IDs of
	// those that own a spelling of it.
	aliases map[string]string
	owners  map[string][]string
	counts  map[entry.Status]int
	// former has the ID of the concept that a key last named, once that is blank.
	former map[string]string
}

// Mark is a decision on one entry. For an undo, Edit is the one taken back.
type Mark struct {
	*Decision
	Edit *Edit
}

// Revision returns the revision that the decision gave the entry.
func (m Mark) Revision() uint64 {
	if m.Action != Undo && m.Edit.Revision != 0 {
		return m.Edit.Revision
	}
	return m.Number
}

// Replay returns the state after a log, which is ordered by number.
func Replay(log []*Decision) *State {
	s := &State{
		undone: map[uint64]bool{}, marks: map[string][]Mark{}, concepts: map[string]*Concept{},
		aliases: map[string]string{}, owners: map[string][]string{}, counts: map[entry.Status]int{},
		former: map[string]string{},
	}
	for _, d := range log {
		if d.Action == Undo {
			s.undone[d.Undoes] = true
		}
	}
	for _, d := range log {
		s.add(d)
	}
	return s
}

// With returns the state after one more decision.
func (s *State) With(d *Decision) *State {
	if d.Action == Undo {
		return Replay(append(slices.Clip(s.log), d))
	}
	next := &State{
		log: slices.Clip(s.log), undone: s.undone, marks: maps.Clone(s.marks), concepts: maps.Clone(s.concepts),
		aliases: maps.Clone(s.aliases), owners: maps.Clone(s.owners), counts: maps.Clone(s.counts),
		former: maps.Clone(s.former),
	}
	next.add(d)
	return next
}

func (s *State) add(d *Decision) {
	s.log = append(s.log, d)
	edits := d.Edits
	if taken, ok := s.Decision(d.Undoes); ok {
		edits = taken.Edits
	}
	for i := range edits {
		edit := &edits[i]
		for _, id := range append([]string{edit.ID}, edit.Aliases...) {
			s.marks[id] = append(slices.Clip(s.marks[id]), Mark{d, edit})
		}
		if d.Action != Undo && !s.undone[d.Number] {
			s.apply(d, edit)
		}
	}
}

// Log returns every decision, oldest first. Callers must not change it.
func (s *State) Log() []*Decision { return s.log }

// Last returns the number of the last decision, or 0.
func (s *State) Last() uint64 {
	if len(s.log) == 0 {
		return 0
	}
	return s.log[len(s.log)-1].Number
}

// Decision returns the decision with a number.
func (s *State) Decision(number uint64) (*Decision, bool) {
	i, found := slices.BinarySearchFunc(s.log, number, func(d *Decision, number uint64) int { return cmp.Compare(d.Number, number) })
	if !found {
		return nil, false
	}
	return s.log[i], true
}

// Undone reports whether a decision has been taken back.
func (s *State) Undone(number uint64) bool { return s.undone[number] }

// Marks returns the decisions on any of an entry's IDs, newest first.
func (s *State) Marks(id string, aliases ...string) []Mark {
	marks := slices.Clone(s.marks[id])
	for _, alias := range aliases {
		marks = append(marks, s.marks[alias]...)
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(b.Number, a.Number) })
	return slices.CompactFunc(marks, func(a, b Mark) bool { return a.Decision == b.Decision })
}

// Concepts yields every concept, in no meaningful order.
func (s *State) Concepts() iter.Seq[*Concept] { return maps.Values(s.concepts) }

// Count returns the number of concepts with a status.
func (s *State) Count(status entry.Status) int { return s.counts[status] }

// Concept returns the concept that answers to an ID, or nil.
func (s *State) Concept(id string) *Concept { return s.concepts[cmp.Or(s.aliases[id], id)] }

// FormerID returns the ID that the entry named by key had when it was reset, or "".
func (s *State) FormerID(key string) string { return s.former[key] }

// Keys yields every key that a concept owns, in no meaningful order.
func (s *State) Keys() iter.Seq[string] { return maps.Keys(s.owners) }

// Owners returns the number of concepts that own a spelling of key.
func (s *State) Owners(key string) int { return len(s.owners[key]) }

// Owner returns the concept to which a spelling of key belongs, or nil. Of two
// that have the very same spelling, the later has it.
func (s *State) Owner(key, text string) *Concept {
	owners := s.owners[key]
	if len(owners) == 1 {
		return s.concepts[owners[0]]
	}
	var best *Concept
	nearest := -1
	for _, id := range owners {
		for _, form := range s.concepts[id].Forms {
			if form.Key != key || form.Shared {
				continue
			}
			if likeness := Likeness(form.Text, text); likeness > nearest || form.Text == text {
				best, nearest = s.concepts[id], likeness
			}
		}
	}
	return best
}
