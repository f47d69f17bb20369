// Package importer reads an existing glossary: a plain list, CSV, TSV, XLSX or
// TBX. It parses and validates; applying the rows is the glossary's job.
package importer

import "github.com/bootstrapd/bootstrapd/internal/entry"

// Row is what a file says about one entry. An empty field says nothing, and so
// must erase nothing.
type Row struct {
	// Place names the row in a message as its author sees it: "row 7" of a
	// spreadsheet, "line 7" of a list or of TBX.
	Place string
	// ID and MergedIDs are valid entry IDs. Another tool's identifier arrives
	// as a field.
	ID        string
	MergedIDs []string
	// Term is never empty, and is one line.
	Term string
	// Status is empty where the row gives none. That means accepted for an entry
	// that is undecided, and leaves a decided one as it is. An export writes
	// Undecided for an entry that nobody has reviewed.
	Status entry.Status
	// Variants have Entered set, and are of kind Synonym, Abbreviation or LongForm.
	Variants   []entry.Variant
	Definition string
	// UseInstead is the term that replaces a deprecated one.
	UseInstead string
	// Fields are ordered by name.
	Fields []entry.Field
	// Revision is the entry's when the row was exported, or nil if the row does
	// not say.
	Revision *uint64
}

// Options say how to read a file.
type Options struct {
	// Map says which of the file's columns is which, each as "HEADER=COLUMN",
	// such as "Headword=term" or "French=term:fr".
	Map []string
	// Encoding names the encoding of a text file that is not UTF-8 and has no
	// byte-order mark.
	Encoding string
	// AllowRepeats takes two rows for one term, which a gold list may have.
	AllowRepeats bool
	// Note, if set, is told of each part of the file that is passed over, such as
	// a hidden sheet.
	Note func(string)
}
