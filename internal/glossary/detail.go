package glossary

import (
	"context"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/evidence"
)

// shownContexts is how many a Detail has.
const shownContexts = 3

// Show returns the entry that has a form or an ID.
func (k *Keeper) Show(ctx context.Context, term string) (Detail, error) {
	return ask(ctx, k, func(v *view) (Detail, error) {
		it, err := v.lookUp(term)
		if err != nil {
			return Detail{}, err
		}
		entries := v.entries([]item{it}, v.hierarchy())
		err = v.quote(ctx, []item{it}, entries, shownContexts)
		detail := Detail{
			Entry: entries[0], InGlossary: slices.Contains(v.glossary(), it), Rank: it.Rank, Scored: len(v.ranking.Scored),
			Reasons: []Reason{}, Homonyms: v.homonyms(it), History: v.eventsOn(v.marks(it)),
		}
		if best, ok := v.best(it); ok && v.ranking.Whole() != nil {
			detail.Why = v.ranking.Whole().Why(best)
			for _, reason := range v.ranking.Whole().Explain(best) {
				detail.Reasons = append(detail.Reasons, Reason{Name: reason.Name, Value: reason.Value, Rank: reason.Rank})
			}
		}
		return detail, err
	})
}

// homonyms returns the other entries that one of an entry's abbreviations stands for.
func (v *view) homonyms(it item) (links []entry.Link) {
	for _, f := range v.forms(it) {
		short, ok := v.ranking.Find(f.key)
		if !ok {
			continue
		}
		for _, c := range append([]index.Candidate{short}, v.ranking.Expansions(short)...) {
			if other := v.itemOf(c); other != it && other.status() != entry.Rejected && (c != short || f.shared) && !slices.Contains(links, v.link(other)) {
				links = append(links, v.link(other))
			}
		}
	}
	return links
}

// Uses returns the uses of an entry from offset on, limit of them unless that is 0.
func (k *Keeper) Uses(ctx context.Context, term string, offset, limit int) (UsePage, error) {
	return ask(ctx, k, func(v *view) (UsePage, error) {
		page := UsePage{Uses: []entry.Quote{}, Offset: offset}
		it, err := v.lookUp(term)
		if err != nil || v.ranking.Whole() == nil {
			return page, err
		}
		skip := offset
		for use, err := range evidence.Uses(ctx, v.ranking.Whole().Catalog, ownTexts(v.forms(it))) {
			switch {
			case err != nil:
				return page, err
			case v.isOthers(it, use):
			case skip > 0:
				skip--
			case limit > 0 && len(page.Uses) == limit:
				page.More = true
				return page, nil
			default:
				page.Uses = append(page.Uses, use)
			}
		}
		return page, nil
	})
}
