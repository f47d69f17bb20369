// Package export writes glossary entries in the formats that other tools read.
// A writer is pure: the same entries give the same bytes. Which entries to
// write, and in what order, is the caller's choice, guided by a Format's fields.
package export

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// Format is one way to write entries.
type Format struct {
	Name string
	// Extension has its dot. Formats may share one.
	Extension string
	MediaType string
	// ReviewedOnly says that, unless the user asks for more, the format takes
	// accepted and deprecated entries and no undecided one.
	ReviewedOnly bool
	// Alphabetical says that the default order is that of SortKey, and not
	// best first.
	Alphabetical bool
	// Quotable says that the format has a place for contexts and found
	// definitions, so gathering them is worth the time when they are asked for.
	Quotable bool
	// Linked says that the format has a place for broader and narrower terms.
	Linked bool
	// Binary says that the output is no use on a terminal.
	Binary bool

	// published formats are for other people and tools, and get their entries
	// through publishable.
	published bool
	write     func(*bytes.Buffer, []entry.Entry, Options) error
}

// Options adjust what a format writes. The zero value is the default.
type Options struct {
	// Title names the glossary in formats that have a title.
	Title string
	// Quotes lets the contexts and found definitions of the entries through.
	// Without it no sentence of any document is written.
	Quotes bool
	// EnteredOnly leaves scores, counts and all else that the documents supply
	// out of csv and xlsx, which then change only when a person decides.
	EnteredOnly bool
}

const defaultTitle = "Glossary"

// formats lists the usual owner of an extension before others that share it.
var formats = []Format{
	{Name: "txt", Extension: ".txt", MediaType: plainText, write: writeText},
	{Name: "table", Extension: ".txt", MediaType: plainText, write: writeTable},
	{Name: "csv", Extension: ".csv", MediaType: "text/csv; charset=utf-8", Quotable: true, write: writeCSV},
	{Name: "json", Extension: ".json", MediaType: "application/json", Quotable: true, Linked: true, write: writeJSON},
	{Name: "xlsx", Extension: ".xlsx", MediaType: workbookType, Quotable: true, Binary: true, write: writeXLSX},
	{Name: "tbx", Extension: ".tbx", MediaType: "application/x-tbx", Alphabetical: true, Quotable: true, Linked: true, published: true, write: tbx2008.write},
	{Name: "tbx3", Extension: ".tbx", MediaType: "application/x-tbx", Alphabetical: true, Quotable: true, Linked: true, published: true, write: tbx3.write},
	{Name: "skos", Extension: ".ttl", MediaType: "text/turtle; charset=utf-8", Alphabetical: true, Quotable: true, Linked: true, published: true, write: writeSKOS},
	{Name: "markdown", Extension: ".md", MediaType: "text/markdown; charset=utf-8", Alphabetical: true, Quotable: true, Linked: true, published: true, write: writeMarkdown},
	{Name: "html", Extension: ".html", MediaType: "text/html; charset=utf-8", Alphabetical: true, Quotable: true, Linked: true, published: true, write: writeHTML},
	{Name: "vale", Extension: ".txt", MediaType: plainText, ReviewedOnly: true, Alphabetical: true, published: true, write: writeValeVocabulary},
	{Name: "vale-substitutions", Extension: ".yml", MediaType: "application/yaml", ReviewedOnly: true, Alphabetical: true, published: true, write: writeValeSubstitutions},
	{Name: "cspell", Extension: ".txt", MediaType: plainText, ReviewedOnly: true, Alphabetical: true, published: true, write: writeCSpell},
	{Name: "synonyms", Extension: ".txt", MediaType: plainText, Alphabetical: true, published: true, write: writeSynonyms},
}

const (
	plainText    = "text/plain; charset=utf-8"
	workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// Formats lists the formats.
func Formats() []Format { return slices.Clone(formats) }

// Names lists the formats' names.
func Names() []string {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = format.Name
	}
	return names
}

// Lookup returns the format with a name, in any case.
func Lookup(name string) (Format, error) {
	for _, format := range formats {
		if strings.EqualFold(format.Name, name) {
			return format, nil
		}
	}
	return Format{}, fmt.Errorf("unknown format %q: choose one of %s", name, strings.Join(Names(), ", "))
}

// extensionAliases are other spellings of the formats' extensions.
var extensionAliases = map[string]string{".htm": ".html", ".markdown": ".md", ".yaml": ".yml"}

// ForPath returns the format that a file's extension stands for.
func ForPath(path string) (Format, error) {
	extension := strings.ToLower(filepath.Ext(path))
	extension = cmp.Or(extensionAliases[extension], extension)
	for _, format := range formats {
		if format.Extension == extension {
			return format, nil
		}
	}
	return Format{}, fmt.Errorf("cannot tell the format of %q from its extension: name one of %s", path, strings.Join(Names(), ", "))
}

// Write writes entries in the order given. If the format cannot hold them, it
// writes nothing.
func (f Format) Write(w io.Writer, entries []entry.Entry, options Options) error {
	options.Title = cmp.Or(oneLine(options.Title), defaultTitle)
	entries = slices.Clone(entries)
	if f.published {
		entries = publishable(entries)
	}
	if !options.Quotes {
		for i := range entries {
			entries[i].Contexts, entries[i].FoundDefinition = nil, nil
		}
	}
	var out bytes.Buffer
	if err := f.write(&out, entries, options); err != nil {
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	_, err := out.WriteTo(w)
	return err
}
