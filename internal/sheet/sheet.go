// Package sheet holds what the spreadsheet exports and the importer must agree
// on: the columns' names, and how lists and formula-like text sit in a cell.
package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// The columns that hold what people enter.
const (
	Term          = "term"
	Status        = "status"
	Definition    = "definition"
	Variants      = "variants"
	Abbreviations = "abbreviations"
	UseInstead    = "use_instead"
	ID            = "id"
	MergedIDs     = "merged_ids"
	Revision      = "revision"
)

// The columns that the documents supply. An import passes over them.
const (
	Confidence      = "confidence"
	Frequency       = "frequency"
	Documents       = "documents"
	FoundVariants   = "found_variants"
	FoundDefinition = "found_definition"
	FoundContext    = "found_context"
	FirstSeen       = "first_seen"
)

// Entered lists the columns that hold what people enter.
var Entered = []string{Term, Status, Definition, Variants, Abbreviations, UseInstead, ID, MergedIDs, Revision}

// Derived lists the columns that the documents supply.
var Derived = []string{Confidence, Frequency, Documents, FoundVariants, FoundDefinition, FoundContext, FirstSeen}

// FieldPrefix marks the header of a keeper's own field whose bare name would be
// read as something else.
const FieldPrefix = "field:"

// FieldHeader returns the header of the column for a keeper's own field.
func FieldHeader(name string) string {
	if _, taken := Column(name); taken || strings.HasPrefix(strings.ToLower(name), FieldPrefix) {
		return FieldPrefix + name
	}
	return name
}

// aliases are headers that people use for the columns.
var aliases = map[string]string{
	"terms": Term, "term:en": Term, "definitions": Definition, "definition:en": Definition,
	"variant": Variants, "synonym": Variants, "synonyms": Variants,
	"abbreviation": Abbreviations, "acronym": Abbreviations, "acronyms": Abbreviations,
}

// Column returns the column that a header names, in any case and with spaces or
// hyphens for underscores.
func Column(header string) (name string, ok bool) {
	name = strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(header, "-", " "))), "_")
	if column, ok := aliases[name]; ok {
		return column, true
	}
	return name, slices.Contains(Entered, name) || slices.Contains(Derived, name)
}

// formulaLike matches what a spreadsheet would run, and such text behind
// apostrophes, so that Disarm can be undone exactly.
var formulaLike = regexp.MustCompile(`^'*[\s\x00]*[=+\-@]`)

// Disarm puts an apostrophe before text that a spreadsheet would take for a
// formula when it opens a CSV file.
func Disarm(cell string) string {
	if formulaLike.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// Restore undoes Disarm.
func Restore(cell string) string {
	if formulaLike.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// Creator is the author that an exported workbook names.
const Creator = "bootstrapd"
