package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// invisibles come along when text is pasted from a page or a word processor.
var invisibles = strings.NewReplacer("\u00AD", "", "\u200B", "", "\uFEFF", "")

// cleanLine makes a term or a header the same however it was typed.
func cleanLine(text string) string {
	return strings.Join(strings.Fields(norm.NFC.String(invisibles.Replace(text))), " ")
}

// cleanText leaves the inside of a definition or a note as its author has it.
func cleanText(text string) string {
	return strings.TrimSpace(norm.NFC.String(text))
}

// statusWords are the words that glossaries use for each status.
var statusWords = map[entry.Status][]string{
	entry.Accepted:   {"accepted", "accept", "approved", "preferred", "admitted", "allowed", "yes", "ok"},
	entry.Rejected:   {"rejected", "reject", "no"},
	entry.Deprecated: {"deprecated", "deprecate", "superseded", "obsolete", "forbidden", "avoid", "do not use"},
	entry.Undecided:  {"undecided", "candidate", "proposed", "pending", "draft"},
}

func parseStatus(cell string) (entry.Status, error) {
	word := strings.ToLower(cleanLine(cell))
	if word == "" {
		return "", nil
	}
	for status, words := range statusWords {
		if slices.Contains(words, word) {
			return status, nil
		}
	}
	return "", fmt.Errorf("unknown status %.40q; write accepted, rejected, deprecated or undecided, or leave it blank", cell)
}

func (r *Row) addVariant(text string, kind entry.VariantKind) {
	text = cleanLine(text)
	if text != "" && text != r.Term && !slices.ContainsFunc(r.Variants, func(v entry.Variant) bool { return v.Text == text }) {
		r.Variants = append(r.Variants, entry.Variant{Text: text, Kind: kind, Entered: true})
	}
}

// addField adds a line to a field that the row has already.
func (r *Row) addField(name, value string) {
	if value = cleanText(value); value == "" {
		return
	}
	i, found := slices.BinarySearchFunc(r.Fields, name, func(f entry.Field, name string) int { return strings.Compare(f.Name, name) })
	if found {
		r.Fields[i].Value += "\n" + value
	} else {
		r.Fields = slices.Insert(r.Fields, i, entry.Field{Name: name, Value: value})
	}
}

// finish checks a row once all its parts are in.
func (r *Row) finish() error {
	if r.Term == "" {
		return errors.New("it has no term; fill it in or delete the row")
	}
	for _, form := range append(entry.Entry{Term: r.Term, Variants: r.Variants}.Forms(), r.UseInstead) {
		if utf8.RuneCountInString(form) > maxTermLength {
			return fmt.Errorf("%.40q… is longer than a term's %d characters; is it in the wrong column?", form, maxTermLength)
		}
	}
	for _, field := range append([]entry.Field{{Name: "definition", Value: r.Definition}}, r.Fields...) {
		if utf8.RuneCountInString(field.Value) > maxCellLength {
			return fmt.Errorf("%q is longer than %d characters; shorten it", field.Name, maxCellLength)
		}
	}
	if r.UseInstead == "" {
		return nil
	}
	if r.Status != "" && r.Status != entry.Deprecated {
		return fmt.Errorf("%q is %s, yet names %q to use instead; make it deprecated or clear use_instead", r.Term, r.Status, r.UseInstead)
	}
	r.Status = entry.Deprecated
	return nil
}
