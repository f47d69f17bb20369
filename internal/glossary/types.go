package glossary

import (
	"time"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// Scope is the set of entries that a query starts from.
type Scope string

// The scopes.
const (
	// Glossary is the confident entries up to the cap, and every accepted or
	// deprecated one.
	Glossary Scope = "glossary"
	// Confident is the glossary without its cap.
	Confident Scope = "confident"
	// All is every entry that is not rejected.
	All Scope = "all"
	// Accepted is the accepted and the deprecated entries.
	Accepted Scope = "accepted"
	// Decided is every entry on which a person has entered something.
	Decided Scope = "decided"
	// Queue is the undecided entries, most worth a look first.
	Queue Scope = "queue"
)

// Scopes lists the scopes.
func Scopes() []Scope { return []Scope{Glossary, Confident, All, Accepted, Decided, Queue} }

// Order is what entries are sorted by.
type Order string

// The orders. Numbers run from high to low.
const (
	ByRank       Order = "rank"
	Alphabetical Order = "alphabetical"
	ByFrequency  Order = "frequency"
	ByDocuments  Order = "documents"
)

// Orders lists the orders.
func Orders() []Order { return []Order{ByRank, Alphabetical, ByFrequency, ByDocuments} }

// Statuses lists the statuses.
func Statuses() []entry.Status {
	return []entry.Status{entry.Undecided, entry.Accepted, entry.Rejected, entry.Deprecated}
}

// Query chooses entries. The zero value is the whole glossary, best first.
type Query struct {
	// Scope defaults to Glossary.
	Scope Scope
	// Status keeps the entries that have one of these statuses. Asking for
	// rejected ones adds them to the scope.
	Status []entry.Status
	// Text keeps the entries that have it in a form, a definition or a field.
	Text string
	// Path keeps the entries that a document at or under it uses.
	Path string
	// Undefined keeps the entries that lack a written definition.
	Undefined bool
	// Unused keeps the entries that no document uses.
	Unused bool
	// MinConfidence drops the undecided entries below it.
	MinConfidence float64
	// MaxTerms drops the undecided entries that come after so many others.
	MaxTerms int
	// Top keeps the best so many, before they are put in Order.
	Top     int
	Order   Order
	Reverse bool
	// Offset and Limit cut out a page. No Limit means every entry.
	Offset, Limit int
	// Contexts is how many each entry gets, along with its found definition.
	Contexts int
}

// Page is a part of the entries that a query chose.
type Page struct {
	Entries []entry.Entry `json:"entries"`
	// Total counts the entries of all pages.
	Total  int `json:"total"`
	Offset int `json:"offset"`
}

// Detail is all that is known of one entry.
type Detail struct {
	entry.Entry
	InGlossary bool `json:"in_glossary"`
	// Rank is the place of the entry's best candidate among Scored, from 1, or 0.
	Rank    int      `json:"rank"`
	Scored  int      `json:"scored"`
	Reasons []Reason `json:"reasons"`
	// Why says in a few lines what raised and lowered the entry's confidence.
	Why []string `json:"why,omitempty"`
	// Homonyms are other entries that share one of its abbreviations.
	Homonyms []entry.Link `json:"homonyms,omitempty"`
	// History is the decisions on the entry, newest first.
	History []Event `json:"history"`
}

// Reason is how an entry fares by one measure.
type Reason struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Rank  int     `json:"rank"`
}

// UsePage is a part of an entry's uses, in the order of their paths.
type UsePage struct {
	Uses   []entry.Quote `json:"uses"`
	Offset int           `json:"offset"`
	// More is set if another page follows.
	More bool `json:"more"`
}

