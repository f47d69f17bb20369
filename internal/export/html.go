package export

import (
	"bytes"
	_ "embed"
	"html/template"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

//go:embed page.html.tmpl
var pageTemplate string

type htmlPage struct {
	Title    string
	Terms    int
	Sections []section
}

// writeHTML writes one file that loads nothing else, and reads well without
// its script.
func writeHTML(out *bytes.Buffer, entries []entry.Entry, options Options) error {
	page, err := template.New("page").Funcs(template.FuncMap{"join": strings.Join}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return page.Execute(out, htmlPage{options.Title, len(entries), sections(entries)})
}
