package lint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

func TestCheck(t *testing.T) {
	deprecate := func(term, use string, variants ...entry.Variant) entry.Entry {
		return entry.Entry{Term: term, Status: entry.Deprecated, UseInstead: &entry.Link{Term: use}, Variants: variants}
	}
	checker := NewChecker([]entry.Entry{
		deprecate("white list", "allow list", entry.Variant{Text: "whitelist"}),
		deprecate("turbine", "wind turbine"),
		deprecate("master", "primary"),
		deprecate("IT", "information technology"),
		deprecate("C++", "Rust"),
		deprecate("colour", "color"),
		deprecate("Github", "GitHub"),
		{Term: "master key", Status: entry.Accepted},
		{Term: "snow white", Status: entry.Accepted},
		{Term: "pump", Status: entry.Rejected},
	})
	reader, err := ingest.NewReader(ingest.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	for _, test := range []struct{ name, markdown, want string }{
		{"forms", "White Lists, a white-list and the whitelists.", "1:1 White Lists|1:16 white-list|1:35 whitelists"},
		{"capitals", "# THE WHITE LIST", "1:7 WHITE LIST"},
		{"wrapped", "Go to the white\r\nlist.\r\n\r\nThe café **master** is here.", "1:11 white list|4:12 master"},
		{"punctuation parts words", "It is white. List it: white, list, white - list.", ""},
		{"blocks part words", "- white\n- list", ""},
		{"within the replacement", "A wind turbine, two wind-turbines, one turbine.", "1:40 turbine"},
		{"within an accepted term", "The master key of the master's room.", "1:23 master"},
		{"overlapping an accepted term", "The snow white list.", "1:10 white list"},
		{"part of a compound", "A slave/master pair was remastered.", "1:9 master"},
		{"code", "Run `git push master` now.\n\n    master\n", ""},
		{"acronym", "It is IT, so it is.", "1:7 IT"},
		{"symbols", "Use C or C++ here.", "1:10 C++"},
		{"spelling only", "The color and the Colours on GitHub or Github.", "1:19 Colours|1:40 Github"},
		{"rejected is not deprecated", "The pump.", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			document, err := reader.Read(t.Context(), "page.md", []byte(test.markdown))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, finding := range checker.Check(document) {
				got = append(got, fmt.Sprintf("%d:%d %s", finding.Line, finding.Column, finding.Text))
			}
			if got := strings.Join(got, "|"); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
