package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

// Error is the body of every answer that is not a success.
type Error struct {
	// Status repeats the HTTP status.
	Status int `json:"status"`
	// Message is for a person.
	Message string `json:"error"`
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an Error with an HTTP status. A command exits 2 on
// StatusBadRequest and 1 on any other.
func Errorf(status int, format string, args ...any) *Error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

// WriteError answers with err, as a server's fault unless it is an Error.
func WriteError(w http.ResponseWriter, err error) {
	answer, ok := errors.AsType[*Error](err)
	if !ok {
		answer = Errorf(http.StatusInternalServerError, "%v", err)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(answer.Status)
	_ = json.NewEncoder(w).Encode(answer) // Only fails if the caller has gone.
}
