package api

import (
	"bytes"
	"context"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

// Format describes an export format.
type Format struct {
	Name      string `json:"name"`
	Extension string `json:"extension"`
	Quotable  bool   `json:"quotable"`
	// ReviewedOnly formats take no undecided entry by default.
	ReviewedOnly bool `json:"reviewed_only"`
}

func (s *Server) formats(w http.ResponseWriter, _ *http.Request) error {
	var formats []Format
	for _, f := range export.Formats() {
		formats = append(formats, Format{Name: f.Name, Extension: f.Extension, Quotable: f.Quotable, ReviewedOnly: f.ReviewedOnly})
	}
	return writeJSON(w, formats)
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	p := parametersOf(r)
	q, options := p.query(), export.Options{Quotes: p.flag("quotes"), Title: p.Get("title")}
	if p.err != nil {
		return p.err
	}
	format, err := export.Lookup(p.Get("format"))
	if err != nil {
		return Errorf(http.StatusBadRequest, "%v", err)
	}
	var content bytes.Buffer
	if err := s.Glossary.Export(r.Context(), &content, format, q, options); err != nil {
		return err
	}
	w.Header().Set("Content-Type", format.MediaType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "glossary" + format.Extension}))
	_, _ = content.WriteTo(w) // Only fails if the caller has gone.
	return nil
}

// Download returns the entries that a query chooses as one file.
func (c *Client) Download(ctx context.Context, format export.Format, q glossary.Query, options export.Options) ([]byte, error) {
	values := queryValues(q)
	values.Set("format", format.Name)
	values.Set("quotes", strconv.FormatBool(options.Quotes))
	values.Set("title", options.Title)
	return c.fetch(ctx, "/download", values)
}

func (s *Server) importFile(w http.ResponseWriter, r *http.Request) error {
	p := parametersOf(r)
	options := glossary.ImportOptions{
		File: p.Get("file"), DryRun: p.flag("dry_run"), Overwrite: p.flag("overwrite"), By: p.Get("by"), Reason: p.Get("reason"),
	}
	if p.err != nil {
		return p.err
	}
	if options.File == "" {
		return Errorf(http.StatusBadRequest, "file: give the file's name, which tells its format")
	}
	content, err := io.ReadAll(http.MaxBytesReader(w, r.Body, importer.MaxBytes))
	if err != nil {
		return unreadBody(err)
	}
	var notes []string
	rows, err := importer.Read(options.File, content, importer.Options{
		Map: p.Values["map"], Encoding: p.Get("encoding"), Note: func(note string) { notes = append(notes, note) },
	})
	if err != nil {
		return Errorf(http.StatusUnprocessableEntity, "%v", err)
	}
	return answer(w, nil, func() (glossary.ImportReport, error) {
		report, err := s.Glossary.Import(r.Context(), rows, options)
		report.Notes = slices.Concat(notes, report.Notes)
		return report, err
	})
}

// Import applies a glossary file. Of reading it takes Map and Encoding.
func (c *Client) Import(ctx context.Context, content []byte, reading importer.Options, options glossary.ImportOptions) (glossary.ImportReport, error) {
	return call[glossary.ImportReport](ctx, c, http.MethodPost, "/import", url.Values{
		"file": {options.File}, "dry_run": {strconv.FormatBool(options.DryRun)}, "overwrite": {strconv.FormatBool(options.Overwrite)},
		"by": {options.By}, "reason": {options.Reason}, "map": reading.Map, "encoding": {reading.Encoding},
	}, bytes.NewReader(content))
}
