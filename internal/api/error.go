package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

// Error is the body of every answer that is not a success.
type Error struct {
	// Status repeats the HTTP status.
	Status int `json:"status"`
	// Message is for a person.
	Message string `json:"error"`
	// Suggestions are near matches of a term that was not found.
	Suggestions []entry.Link        `json:"suggestions,omitempty"`
	Conflicts   []glossary.Conflict `json:"conflicts,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an Error with an HTTP status. A command exits 2 on
// StatusBadRequest and 1 on any other.
func Errorf(status int, format string, args ...any) *Error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

var statuses = map[glossary.Ground]int{
	glossary.Malformed: http.StatusBadRequest, glossary.NotFound: http.StatusNotFound,
	glossary.Inapplicable: http.StatusConflict, glossary.Stale: http.StatusConflict,
}

// WriteError answers with err, as a server's fault unless it is an Error or a refusal.
func WriteError(w http.ResponseWriter, err error) {
	answer, ok := errors.AsType[*Error](err)
	if refusal, refused := errors.AsType[*glossary.Refusal](err); refused {
		answer = &Error{Status: statuses[refusal.Ground], Message: refusal.Message, Suggestions: refusal.Suggestions, Conflicts: refusal.Conflicts}
	} else if !ok {
		answer = Errorf(http.StatusInternalServerError, "%v", err)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(answer.Status)
	_ = json.NewEncoder(w).Encode(answer) // Only fails if the caller has gone.
}
