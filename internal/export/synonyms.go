package export

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

var synonymEscaper = strings.NewReplacer(`\`, `\\`, `,`, `\,`, `=`, `\=`, `#`, `\#`)

// writeSynonyms writes a line of equivalents for each entry that has any, in
// Solr's format. A deprecated term is equivalent to its replacement, since
// people go on searching for it.
func writeSynonyms(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	for _, e := range entries {
		forms := []string{e.Term}
		for _, variant := range distinctVariants(e) {
			forms = append(forms, variant.Text)
		}
		forms = append(forms, replacement(e))
		// Elasticsearch refuses the whole file for a form that has no token.
		forms = slices.DeleteFunc(forms, func(form string) bool { return !strings.ContainsFunc(form, isAlphanumeric) })
		if len(forms) < 2 {
			continue
		}
		for i, form := range forms {
			forms[i] = synonymEscaper.Replace(form)
		}
		fmt.Fprintln(out, strings.Join(forms, ", "))
	}
	return nil
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
