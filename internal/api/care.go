package api

import (
	"context"
	"net/http"
)

// Verification is the outcome of checking a store.
type Verification struct {
	// Files and Backups count those that were checked.
	Files    int       `json:"files"`
	Backups  int       `json:"backups"`
	Findings []Finding `json:"findings"`
}

// Finding is something wrong with a store.
type Finding struct {
	Problem string `json:"problem"`
	// Repair is the command that mends it.
	Repair string `json:"repair"`
}

func (s *Server) backup(w http.ResponseWriter, _ *http.Request) error {
	content, err := s.Daemon.Backup()
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(content) // Only fails if the caller has gone.
	return nil
}

// Backup returns all that people entered, as restore takes it.
func (c *Client) Backup(ctx context.Context) ([]byte, error) {
	return c.fetch(ctx, "/backup", nil)
}

func (s *Server) verify(w http.ResponseWriter, r *http.Request) error {
	return answer(w, nil, func() (Verification, error) { return s.Daemon.Verify(r.Context()) })
}

// Verify checks the store.
func (c *Client) Verify(ctx context.Context) (Verification, error) {
	return get[Verification](ctx, c, "/verification", nil)
}

func (s *Server) reindex(w http.ResponseWriter, r *http.Request) error {
	if err := s.Daemon.Reindex(r.Context()); err != nil {
		return err
	}
	return s.status(w, r)
}

// Reindex has the daemon drop its index. It is rebuilt once the status is settled.
func (c *Client) Reindex(ctx context.Context) (Status, error) {
	return call[Status](ctx, c, http.MethodPost, "/reindex", nil, nil)
}
