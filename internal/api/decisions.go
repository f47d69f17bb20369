package api

import (
	"context"
	"net/http"
	"net/url"

	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

func (s *Server) decisions(w http.ResponseWriter, r *http.Request) error {
	p := parametersOf(r)
	offset, limit := p.count("offset", 0), p.count("limit", defaultLimit)
	return answer(w, p.err, func() (glossary.EventPage, error) { return s.Glossary.Decisions(offset, limit), nil })
}

// Decisions returns the log from offset on, newest first, limit decisions unless that is 0.
func (c *Client) Decisions(ctx context.Context, offset, limit int) (glossary.EventPage, error) {
	return get[glossary.EventPage](ctx, c, "/decisions", withPage(url.Values{}, offset, limit))
}

func (s *Server) decide(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[glossary.Request](w, r)
	return answer(w, err, func() (glossary.Receipt, error) { return s.Glossary.Decide(r.Context(), request) })
}

// Decide returns once the decision is on the disk.
func (c *Client) Decide(ctx context.Context, request glossary.Request) (glossary.Receipt, error) {
	return post[glossary.Receipt](ctx, c, "/decisions", request)
}
