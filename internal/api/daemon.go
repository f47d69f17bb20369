package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// Daemon is what the routes need of the process that holds the store, whether
// it runs for good or for one command.
type Daemon interface {
	// Status never waits for reading or ranking.
	Status() Status
	// WriteExports writes every configured export now.
	WriteExports(context.Context) ([]ExportResult, error)
	// CheckOpen says why no route but the status can be answered, if that is so.
	CheckOpen() error
	// Invite turns the review page on if it is off.
	Invite() (Invitation, error)
	// Backup returns all that people entered.
	Backup() ([]byte, error)
	// Verify holds the totals against the documents, and those against the folders.
	Verify(context.Context) (Verification, error)
	// Reindex drops the index and starts to rebuild it.
	Reindex(context.Context) error
}

// ExportResult is the outcome of writing one export.
type ExportResult struct {
	Path string `json:"path"`
	// Changed is false if the file already held these bytes.
	Changed bool   `json:"changed"`
	Error   string `json:"error,omitempty"`
}

// ExportErrors joins the failures among results.
func ExportErrors(results []ExportResult) error {
	var failures []error
	for _, result := range results {
		if result.Error != "" {
			failures = append(failures, fmt.Errorf("the export %s failed: %s", result.Path, result.Error))
		}
	}
	return errors.Join(failures...)
}

func (s *Server) status(w http.ResponseWriter, _ *http.Request) error {
	return writeJSON(w, s.Daemon.Status())
}

// Status reports on the store and its daemon.
func (c *Client) Status(ctx context.Context) (Status, error) {
	return get[Status](ctx, c, "/status", nil)
}

func (s *Server) writeExports(w http.ResponseWriter, r *http.Request) error {
	return answer(w, nil, func() ([]ExportResult, error) { return s.Daemon.WriteExports(r.Context()) })
}

// WriteExports writes every configured export now.
func (c *Client) WriteExports(ctx context.Context) ([]ExportResult, error) {
	return call[[]ExportResult](ctx, c, http.MethodPost, "/exports", nil, nil)
}
