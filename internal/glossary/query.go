package glossary

import (
	"cmp"
	"context"
	"io"
	"iter"
	"math"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Terms returns the entries that a query chooses, linked to those of the glossary.
func (k *Keeper) Terms(ctx context.Context, q Query) (Page, error) {
	return ask(ctx, k, func(v *view) (Page, error) {
		items, total, err := v.choose(ctx, q)
		if err != nil {
			return Page{}, err
		}
		entries := v.entries(items, v.hierarchy())
		return Page{Entries: entries, Total: total, Offset: q.Offset}, v.quote(ctx, items, entries, q.Contexts)
	})
}

// exportedContexts is how many an entry gets in an export that quotes.
const exportedContexts = 2

// Export writes the entries that a query chooses, linked among themselves. The
// format supplies the scope and the order that the query leaves out.
func (k *Keeper) Export(ctx context.Context, w io.Writer, format export.Format, q Query, options export.Options) error {
	if q.Scope == "" && len(q.Status) == 0 && format.ReviewedOnly {
		q.Scope = Accepted
	}
	if q.Order == "" && (format.Alphabetical || q.Scope == Decided) {
		q.Order = Alphabetical
	}
	options.EnteredOnly = options.EnteredOnly || q.Scope == Decided
	contexts := 0
	if options.Quotes && format.Quotable {
		contexts = cmp.Or(q.Contexts, exportedContexts)
	}
	entries, err := ask(ctx, k, func(v *view) ([]entry.Entry, error) {
		items, _, err := v.choose(ctx, q)
		if err != nil {
			return nil, err
		}
		var links *hierarchy
		if format.Linked {
			links = v.newHierarchy(items)
		}
		entries := v.entries(items, links)
		return entries, v.quote(ctx, items, entries, contexts)
	})
	if err != nil {
		return err
	}
	return format.Write(w, entries, options)
}

func (q Query) check() error {
	for _, status := range q.Status {
		if !slices.Contains(Statuses(), status) {
			return refusef(Malformed, "unknown status %q: choose among %s", status, listed(Statuses()))
		}
	}
	switch {
	case q.Scope != "" && !slices.Contains(Scopes(), q.Scope):
		return refusef(Malformed, "unknown scope %q: choose one of %s", q.Scope, listed(Scopes()))
	case q.Order != "" && !slices.Contains(Orders(), q.Order):
		return refusef(Malformed, "unknown order %q: choose one of %s", q.Order, listed(Orders()))
	case min(q.MaxTerms, q.Top, q.Offset, q.Limit, q.Contexts) < 0:
		return refusef(Malformed, "a number of entries cannot be negative")
	case !(q.MinConfidence >= 0 && q.MinConfidence <= 1):
		return refusef(Malformed, "a confidence lies between 0 and 1, and %v does not", q.MinConfidence)
	}
	return nil
}

// scope yields the entries that a query starts from.
func (v *view) scope(q Query) iter.Seq[item] {
	wantsRejected := slices.Contains(q.Status, entry.Rejected)
	switch {
	case q.Scope == Queue:
		return v.queue
	case q.Scope == Decided, q.Scope == Accepted, q.Unused, len(q.Status) > 0 && !slices.Contains(q.Status, entry.Undecided):
		return slices.Values(v.decided()) // It holds all that these can choose, and keeps does the rest.
	case q.Scope == All && wantsRejected:
		return v.ranked(0)
	case q.Scope == All:
		return v.confident(q.MinConfidence, q.MaxTerms)
	case q.Scope == Confident:
		return v.confident(max(v.minConfidence, q.MinConfidence), q.MaxTerms)
	case wantsRejected:
		rejected := slices.DeleteFunc(slices.Clone(v.decided()), func(it item) bool { return it.status() != entry.Rejected })
		return slices.Values(slices.Concat(v.glossary(), rejected))
	}
	return slices.Values(v.glossary())
}

// choose returns a query's page, and the number of entries on all its pages.
func (v *view) choose(ctx context.Context, q Query) (items []item, total int, err error) {
	if err := q.check(); err != nil {
		return nil, 0, err
	}
	keeps, err := v.filter(ctx, q)
	if err != nil {
		return nil, 0, err
	}
	inOrder := cmp.Or(q.Order, ByRank) == ByRank && !q.Reverse
	limit := cmp.Or(q.Limit, math.MaxInt)
	for it := range filtered(ctx, v.scope(q), q.Top, keeps) {
		if q.MaxTerms > 0 && total >= q.MaxTerms && it.undecided() {
			continue
		}
		if !inOrder || total >= q.Offset && len(items) < limit {
			items = append(items, it)
		}
		if total++; total == q.Top {
			break
		}
	}
	if !inOrder && ctx.Err() == nil {
		items = v.sorted(items, q.Order)
		if q.Reverse {
			slices.Reverse(items)
		}
		items = items[min(q.Offset, total):]
		items = items[:min(limit, len(items))]
	}
	return items, total, ctx.Err()
}

// filtered yields the items that keeps accepts, testing batches of them on every
// core. The first batch is no larger than expected, if that is given, so that no
// more of an excerpt is read than need be.
func filtered(ctx context.Context, items iter.Seq[item], expected int, keeps func(item) bool) iter.Seq[item] {
	const largest = 1 << 15
	return func(yield func(item) bool) {
		var batch []item
		size := min(cmp.Or(expected, largest), largest)
		flush := func() bool {
			kept := make([]bool, len(batch))
			parallel.Ranges(len(batch), func(from, to int) {
				for i := from; i < to; i++ {
					kept[i] = keeps(batch[i])
				}
			})
			for i, it := range batch {
				if kept[i] && !yield(it) {
					return false
				}
			}
			batch, size = batch[:0], min(2*size, largest)
			return ctx.Err() == nil
		}
		for it := range items {
			if batch = append(batch, it); len(batch) == size && !flush() {
				return
			}
		}
		flush()
	}
}

// sorted returns items, which are best first, in an order. Equals stay as they are.
func (v *view) sorted(items []item, order Order) []item {
	type sortable struct {
		text          string
		number, place int32
	}
	keys, unions := make([]sortable, len(items)), make([][]index.Candidate, len(items))
	parallel.Ranges(len(items), func(from, to int) {
		for i := from; i < to; i++ {
			keys[i].place = int32(i)
			switch order {
			case Alphabetical:
				term := v.term(items[i])
				keys[i].text = export.SortKey(term) + "\x00" + term
			case ByFrequency:
				keys[i].number = int32(v.frequency(items[i]))
			case ByDocuments:
				unions[i] = v.members(items[i])
			}
		}
	})
	if order == ByDocuments {
		for i, documents := range v.ranking.DocumentFrequencies(unions) {
			keys[i].number = int32(documents)
		}
	}
	slices.SortFunc(keys, func(a, b sortable) int {
		return cmp.Or(int(b.number-a.number), cmp.Compare(a.text, b.text), int(a.place-b.place))
	})
	sorted := make([]item, len(items))
	for i, key := range keys {
		sorted[i] = items[key.place]
	}
	return sorted
}

func (v *view) frequency(it item) (frequency int) {
	if it.concept == nil && v.ranking.Alone(it.head) {
		return v.ranking.Frequency(it.head)
	}
	for _, f := range v.forms(it) {
		frequency += f.Frequency
	}
	return frequency
}
