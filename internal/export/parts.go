package export

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// variantTexts is in alphabetical order, since the order of use changes with
// every document.
func variantTexts(e entry.Entry, wanted func(entry.Variant) bool) []string {
	var texts []string
	for _, variant := range e.Variants {
		if wanted(variant) {
			texts = append(texts, variant.Text)
		}
	}
	slices.Sort(texts)
	return texts
}

// isCounterpart reports whether a variant is the term's abbreviation or long form.
func isCounterpart(v entry.Variant) bool {
	return v.Kind == entry.Abbreviation || v.Kind == entry.LongForm
}

func replacement(e entry.Entry) string {
	if e.UseInstead == nil {
		return ""
	}
	return e.UseInstead.Term
}

func foundDefinition(e entry.Entry) string {
	if e.FoundDefinition == nil {
		return ""
	}
	return e.FoundDefinition.Text
}

// withPlurals returns an entry's forms and their plurals, which a writer may need
// though no document has used them yet.
func withPlurals(e entry.Entry) []string {
	forms := e.Forms()
	for _, form := range forms {
		if plural, ok := english.Plural(form); ok {
			forms = append(forms, plural)
		}
	}
	return forms
}
