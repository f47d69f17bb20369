package export

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// publishable makes entries fit to present as terminology, in place. Rejected
// ones go, whatever was selected. Forms become single lines, in an order that
// does not move with the counts. No link leads to an entry that is not there: a
// replacement that is absent keeps its term and loses its ID.
func publishable(entries []entry.Entry) []entry.Entry {
	entries = slices.DeleteFunc(entries, func(e entry.Entry) bool {
		return e.Status == entry.Rejected || oneLine(e.Term) == ""
	})
	present := make(map[string]string, len(entries))
	for _, e := range entries {
		present[e.ID] = oneLine(e.Term)
	}
	for i := range entries {
		e := &entries[i]
		e.Term = oneLine(e.Term)
		e.Variants = tidyVariants(e.Term, e.Variants)
		e.Broader, e.Narrower = presentLinks(e.Broader, present), presentLinks(e.Narrower, present)
		if e.UseInstead != nil {
			e.UseInstead = &entry.Link{ID: e.UseInstead.ID, Term: oneLine(e.UseInstead.Term)}
			if _, ok := present[e.UseInstead.ID]; !ok {
				e.UseInstead.ID = ""
			}
		}
	}
	return entries
}

func tidyVariants(term string, variants []entry.Variant) []entry.Variant {
	var tidy []entry.Variant
	for _, variant := range variants {
		if variant.Text = oneLine(variant.Text); variant.Text != "" && variant.Text != term {
			tidy = append(tidy, variant)
		}
	}
	// Of two that differ only in case, the lower-case one comes first.
	slices.SortStableFunc(tidy, func(a, b entry.Variant) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Text), strings.ToLower(b.Text)), cmp.Compare(b.Text, a.Text))
	})
	return slices.CompactFunc(tidy, func(a, b entry.Variant) bool { return a.Text == b.Text })
}

func presentLinks(links []entry.Link, present map[string]string) []entry.Link {
	var kept []entry.Link
	for _, link := range links {
		if term, ok := present[link.ID]; ok {
			kept = append(kept, entry.Link{ID: link.ID, Term: term})
		}
	}
	slices.SortFunc(kept, func(a, b entry.Link) int {
		return cmp.Or(cmp.Compare(SortKey(a.Term), SortKey(b.Term)), cmp.Compare(a.ID, b.ID))
	})
	return kept
}

// distinctVariants leaves out the variants of a publishable entry that differ
// from another form only in case, as every term does at the start of a sentence.
func distinctVariants(e entry.Entry) []entry.Variant {
	variants := slices.DeleteFunc(slices.Clone(e.Variants), func(v entry.Variant) bool { return strings.EqualFold(v.Text, e.Term) })
	return slices.CompactFunc(variants, func(a, b entry.Variant) bool { return strings.EqualFold(a.Text, b.Text) })
}

// paragraphs returns the lines of text that are not blank, each made safe.
func paragraphs(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = oneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// multiLine makes text safe and keeps its line breaks.
func multiLine(text string) string {
	return strings.Join(paragraphs(text), "\n")
}
