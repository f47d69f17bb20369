package export

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// writeText writes a term a line. An abbreviation and its long form are both
// names that a reader looks for, so each gets a line.
func writeText(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	written := make(map[string]bool, len(entries))
	for _, e := range entries {
		for _, name := range append([]string{e.Term}, counterparts(e)...) {
			if line := oneLine(name); !written[line] {
				written[line] = true
				fmt.Fprintln(out, line)
			}
		}
	}
	return nil
}

// counterparts returns the abbreviations or long forms of an entry's term, with
// one spelling of each.
func counterparts(e entry.Entry) []string {
	var texts []string
	for _, variant := range e.Variants {
		if isCounterpart(variant) {
			texts = append(texts, variant.Text)
		}
	}
	return texts
}

// oneLine makes text safe where a line break or a terminal's escape sequence
// would do harm.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unprintable(r)
	}), " ")
}

// unprintable reports control characters, those that reorder the text around
// them, and the two that XML and YAML forbid.
func unprintable(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\uFFFE' || r == '\uFFFF'
}
