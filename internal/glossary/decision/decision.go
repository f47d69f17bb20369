// Package decision holds the log of what people decided, and replays it into
// the concepts that they have drawn. It knows nothing of documents.
package decision

import (
	"time"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// Action is what a person asked for.
type Action string

// The actions.
const (
	Accept    Action = "accept"
	Reject    Action = "reject"
	Reset     Action = "reset"
	Define    Action = "define"
	Deprecate Action = "deprecate"
	Prefer    Action = "prefer"
	Merge     Action = "merge"
	Split     Action = "split"
	Import    Action = "import"
	Undo      Action = "undo"
)

// Decision is one command, however many entries it touched. Stores hold it as
// JSON, and it never changes once logged.
type Decision struct {
	// Number grows with each decision, though not always by one.
	Number uint64    `json:"number"`
	Time   time.Time `json:"time"`
	By     string    `json:"by,omitempty"`
	Reason string    `json:"reason,omitempty"`
	Action Action    `json:"action"`
	// File names what an import read.
	File string `json:"file,omitempty"`
	// Undoes is the number of the decision that an undo takes back.
	Undoes uint64 `json:"undoes,omitempty"`
	Edits  []Edit `json:"edits,omitempty"`
}

// Edit is what a decision did to one entry. It names the entry by written
// forms and not by keys, so it outlives a change in how keys are made.
type Edit struct {
	// Typed is how the person named the entry, if not by Term.
	Typed string `json:"typed,omitempty"`
	// Term, ID and Forms are those that the entry had then. Forms stay in one
	// entry from now on, whatever becomes of the documents that linked them.
	Term  string `json:"term"`
	ID    string `json:"id"`
	Forms []Form `json:"forms,omitempty"`

	// Status is empty, and Definition nil, where the edit leaves them alone.
	Status entry.Status `json:"status,omitempty"`
	// UseInstead is a form of the replacement.
	UseInstead string        `json:"use_instead,omitempty"`
	Definition *string       `json:"definition,omitempty"`
	Fields     []entry.Field `json:"fields,omitempty"`
	// Prefer makes Term the preferred form.
	Prefer bool `json:"prefer,omitempty"`
	// Entered are forms that the person gave. One that belongs to an entry which
	// somebody has decided on is listed by both.
	Entered []Form `json:"entered,omitempty"`
	// Aliases are further IDs that the entry answers to. It takes in the entries
	// that had them.
	Aliases []string `json:"aliases,omitempty"`
	// Disowned are forms that leave the entry.
	Disowned []string `json:"disowned,omitempty"`
	// Detach makes this an entry of its own, even if ID had become another's alias.
	Detach bool `json:"detach,omitempty"`
	// Revision stands in for the decision's number in an entry that an import
	// brought from another store.
	Revision uint64 `json:"revision,omitempty"`
}

// Key returns the key of the edit's term.
func (e *Edit) Key() string { return Key(e.Term) }

// Form is a written form, and how it relates to an edit's Term.
type Form struct {
	Text string            `json:"text"`
	Kind entry.VariantKind `json:"kind"`
	// Shared is set on a form that the entry lists but another one owns, as an
	// abbreviation with two expansions is.
	Shared bool `json:"shared,omitempty"`
}
