// Package evidence quotes the documents about an entry: a few good contexts,
// the best defining sentence, or every use.
package evidence

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// Options say what to gather.
type Options struct {
	// Contexts is the most contexts for an entry.
	Contexts   int
	Definition bool
}

// Evidence is what the documents say about one entry.
type Evidence struct {
	// Contexts are best first, and from different documents unless one holds every use.
	Contexts []entry.Quote
	// Definition is nil if no sentence is likely to define the entry.
	Definition *entry.Quote
}

// Gather returns the evidence for each entry, given as its forms. An entry's
// evidence does not depend on which others are asked for with it.
func Gather(ctx context.Context, catalog *index.Catalog, entries [][]string, options Options) ([]Evidence, error) {
	q := newQuery(catalog, entries)
	gathered := make([]Evidence, len(entries))
	if options.Definition {
		definers, tagger := make([]definer, len(entries)), english.NewTagger()
		err := q.offer(ctx, true, func(i int, use index.Use) bool { return definers[i].consider(use, tagger) })
		if err != nil {
			return nil, err
		}
		for i := range definers {
			gathered[i].Definition = definers[i].best
		}
	}
	if options.Contexts > 0 {
		pickers := make([]picker, len(entries))
		for i := range pickers {
			pickers[i] = picker{wanted: options.Contexts, holders: q.holders[i], definition: gathered[i].Definition}
		}
		if err := q.offer(ctx, false, func(i int, use index.Use) bool { return pickers[i].consider(use) }); err != nil {
			return nil, err
		}
		for i := range pickers {
			gathered[i].Contexts = pickers[i].contexts()
		}
	}
	return gathered, nil
}

// Uses yields every use of the forms, in order of path and position.
func Uses(ctx context.Context, catalog *index.Catalog, forms []string) iter.Seq2[entry.Quote, error] {
	return func(yield func(entry.Quote, error) bool) {
		for use, err := range catalog.Uses(ctx, newQuery(catalog, [][]string{forms}).keys, index.UseOptions{}) {
			if err != nil {
				yield(entry.Quote{}, err)
				return
			}
			if !yield(quote(use), nil) {
				return
			}
		}
	}
}

// query is the keys of some entries' forms.
type query struct {
	catalog *index.Catalog
	keys    []string
	// owners has the entry of each key.
	owners []int
	// holders has for each entry the documents that hold its most widespread candidate.
	holders []int
}

func newQuery(catalog *index.Catalog, entries [][]string) *query {
	q := &query{catalog: catalog, holders: make([]int, len(entries))}
	for i, forms := range entries {
		first := len(q.keys)
		for _, form := range forms {
			key := keyOf(catalog, form)
			if key == "" || slices.Contains(q.keys[first:], key) {
				continue
			}
			q.keys, q.owners = append(q.keys, key), append(q.owners, i)
			if candidate, ok := catalog.Find(key); ok {
				q.holders[i] = max(q.holders[i], catalog.DocumentFrequency(candidate))
			}
		}
	}
	return q
}

// keyOf returns the key under which a form was counted. A heading in capitals
// counts as ordinary words, whose key can differ from that of an acronym.
func keyOf(catalog *index.Catalog, form string) string {
	key := english.Key(form)
	if _, ok := catalog.Find(key); ok || !english.InCapitals(form) {
		return key
	}
	lower := english.Key(strings.ToLower(form))
	candidate, ok := catalog.Find(lower)
	if ok && slices.ContainsFunc(catalog.Forms(candidate), func(f index.Form) bool { return f.Text == form }) {
		return lower
	}
	return key
}

// offer reads the documents once, and hands each entry its uses until consider
// says that it needs no more.
func (q *query) offer(ctx context.Context, definedOnly bool, consider func(entry int, use index.Use) (more bool)) error {
	satisfied, waiting := make([]bool, len(q.holders)), len(q.holders)
	options := index.UseOptions{DefinedOnly: definedOnly, Wanted: func(key int) bool { return !satisfied[q.owners[key]] }}
	for use, err := range q.catalog.Uses(ctx, q.keys, options) {
		if err != nil {
			return err
		}
		if owner := q.owners[use.Key]; !satisfied[owner] && !consider(owner, use) {
			satisfied[owner] = true
			if waiting--; waiting == 0 {
				break
			}
		}
	}
	return nil
}
