package export

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

// translation is an entry in another language.
type translation struct {
	// Language is a BCP 47 tag.
	Language   string
	Term       string
	Variants   []string
	Definition string
}

// splitFields parts an entry's fields into translations and the rest. A
// definition in a language that has no term stays a plain field.
func splitFields(e entry.Entry) (translations []translation, rest []entry.Field) {
	var used []string
	for _, field := range e.Fields {
		column, language, ok := sheet.Translation(field.Name)
		if !ok || column != sheet.Term || field.Name != sheet.TranslationField(column, language) || oneLine(field.Value) == "" {
			continue
		}
		variants, definition := sheet.TranslationField(sheet.Variants, language), sheet.TranslationField(sheet.Definition, language)
		t := translation{Language: language, Term: oneLine(field.Value), Definition: multiLine(e.Field(definition))}
		for _, variant := range sheet.SplitList(e.Field(variants)) {
			if variant = oneLine(variant); variant != "" && variant != t.Term && !slices.Contains(t.Variants, variant) {
				t.Variants = append(t.Variants, variant)
			}
		}
		translations = append(translations, t)
		used = append(used, field.Name, variants, definition)
	}
	for _, field := range e.Fields {
		if value := multiLine(field.Value); value != "" && !slices.Contains(used, field.Name) {
			rest = append(rest, entry.Field{Name: oneLine(field.Name), Value: value})
		}
	}
	return translations, rest
}
