package api

import (
	"context"
	"net/http"
)

// Invitation is the ways in to the review page.
type Invitation struct {
	// URL holds the token.
	URL string `json:"url"`
	// OneTimeURL works once, soon, and on this machine. It is the one to put on
	// a browser's command line, which other users can read.
	OneTimeURL string `json:"one_time_url"`
}

func (s *Server) invite(w http.ResponseWriter, _ *http.Request) error {
	return answer(w, nil, s.Daemon.Invite)
}

// Invite turns the review page on if it is off.
func (c *Client) Invite(ctx context.Context) (Invitation, error) {
	return call[Invitation](ctx, c, http.MethodPost, "/invitation", nil, nil)
}
