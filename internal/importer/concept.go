package importer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/sheet"
	"github.com/bootstrapd/bootstrapd/internal/tbx"
)

// standing orders the terms of a language: the first is the preferred form.
type standing int

const (
	preferred standing = iota
	unmarked
	admitted
	deprecated
)

// standings are found as prefixes, which covers "preferredTerm-admn-sts" and the
// bare words of usageStatus.
var standings = map[string]standing{
	"preferred": preferred, "admitted": admitted,
	"deprecated": deprecated, "superseded": deprecated, "obsolete": deprecated, "notrecommended": deprecated, "forbidden": deprecated,
}

var termTypes = map[string]entry.VariantKind{
	"acronym": entry.Abbreviation, "abbreviation": entry.Abbreviation, "initialism": entry.Abbreviation, "fullForm": entry.LongForm,
}

type tbxTerm struct {
	text, place string
	standing    standing
	kind        entry.VariantKind
	data        []datum
}

// termsOf returns the terms of a language section, best first.
func termsOf(language element) []tbxTerm {
	var terms []tbxTerm
	for _, section := range language.named("tig", "ntig", "termSec") {
		term := tbxTerm{place: section.place(), standing: unmarked, kind: entry.Synonym}
		for _, d := range section.data() {
			switch value := cleanLine(d.text); d.category {
			case "term":
				term.text = value
			case "termType":
				term.kind = cmp.Or(termTypes[value], entry.Synonym)
			case "administrativeStatus", "usageStatus", "normativeAuthorization":
				for prefix, standing := range standings {
					if strings.HasPrefix(strings.ToLower(strings.ReplaceAll(value, " ", "")), prefix) {
						term.standing = standing
					}
				}
			default:
				term.data = append(term.data, d)
			}
		}
		if term.text != "" {
			terms = append(terms, term)
		}
	}
	slices.SortStableFunc(terms, func(a, b tbxTerm) int { return cmp.Compare(a.standing, b.standing) })
	return terms
}

// concept builds the row of one TBX concept. In a file that is ours, line breaks
// and notes have a meaning.
type concept struct {
	Row
	ours bool
}

var errNoEnglish = errors.New("passed over a concept with no English term")

// conceptRows returns a row for the concept, and one for each deprecated term
// that stands beside its preferred one.
func conceptRows(e element, ours bool) ([]Row, error) {
	languages := slices.DeleteFunc(e.named("langSet", "langSec"), func(l element) bool { return len(termsOf(l)) == 0 })
	source := englishAmong(languages)
	if source < 0 {
		return nil, errNoEnglish
	}
	terms := termsOf(languages[source])
	c := concept{Row{Place: e.place(), Term: terms[0].text}, ours}
	if id := e.attribute("id"); ours && entry.IsID(id) {
		c.ID = id
	}
	if terms[0].standing == deprecated {
		c.Status = entry.Deprecated
	}
	c.addData(slices.Concat(languages[source].data(), e.data(), terms[0].data))
	for _, language := range slices.Delete(languages, source, source+1) {
		c.addTranslation(language)
	}
	var replaced []Row
	for _, term := range terms[1:] {
		switch {
		case term.standing != deprecated || terms[0].standing == deprecated:
			c.addVariant(term.text, term.kind)
		case english.Key(term.text) == english.Key(c.Term):
			// One entry cannot be both, and a variant would pass for approved.
			c.addField("deprecated spelling", term.text)
		default:
			old := concept{Row{Place: term.place, Term: term.text, UseInstead: c.Term}, ours}
			old.addData(term.data)
			replaced = append(replaced, old.Row)
		}
	}
	rows := append([]Row{c.Row}, replaced...)
	for i := range rows {
		if err := rows[i].finish(); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// englishAmong prefers plain "en" to a regional English, and returns -1 if there
// is neither.
func englishAmong(languages []element) int {
	index := -1
	for i, language := range slices.Backward(languages) {
		tag := strings.ToLower(strings.ReplaceAll(language.attribute("lang"), "_", "-"))
		if tag == "en" || tag == "eng" || tag == "english" {
			return i
		} else if strings.HasPrefix(tag, "en-") {
			index = i
		}
	}
	return index
}

// text undoes the wrapping and indenting of other tools' files.
func (c *concept) text(d datum) string {
	if c.ours {
		return cleanText(d.text)
	}
	return cleanLine(d.text)
}

func (c *concept) addData(data []datum) {
	for _, d := range data {
		switch text := c.text(d); {
		case c.ours && (d.grouped || d.name == "ref"):
			// Quotations of the documents, and a link that a note repeats.
		case c.ours && d.category == "note":
			c.addOwnNote(text)
		case d.category == "definition":
			c.Definition = strings.TrimSpace(c.Definition + "\n" + text)
		case d.name == "xref":
			c.addField(strings.ToLower(d.category), cmp.Or(d.attribute("target"), text))
		default:
			c.addField(strings.ToLower(cleanLine(d.category)), text)
		}
	}
}

func (c *concept) addOwnNote(text string) {
	if text == tbx.UnreviewedNote {
		c.Status = entry.Undecided
	} else if term, ok := strings.CutPrefix(text, tbx.UseInsteadNote); ok {
		c.UseInstead = cleanLine(term)
	} else if name, value, ok := strings.Cut(text, tbx.FieldSeparator); ok && name != "" {
		c.addField(cleanLine(name), value)
	} else {
		c.addField("note", text)
	}
}

func (c *concept) addTranslation(language element) {
	tag := cleanLine(language.attribute("lang"))
	if _, canonical, ok := sheet.Translation(sheet.TranslationField(sheet.Term, tag)); ok {
		tag = canonical
	}
	terms := termsOf(language)
	var usable, avoided []string
	for _, term := range terms {
		if term.standing == deprecated {
			avoided = append(avoided, term.text)
		} else {
			usable = append(usable, term.text)
		}
	}
	if len(usable) > 0 {
		c.addField(sheet.TranslationField(sheet.Term, tag), usable[0])
		c.addField(sheet.TranslationField(sheet.Variants, tag), sheet.JoinList(usable[1:]))
	}
	c.addField(sheet.TranslationField("deprecated", strings.ToLower(tag)), sheet.JoinList(avoided))
	for _, d := range append(language.data(), terms[0].data...) {
		if d.category == "definition" {
			c.addField(sheet.TranslationField(sheet.Definition, tag), c.text(d))
		}
	}
}
