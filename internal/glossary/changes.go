package glossary

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
)

// Changes returns what entered and left the glossary, net since a time.
func (k *Keeper) Changes(ctx context.Context, since time.Time) (Changes, error) {
	return ask(ctx, k, func(v *view) (Changes, error) {
		h := v.past.History
		if v.basis != "" || len(h.Moves) == 0 { // After a restore the ranking is yet to come.
			h = v.advance(k.now())
		}
		return v.changes(h, since), nil
	})
}

func (v *view) changes(h history.History, since time.Time) Changes {
	none := func() Movement { return Movement{Entered: []Change{}, Left: []Change{}} }
	changes := Changes{Since: since, People: none(), Model: none(), Confirmed: []Change{}, Growth: []Size{}}
	moves := map[string]history.Move{}
	side := func(move history.Move) *Movement {
		if move.Decided {
			return &changes.People
		}
		return &changes.Model
	}
	for _, move := range h.Net(since) {
		if moves[move.ID] = move; !move.Entered {
			side(move).Left = append(side(move).Left, Change{ID: move.ID, Term: move.Term, Cause: move.Cause})
		}
	}
	for _, it := range v.glossary() {
		change := Change{ID: v.id(it), Term: v.term(it)}
		move, entered := moves[change.ID]
		change.Documents = move.Documents
		if it.kept() && !it.concept.Verdict.Time.Before(since) {
			change.Cause = string(it.status()) + byWhom(it.concept.Verdict.By)
		}
		switch {
		case entered:
			change.Cause = cmp.Or(change.Cause, move.Cause)
			side(move).Entered = append(side(move).Entered, change)
		case change.Cause != "":
			changes.Confirmed = append(changes.Confirmed, change)
		}
	}
	for _, size := range h.Growth {
		changes.Growth = append(changes.Growth, Size(size))
	}
	return changes
}

// advance returns the history with what has changed since it was last recorded.
func (v *view) advance(now time.Time) history.History {
	now = now.UTC().Truncate(time.Millisecond)
	h := v.past.History
	h.Known, h.Moves, h.Growth = v.know(), slices.Clip(h.Moves), slices.Clip(h.Growth)
	before, stayed := h.Net(time.Time{}), map[string]bool{}
	for _, move := range before {
		stayed[move.ID] = false
	}
	var entered []item
	for _, it := range v.glossary() {
		id := v.id(it)
		if _, was := stayed[id]; was {
			stayed[id] = true
		} else {
			entered = append(entered, it)
		}
	}
	for _, move := range before {
		if !stayed[move.ID] {
			h.Moves = append(h.Moves, v.departure(move, now))
		}
	}
	for i, documents := range v.bringers(entered) {
		move := history.Move{Time: now, ID: v.id(entered[i]), Term: v.term(entered[i]), Entered: true, Documents: documents}
		v.attribute(&move, v.marks(entered[i]))
		h.Moves = append(h.Moves, move)
	}
	summary := v.summary()
	if n := len(h.Growth); n == 0 || h.Growth[n-1].Terms != summary.Terms || h.Growth[n-1].Accepted != summary.Accepted {
		h.Growth = append(h.Growth, history.Size{Time: now, Terms: summary.Terms, Accepted: summary.Accepted})
	}
	h.LastDecision = v.state.Last()
	if len(h.Moves) == len(v.past.Moves) {
		return h
	}
	return h.Thinned(now)
}

// know returns the table of IDs with every entry of the glossary in it.
func (v *view) know() []history.Known {
	known := slices.Clone(v.past.Known)
	for _, it := range v.glossary() {
		id := v.id(it)
		if i, ok := v.past.byID[id]; ok {
			known[i].FirstSeen = v.firstSeen(it, id)
		} else {
			known = append(known, history.Known{ID: id, Key: v.key(it), Form: v.term(it), FirstSeen: v.firstSeen(it, id)})
		}
	}
	return known
}

// withoutPassersBy forgets the entries whose moves have been thinned away and that
// no document holds, or the table would grow with every term that came and went.
// One that comes back has the same ID, from its hash. It needs the whole ranking.
func (v *view) withoutPassersBy(h history.History) history.History {
	moved := make(map[string]bool, len(h.Moves))
	for _, move := range h.Moves {
		moved[move.ID] = true
	}
	h.Known = slices.DeleteFunc(h.Known, func(known history.Known) bool {
		if moved[known.ID] || len(v.state.Marks(known.ID)) > 0 || known.ID != formatID(hashKey(known.Key)) {
			return false
		}
		_, held := v.withKey(known.Key, known.Form)
		return !held
	})
	return h
}

// departure returns the move by which an entry that had entered has left.
func (v *view) departure(arrival history.Move, now time.Time) history.Move {
	move := history.Move{Time: now, ID: arrival.ID, Term: arrival.Term, Cause: "no longer used"}
	it, found := v.recorded(arrival.ID)
	switch {
	case !found:
	case v.id(it) != arrival.ID:
		move.Cause = fmt.Sprintf("now a form of %q", v.term(it))
	case it.Rank > 0 && float64(it.Confidence) >= v.minConfidence:
		move.Cause = "past the cap"
	case v.frequency(it) > 0:
		move.Cause = "less confident"
	}
	v.attribute(&move, v.state.Marks(arrival.ID))
	return move
}

// attribute puts a move down to the newest unrecorded decision on its entry that could cause one.
func (v *view) attribute(move *history.Move, marks []decision.Mark) {
	for _, mark := range marks {
		if mark.Number <= v.past.LastDecision {
			return
		}
		var cause string
		switch {
		case mark.Action == decision.Undo:
			cause = "undone"
		case mark.Action == decision.Merge && !move.Entered:
			cause = "merged"
		case mark.Action == decision.Split:
			cause = "split"
		case mark.Edit.Status == entry.Undecided:
			cause = "reset"
		case mark.Edit.Status != "":
			cause = string(mark.Edit.Status)
		default:
			continue
		}
		move.Time, move.Decided, move.Cause = mark.Time, true, cause+byWhom(mark.By)
		return
	}
}

// bringers returns the paths of the newest few documents that use each entry.
func (v *view) bringers(items []item) [][]string {
	const most = 3
	paths, groups := make([][]string, len(items)), make([][]index.Candidate, len(items))
	if len(items) == 0 || v.ranking.Whole() == nil {
		return paths
	}
	for i, it := range items {
		groups[i] = v.members(it)
	}
	for i, files := range v.ranking.Whole().Catalog.NewestHolders(groups, most) {
		for _, file := range files {
			paths[i] = append(paths[i], file.Path)
		}
	}
	return paths
}
