// Package history holds what a fresh build could not tell: which ID an entry was
// given, when it was first seen, and when it entered and left the glossary.
package history

import (
	"slices"
	"time"
)

// History is stored as JSON. A value is never changed: an update is a new one.
type History struct {
	// Known is ordered by age.
	Known []Known `json:"known"`
	// Moves and Growth are in the order in which they were recorded.
	Moves  []Move `json:"moves"`
	Growth []Size `json:"growth"`
	// LastDecision is the last one whose effects Moves has.
	LastDecision uint64 `json:"last_decision"`
}

// Known ties an ID to a candidate.
type Known struct {
	ID  string `json:"id"`
	Key string `json:"key"`
	// Form finds the candidate again if keys come to be made another way.
	Form      string `json:"form"`
	FirstSeen Day    `json:"first_seen,omitempty"`
}

// Move is an entry entering or leaving the glossary.
type Move struct {
	Time    time.Time `json:"time"`
	ID      string    `json:"id"`
	Term    string    `json:"term"`
	Entered bool      `json:"entered,omitempty"`
	// Decided is set if a decision on the entry made it move.
	Decided   bool     `json:"decided,omitempty"`
	Cause     string   `json:"cause,omitempty"`
	Documents []string `json:"documents,omitempty"`
}

// Size is the number of terms at one time.
type Size struct {
	Time     time.Time `json:"time"`
	Terms    int       `json:"terms"`
	Accepted int       `json:"accepted"`
}

// Net returns the last move of each entry that the moves since a time have left
// on the other side of the glossary's border, in the order of those moves.
// From the zero time these are the entries that are in the glossary.
func (h History) Net(since time.Time) []Move {
	// An entry's moves alternate, so an odd number of them is a change.
	last := map[string]int{}
	for i, move := range h.Moves {
		if _, odd := last[move.ID]; odd {
			delete(last, move.ID)
		} else if !move.Time.Before(since) {
			last[move.ID] = i
		}
	}
	var net []Move
	for i, move := range h.Moves {
		if at, ok := last[move.ID]; ok && at == i {
			net = append(net, move)
		}
	}
	return net
}

// The newest moves and sizes are kept as they were recorded.
const (
	exactMoves = 5000
	exactSizes = 200
)

// period returns the day in which an older record counts or, after a quarter of
// a year, the month.
func period(moment, now time.Time) [3]int {
	year, month, day := moment.Local().Date()
	if now.Sub(moment) > 92*24*time.Hour {
		day = 0
	}
	return [3]int{year, int(month), day}
}

// Thinned returns the history without its older moves that were reversed within
// their period, and with one older size for each period. Its length thus follows
// the glossary's net change and not the number of rankings.
func (h History) Thinned(now time.Time) History {
	reversed, last := make([]bool, len(h.Moves)), map[string]int{}
	for i, move := range h.Moves[:max(0, len(h.Moves)-exactMoves)] {
		if before, ok := last[move.ID]; ok && !reversed[before] && period(h.Moves[before].Time, now) == period(move.Time, now) {
			reversed[before], reversed[i] = true, true
		}
		last[move.ID] = i
	}
	moves := make([]Move, 0, len(h.Moves))
	for i, move := range h.Moves {
		if !reversed[i] {
			moves = append(moves, move)
		}
	}
	var growth []Size
	for i, size := range h.Growth {
		if i >= len(h.Growth)-exactSizes || period(size.Time, now) != period(h.Growth[i+1].Time, now) {
			growth = append(growth, size)
		}
	}
	h.Moves, h.Growth = slices.Clip(moves), slices.Clip(growth)
	return h
}
