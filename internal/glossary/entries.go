package glossary

import (
	"context"
	"slices"
	"strconv"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/evidence"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// sketch returns an entry without its documents, date, links and quotes.
func (v *view) sketch(it item) entry.Entry {
	forms := v.forms(it)
	e := entry.Entry{ID: v.id(it), Term: forms[0].Text, Status: it.status(), Confidence: shortest(it.Confidence)}
	for i, f := range forms {
		e.Frequency += f.Frequency
		if i > 0 && f.shown() {
			e.Variants = append(e.Variants, f.Variant)
		}
	}
	if c := it.concept; c != nil {
		e.MergedIDs, e.Definition, e.Fields, e.UseInstead = c.Aliases, c.Definition, c.Fields, v.replacement(c)
	}
	if marks := v.marks(it); len(marks) > 0 {
		e.Revision = marks[0].Revision()
	}
	return e
}

// shortest widens a number without the digits that it never had.
func shortest(number float32) float64 {
	wide, _ := strconv.ParseFloat(strconv.FormatFloat(float64(number), 'g', -1, 32), 64) // It was just formatted.
	return wide
}

// marks returns the decisions on an entry, newest first.
func (v *view) marks(it item) []decision.Mark {
	if it.concept != nil {
		return v.state.Marks(it.concept.ID, it.concept.Aliases...)
	}
	if v.state.Last() == 0 {
		return nil
	}
	return v.state.Marks(v.id(it))
}

// replacement returns what to use for a deprecated concept, past any
// replacements that were deprecated in their turn.
func (v *view) replacement(c *decision.Concept) *entry.Link {
	var link *entry.Link
	for passed := []*decision.Concept{c}; c != nil && c.UseInstead != ""; passed = append(passed, c) {
		key := decision.Key(c.UseInstead)
		next, ok := v.withKey(key, c.UseInstead)
		switch {
		case !ok:
			return &entry.Link{ID: v.newID(key, nil), Term: c.UseInstead}
		case slices.Contains(passed, next.concept):
			return link
		case next.concept == nil:
			return &entry.Link{ID: v.id(next), Term: c.UseInstead}
		}
		link, c = new(v.link(next)), next.concept
	}
	return link
}

// entries returns whole entries, without quotes. With no hierarchy they have no links.
func (v *view) entries(items []item, links *hierarchy) []entry.Entry {
	entries, unions := make([]entry.Entry, len(items)), make([][]index.Candidate, len(items))
	parallel.Ranges(len(items), func(from, to int) {
		for i := from; i < to; i++ {
			entries[i], unions[i] = v.sketch(items[i]), v.members(items[i])
			entries[i].FirstSeen = v.firstSeen(items[i], entries[i].ID).String()
			if links != nil {
				entries[i].Broader, entries[i].Narrower = links.around(v.fullKey(items[i]), entries[i].ID)
			}
		}
	})
	for i, documents := range v.ranking.DocumentFrequencies(unions) {
		// Documents are counted by candidate, of whose spellings an entry may have only some.
		entries[i].Documents = min(documents, entries[i].Frequency)
	}
	return entries
}

func (v *view) firstSeen(it item, id string) (day history.Day) {
	if !v.dated {
		return 0
	}
	if i, ok := v.past.byID[id]; ok {
		day = v.past.Known[i].FirstSeen
	}
	for _, member := range v.members(it) {
		day = history.Earlier(day, v.ranking.FirstSeen(member))
	}
	return day
}

// quote gives entries their found definitions and so many contexts.
func (v *view) quote(ctx context.Context, items []item, entries []entry.Entry, contexts int) error {
	if contexts == 0 || len(items) == 0 {
		return nil
	}
	whole := v.ranking.Whole()
	if whole == nil {
		return nil
	}
	texts := make([][]string, len(items))
	for i, it := range items {
		texts[i] = ownTexts(v.forms(it))
	}
	gathered, err := evidence.Gather(ctx, whole.Catalog, texts, evidence.Options{Contexts: contexts, Definition: true})
	for i, found := range gathered {
		entries[i].Contexts = slices.DeleteFunc(found.Contexts, func(q entry.Quote) bool { return v.isOthers(items[i], q) })
		if found.Definition != nil && !v.isOthers(items[i], *found.Definition) {
			entries[i].FoundDefinition = found.Definition
		}
	}
	return err
}

// isOthers reports whether a quote has a spelling that was split from the entry.
func (v *view) isOthers(it item, q entry.Quote) bool {
	if it.concept == nil {
		return false
	}
	key := decision.Key(q.Match)
	return v.state.Owners(key) > 1 && v.state.Owner(key, q.Match) != it.concept
}
