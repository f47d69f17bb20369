// Package api is the one way in to a store: an HTTP handler under /api/v1 and
// its client. The command line reaches the handler over the daemon's socket or
// in its own process, and the review page over TCP.
package api

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

// Prefix starts the path of every route.
const Prefix = "/api/v1"

// maxJSONBytes bounds a request's body.
const maxJSONBytes = 8 << 20

// Server answers the routes.
type Server struct {
	Daemon Daemon
	// Glossary is only used while Daemon.CheckOpen finds nothing wrong.
	Glossary *glossary.Keeper
}

// Handler serves every route. It is for the store's owner: the socket, or a
// command's own process.
func (s *Server) Handler() http.Handler { return s.handler(true) }

// RemoteHandler serves the routes that are not Local. It checks no token.
func (s *Server) RemoteHandler() http.Handler { return s.handler(false) }

func (s *Server) handler(local bool) http.Handler {
	mux := http.NewServeMux()
	for _, route := range Routes() {
		if route.Local && !local {
			continue
		}
		mux.HandleFunc(route.Method+" "+Prefix+route.Path, func(w http.ResponseWriter, r *http.Request) {
			err := s.Daemon.CheckOpen()
			if err == nil || route.anyTime {
				err = route.handle(s, w, r)
			}
			if err != nil {
				WriteError(w, err)
			}
		})
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		WriteError(w, Errorf(http.StatusNotFound, "there is no route %s %s", r.Method, r.URL.Path))
	})
	return mux
}

// readJSON decodes a request's body, refusing fields that T lacks.
func readJSON[T any](w http.ResponseWriter, r *http.Request) (T, error) {
	var value T
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxJSONBytes))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, unreadBody(err)
	}
	return value, nil
}

func unreadBody(err error) *Error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return Errorf(http.StatusRequestEntityTooLarge, "the request is larger than %d bytes", tooLarge.Limit)
	}
	return Errorf(http.StatusBadRequest, "reading the request: %v", err)
}

// answer writes what find returns, unless the request was malformed.
func answer[T any](w http.ResponseWriter, malformed error, find func() (T, error)) error {
	if malformed != nil {
		return malformed
	}
	value, err := find()
	if err != nil {
		return err
	}
	return writeJSON(w, value)
}

// writeJSON answers 200 with value.
func writeJSON[T any](w http.ResponseWriter, value T) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(append(body, '\n')) // Only fails if the caller has gone.
	return nil
}
