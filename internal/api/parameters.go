package api

import (
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

// defaultLimit is the size of a page that nobody has given one.
const defaultLimit = 100

// parameters reads a request's query, and remembers the first that is malformed.
type parameters struct {
	url.Values
	err error
}

func parametersOf(r *http.Request) *parameters { return &parameters{Values: r.URL.Query()} }

func parameter[T any](p *parameters, name, wanted string, absent T, parse func(string) (T, error)) T {
	if p.Get(name) == "" {
		return absent
	}
	value, err := parse(p.Get(name))
	if err != nil && p.err == nil {
		p.err = Errorf(http.StatusBadRequest, "%s: %q is not %s", name, p.Get(name), wanted)
	}
	return value
}

func (p *parameters) flag(name string) bool {
	return parameter(p, name, "true or false", false, strconv.ParseBool)
}

func (p *parameters) count(name string, absent int) int {
	return parameter(p, name, "a whole number from 0", absent, func(text string) (int, error) {
		n, err := strconv.ParseUint(text, 10, 31)
		return int(n), err
	})
}

func (p *parameters) moment(name string) time.Time {
	return parameter(p, name, "a time such as 2026-01-31T12:00:00Z", time.Time{}, func(text string) (time.Time, error) {
		return time.Parse(time.RFC3339, text)
	})
}

// query reads all of a glossary.Query but its page.
func (p *parameters) query() glossary.Query {
	q := glossary.Query{
		Scope: glossary.Scope(p.Get("scope")), Text: p.Get("text"), Path: p.Get("path"),
		Undefined: p.flag("undefined"), Unused: p.flag("unused"), MaxTerms: p.count("max_terms", 0),
		Top: p.count("top", 0), Order: glossary.Order(p.Get("order")), Reverse: p.flag("reverse"),
		MinConfidence: parameter(p, "min_confidence", "a number", 0, func(text string) (float64, error) { return strconv.ParseFloat(text, 64) }),
	}
	for _, status := range p.Values["status"] {
		q.Status = append(q.Status, entry.Status(status))
	}
	return q
}

// queryValues is the reverse of query.
func queryValues(q glossary.Query) url.Values {
	values := url.Values{
		"scope": {string(q.Scope)}, "text": {q.Text}, "path": {q.Path},
		"undefined": {strconv.FormatBool(q.Undefined)}, "unused": {strconv.FormatBool(q.Unused)}, "max_terms": {strconv.Itoa(q.MaxTerms)},
		"top": {strconv.Itoa(q.Top)}, "order": {string(q.Order)}, "reverse": {strconv.FormatBool(q.Reverse)},
		"min_confidence": {strconv.FormatFloat(q.MinConfidence, 'g', -1, 64)},
	}
	for _, status := range q.Status {
		values.Add("status", string(status))
	}
	return values
}

func withPage(values url.Values, offset, limit int) url.Values {
	values.Set("offset", strconv.Itoa(offset))
	values.Set("limit", strconv.Itoa(limit))
	return values
}
