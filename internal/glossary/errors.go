package glossary

import (
	"fmt"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/journal"
)

// The errors of a glossary's folder or backup that cannot be read.
var (
	ErrDamaged     = journal.ErrDamaged
	ErrNewerFormat = journal.ErrNewerFormat
)

// Refusal is an error that the person who asked can mend. Nothing was changed.
type Refusal struct {
	Ground  Ground
	Message string
	// Suggestions are near matches of a term that was not found.
	Suggestions []entry.Link
	Conflicts   []Conflict
}

func (r *Refusal) Error() string { return r.Message }

// Ground is the kind of a Refusal.
type Ground int

// The grounds.
const (
	// Malformed requests would be wrong for any glossary.
	Malformed Ground = iota
	// NotFound requests name an entry, decision or path that does not exist.
	NotFound
	// Inapplicable requests do not fit the entries as they are.
	Inapplicable
	// Stale requests were made without seeing a newer decision.
	Stale
)

func refusef(ground Ground, format string, args ...any) *Refusal {
	return &Refusal{Ground: ground, Message: fmt.Sprintf(format, args...)}
}
