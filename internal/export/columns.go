package export

import (
	"slices"
	"strconv"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

// column is one column of the csv and xlsx formats.
type column struct {
	header  string
	numeric bool
	// width is in characters, for formats that keep one.
	width float64
	cell  func(entry.Entry) string
}

// columns puts what a reviewer reads and edits first, and bookkeeping last.
func columns(entries []entry.Entry, options Options) []column {
	all := []column{
		{sheet.Term, false, 34, func(e entry.Entry) string { return e.Term }},
		{sheet.Status, false, 12, func(e entry.Entry) string { return string(e.Status) }},
		{sheet.Confidence, true, 13, func(e entry.Entry) string { return strconv.FormatFloat(roundConfidence(e.Confidence), 'f', 2, 64) }},
		{sheet.Frequency, true, 13, func(e entry.Entry) string { return strconv.Itoa(e.Frequency) }},
		{sheet.Documents, true, 13, func(e entry.Entry) string { return strconv.Itoa(e.Documents) }},
		{sheet.Definition, false, 60, func(e entry.Entry) string { return e.Definition }},
		{sheet.Variants, false, 28, variantsCell(func(v entry.Variant) bool { return v.Entered && !isCounterpart(v) })},
		{sheet.Abbreviations, false, 16, variantsCell(func(v entry.Variant) bool { return v.Entered && isCounterpart(v) })},
		{sheet.UseInstead, false, 24, replacement},
		{sheet.FoundVariants, false, 34, variantsCell(func(v entry.Variant) bool { return !v.Entered })},
	}
	if options.Quotes {
		all = append(all,
			column{sheet.FoundDefinition, false, 60, foundDefinition},
			column{sheet.FoundContext, false, 60, firstContext})
	}
	for _, name := range fieldNames(entries) {
		all = append(all, column{sheet.FieldHeader(name), false, 24, func(e entry.Entry) string { return e.Field(name) }})
	}
	all = append(all,
		column{sheet.FirstSeen, false, 12, func(e entry.Entry) string { return e.FirstSeen }},
		column{sheet.ID, false, 14, func(e entry.Entry) string { return e.ID }},
		column{sheet.MergedIDs, false, 14, func(e entry.Entry) string { return sheet.JoinList(e.MergedIDs) }},
		column{sheet.Revision, true, 11, func(e entry.Entry) string { return strconv.FormatUint(e.Revision, 10) }})
	if options.EnteredOnly {
		return slices.DeleteFunc(all, func(c column) bool { return slices.Contains(sheet.Derived, c.header) })
	}
	return all
}

func variantsCell(wanted func(entry.Variant) bool) func(entry.Entry) string {
	return func(e entry.Entry) string { return sheet.JoinList(variantTexts(e, wanted)) }
}

func firstContext(e entry.Entry) string {
	if len(e.Contexts) == 0 {
		return ""
	}
	return e.Contexts[0].Text
}

func fieldNames(entries []entry.Entry) []string {
	var names []string
	for _, e := range entries {
		for _, field := range e.Fields {
			names = append(names, field.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
