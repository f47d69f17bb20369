package export

import (
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// section is the part of a glossary page under one initial. The markdown and
// html formats are two renderings of the same sections.
type section struct {
	// Initial is empty on a page that is not in alphabetical order.
	Initial  string
	Articles []article
}

// Anchor holds a hyphen, which no entry's ID does.
func (s section) Anchor() string {
	if s.Initial == string(otherInitial) {
		return "initial-other"
	}
	return "initial-" + strings.ToLower(s.Initial)
}

// article is an entry as a reader sees it, or a pointer from one of its other
// names, which has only Term and See.
type article struct {
	ID        string
	MergedIDs []string
	Term      string
	See       *entry.Link
	// Names are abbreviations, long forms and synonyms; Spellings serve the search.
	Names, Spellings  []string
	Deprecated        bool
	UseInstead        *entry.Link
	Definition        []string
	FoundDefinition   *entry.Quote
	Contexts          []entry.Quote
	Broader, Narrower []entry.Link
	Translations      []translation
	Fields            []entry.Field
}

func sections(entries []entry.Entry) []section {
	articles := make([]article, len(entries))
	for i, e := range entries {
		articles[i] = newArticle(e)
	}
	byTerm := func(a, b article) int { return strings.Compare(SortKey(a.Term), SortKey(b.Term)) }
	if !slices.IsSortedFunc(articles, byTerm) {
		return []section{{Articles: articles}}
	}
	articles = append(articles, pointers(articles)...)
	slices.SortStableFunc(articles, byTerm)
	var all []section
	for _, a := range articles {
		if initial := SortKey(a.Term)[:1]; len(all) == 0 || all[len(all)-1].Initial != initial {
			all = append(all, section{Initial: initial})
		}
		last := &all[len(all)-1]
		last.Articles = append(last.Articles, a)
	}
	return all
}

// pointers files each entry under its other names too, where a reader who knows
// only the abbreviation will look.
func pointers(articles []article) []article {
	var all []article
	for _, a := range articles {
		for _, name := range a.Names {
			all = append(all, article{Term: name, See: &entry.Link{ID: a.ID, Term: a.Term}})
		}
	}
	return all
}

func newArticle(e entry.Entry) article {
	a := article{
		ID: e.ID, MergedIDs: e.MergedIDs, Term: e.Term, Deprecated: e.Status == entry.Deprecated, UseInstead: e.UseInstead,
		Definition: paragraphs(e.Definition), Broader: e.Broader, Narrower: e.Narrower,
	}
	a.Translations, a.Fields = splitFields(e)
	for _, variant := range distinctVariants(e) {
		if variant.Kind == entry.Spelling || variant.Kind == entry.Rewording {
			a.Spellings = append(a.Spellings, variant.Text)
		} else {
			a.Names = append(a.Names, variant.Text)
		}
	}
	if len(a.Definition) == 0 && e.FoundDefinition != nil {
		a.FoundDefinition = new(safeQuote(*e.FoundDefinition))
	}
	for _, context := range e.Contexts {
		a.Contexts = append(a.Contexts, safeQuote(context))
	}
	return a
}

// safeQuote drops the line, which any edit above it would change.
func safeQuote(quote entry.Quote) entry.Quote {
	return entry.Quote{Text: oneLine(quote.Text), Path: oneLine(quote.Path)}
}
