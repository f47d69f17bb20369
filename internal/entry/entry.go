// Package entry holds the one type that the glossary hands to exports, the API
// and the command line. Its JSON names are a promise to programs.
package entry

// Entry is one concept of the glossary with every form that names it.
type Entry struct {
	// ID never changes. It starts with a letter and holds only a-z and 0-9.
	ID string `json:"id"`
	// MergedIDs are the IDs of entries that were merged into this one.
	MergedIDs []string `json:"merged_ids,omitempty"`
	// Term is the preferred form.
	Term   string `json:"term"`
	Status Status `json:"status"`
	// Confidence is the model's estimate, from 0 to 1, that this is a term.
	Confidence float64 `json:"confidence"`
	Frequency  int     `json:"frequency"`
	Documents  int     `json:"documents"`
	// Variants are the forms other than Term, the most used first.
	Variants []Variant `json:"variants,omitempty"`
	// Definition is what a person wrote.
	Definition string `json:"definition,omitempty"`
	// FoundDefinition is the best defining sentence of the documents.
	FoundDefinition *Quote  `json:"found_definition,omitempty"`
	Contexts        []Quote `json:"contexts,omitempty"`
	// UseInstead is what replaces a deprecated term.
	UseInstead *Link  `json:"use_instead,omitempty"`
	Broader    []Link `json:"broader,omitempty"`
	Narrower   []Link `json:"narrower,omitempty"`
	// Fields are the keeper's own columns, ordered by name. "term:fr" and
	// "definition:fr" are translations.
	Fields []Field `json:"fields,omitempty"`
	// FirstSeen is a date such as 2026-01-31, or empty if no document held it.
	FirstSeen string `json:"first_seen,omitempty"`
	// Revision is the number of the last decision on the entry, or 0. An edit
	// that names an older one was made without seeing that decision.
	Revision uint64 `json:"revision,omitempty"`
}

// Status is what people have decided about an entry.
type Status string

// The statuses of an entry.
const (
	Undecided  Status = "undecided"
	Accepted   Status = "accepted"
	Rejected   Status = "rejected"
	Deprecated Status = "deprecated"
)

// Variant is another way to write an entry's term.
type Variant struct {
	Text string      `json:"text"`
	Kind VariantKind `json:"kind"`
	// Frequency counts the uses of just this form.
	Frequency int `json:"frequency"`
	// Entered is set when a person gave this form.
	Entered bool `json:"entered,omitempty"`
}

// VariantKind says how a variant relates to the preferred form.
type VariantKind string

// The kinds of variant.
const (
	// Spelling differs in number, case, hyphens or regional spelling.
	Spelling VariantKind = "spelling"
	// Rewording is "analysis of X" for "X analysis".
	Rewording    VariantKind = "rewording"
	Abbreviation VariantKind = "abbreviation"
	// LongForm is what an abbreviated preferred form stands for.
	LongForm VariantKind = "long_form"
	// Synonym is a form that a person merged or imported.
	Synonym VariantKind = "synonym"
)

// Quote is a sentence of a document.
type Quote struct {
	Text string `json:"text"`
	// Before, Match and After split Text around the use of the term. They are
	// strings because programs disagree on what an offset counts.
	Before string `json:"before"`
	Match  string `json:"match"`
	After  string `json:"after"`
	// Path is the source's name and the file's path within it.
	Path string `json:"path"`
	Line int    `json:"line,omitempty"`
	Page int    `json:"page,omitempty"`
}

// Link names another entry.
type Link struct {
	ID   string `json:"id"`
	Term string `json:"term"`
}

// Field is one of the keeper's own columns, such as an owner or a note.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
