package sheet

import (
	"strings"

	"golang.org/x/text/language"
)

// Translation reads a header such as "term:fr" or "Definition: pt_br", and
// returns its column and its language as a canonical BCP 47 tag. Plain English
// is the glossary's own language, and no translation.
func Translation(header string) (column, tag string, ok bool) {
	name, code, found := strings.Cut(header, ":")
	column, _ = Column(name)
	if !found || column != Term && column != Definition && column != Variants {
		return "", "", false
	}
	parsed, err := language.Raw.Parse(strings.TrimSpace(code))
	if err != nil || parsed == language.English || parsed == language.Und {
		return "", "", false
	}
	return column, parsed.String(), true
}

// TranslationField returns the name of the field that holds a column in
// another language.
func TranslationField(column, tag string) string {
	return column + ":" + tag
}