// Request is a decision that a person wants made. It applies wholly or not at all.
type Request struct {
	Action decision.Action `json:"action"`
	// Targets are the entries. Accept, reject, reset and deprecate take many;
	// merge takes several, of which the first keeps its ID and preferred form;
	// undo takes one or none, and the rest exactly one.
	Targets []Target `json:"targets,omitempty"`
	// Definition is for define. An empty one removes the definition.
	Definition string `json:"definition,omitempty"`
	// UseInstead is for deprecate: a form or ID of the replacement.
	UseInstead string `json:"use_instead,omitempty"`
	// Forms are those that split takes out, or the one that prefer chooses.
	Forms []string `json:"forms,omitempty"`
	// Number is the decision that undo takes back. Without it that is the last
	// one on the target or, with no target, the last one that By made.
	Number uint64 `json:"number,omitempty"`
	By     string `json:"by,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// Target names an entry.
type Target struct {
	// Term is any of the entry's forms or IDs.
	Term string `json:"term"`
	// Revision is the entry's as the person saw it. If it is given and the entry
	// has a newer one, the request is refused with a Conflict.
	Revision *uint64 `json:"revision,omitempty"`
}

// Receipt says what a request did.
type Receipt struct {
	// Decision is nil if all was already as asked.
	Decision *Event `json:"decision,omitempty"`
	// Undone is the decision that an undo took back.
	Undone *Event `json:"undone,omitempty"`
	// Entries are the targets as they are now: both parts after a split, one
	// entry after a merge. They lack documents, dates and links.
	Entries []entry.Entry `json:"entries"`
	// Notes are worth telling the person, such as that no document uses a term.
	Notes []string `json:"notes,omitempty"`
}

// Event is a decision as history shows it.
type Event struct {
	Number uint64          `json:"number"`
	Time   time.Time       `json:"time"`
	By     string          `json:"by,omitempty"`
	Reason string          `json:"reason,omitempty"`
	Action decision.Action `json:"action"`
	// Summary is a line such as `deprecated "e-mail" for "email"`.
	Summary string `json:"summary"`
	// Entries counts the entries that the decision touched.
	Entries int  `json:"entries"`
	Undone  bool `json:"undone,omitempty"`
}

// EventPage is a part of the decision log, newest first.
type EventPage struct {
	Decisions []Event `json:"decisions"`
	Total     int     `json:"total"`
	Offset    int     `json:"offset"`
}

// Conflict is an entry that was decided on after the person last saw it.
type Conflict struct {
	// Current is the entry as it is now, and Newer the decisions that the person
	// has not seen, newest first.
	Current entry.Entry `json:"current"`
	Newer   []Event     `json:"newer"`
	// Refused is a line that says what the person wanted.
	Refused string `json:"refused"`
}

// ImportOptions say how to apply a file's rows.
type ImportOptions struct {
	// File is the file's name, for messages and history.
	File   string
	DryRun bool
	// Overwrite applies rows even if they were exported before a newer decision.
	Overwrite  bool
	By, Reason string
}

// ImportReport says what an import did, or with DryRun would do.
type ImportReport struct {
	DryRun bool `json:"dry_run"`
	// Decision is the number by which to undo it, or 0 if nothing was logged.
	Decision  uint64      `json:"decision,omitempty"`
	Rows      int         `json:"rows"`
	Unchanged int         `json:"unchanged"`
	Changed   []RowChange `json:"changed"`
	Notes     []string    `json:"notes,omitempty"`
}

// RowChange is what one row changes.
type RowChange struct {
	// Place is such as "row 7".
	Place   string `json:"place"`
	Term    string `json:"term"`
	Summary string `json:"summary"`
}

// Changes is what entered and left the glossary, net over a period.
type Changes struct {
	Since time.Time `json:"since,omitzero"`
	// People is what decisions did, and Model what documents and rankings did.
	People Movement `json:"people"`
	Model  Movement `json:"model"`
	// Confirmed were in the glossary before the period, and were accepted or
	// deprecated during it.
	Confirmed []Change `json:"confirmed"`
	// Growth is the size of the glossary over its whole life, oldest first.
	Growth []Size `json:"growth"`
}

// Movement lists entries that crossed the glossary's border, best first.
type Movement struct {
	Entered []Change `json:"entered"`
	Left    []Change `json:"left"`
}

// Change is one entry of a Movement.
type Change struct {
	ID   string `json:"id"`
	Term string `json:"term"`
	// Cause is a few words, such as "rejected by ana" or "no longer used".
	Cause string `json:"cause,omitempty"`
	// Documents are the newest few that use a term which entered.
	Documents []string `json:"documents,omitempty"`
}

// Size is the number of terms at one time.
type Size struct {
	Time     time.Time `json:"time"`
	Terms    int       `json:"terms"`
	Accepted int       `json:"accepted"`
}
