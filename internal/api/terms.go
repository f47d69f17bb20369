package api

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

func (s *Server) terms(w http.ResponseWriter, r *http.Request) error {
	p := parametersOf(r)
	q := p.query()
	q.Offset, q.Limit, q.Contexts = p.count("offset", 0), p.count("limit", defaultLimit), p.count("contexts", 0)
	return answer(w, p.err, func() (glossary.Page, error) { return s.Glossary.Terms(r.Context(), q) })
}

// Terms returns the entries that a query chooses.
func (c *Client) Terms(ctx context.Context, q glossary.Query) (glossary.Page, error) {
	values := withPage(queryValues(q), q.Offset, q.Limit)
	values.Set("contexts", strconv.Itoa(q.Contexts))
	return get[glossary.Page](ctx, c, "/terms", values)
}

func (s *Server) entry(w http.ResponseWriter, r *http.Request) error {
	return answer(w, nil, func() (glossary.Detail, error) { return s.Glossary.Show(r.Context(), r.URL.Query().Get("term")) })
}

// Entry returns the entry that has a form or an ID.
func (c *Client) Entry(ctx context.Context, term string) (glossary.Detail, error) {
	return get[glossary.Detail](ctx, c, "/entry", url.Values{"term": {term}})
}

func (s *Server) uses(w http.ResponseWriter, r *http.Request) error {
	p := parametersOf(r)
	offset, limit := p.count("offset", 0), p.count("limit", defaultLimit)
	return answer(w, p.err, func() (glossary.UsePage, error) { return s.Glossary.Uses(r.Context(), p.Get("term"), offset, limit) })
}

// Uses returns an entry's uses from offset on, limit of them unless that is 0.
func (c *Client) Uses(ctx context.Context, term string, offset, limit int) (glossary.UsePage, error) {
	return get[glossary.UsePage](ctx, c, "/uses", withPage(url.Values{"term": {term}}, offset, limit))
}

func (s *Server) changes(w http.ResponseWriter, r *http.Request) error {
	p := parametersOf(r)
	since := p.moment("since")
	return answer(w, p.err, func() (glossary.Changes, error) { return s.Glossary.Changes(r.Context(), since) })
}

// Changes returns what entered and left the glossary since a time.
func (c *Client) Changes(ctx context.Context, since time.Time) (glossary.Changes, error) {
	return get[glossary.Changes](ctx, c, "/changes", url.Values{"since": {since.Format(time.RFC3339Nano)}})
}
