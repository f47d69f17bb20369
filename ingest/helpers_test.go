package ingest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// shared is the reader of all tests that need no options, so that the PDF engine starts once.
var shared, _ = NewReader(ReadOptions{})

func newReader(t testing.TB, options ReadOptions) *Reader {
	t.Helper()
	r, err := NewReader(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close() })
	return r
}

func mustRead(t testing.TB, name, content string) *Document {
	t.Helper()
	document, err := shared.Read(t.Context(), name, []byte(content))
	if err != nil {
		t.Fatalf("reading %s: %v", name, err)
	}
	checkPromises(t, document)
	return document
}

// outline writes a document a block to a line, after a mark for its kind and
// its page, with *emphasis*, «defined terms», `code`, and _ for a Gap.
func outline(document *Document) string {
	kinds := map[Kind]string{Heading: "# ", ListItem: "- ", TableCell: "| ", DefinedTerm: "? ", Definition: ": "}
	marks := map[Style][2]string{Emphasis: {"*", "*"}, Defined: {"«", "»"}, GlossaryLink: {"‹", "›"}, Code: {"`", "`"}}
	var lines []string
	for _, block := range document.Blocks {
		text, at := kinds[block.Kind], 0
		if block.Page > 0 {
			text = fmt.Sprintf("p%d %s", block.Page, text)
		}
		for _, span := range block.Spans {
			text += block.Text[at:span.Start] + marks[span.Style][0] + block.Text[span.Start:span.End] + marks[span.Style][1]
			at = span.End
		}
		lines = append(lines, strings.ReplaceAll(text+block.Text[at:], string(Gap), "_"))
	}
	return strings.Join(lines, "\n")
}

// example is a source and the outline that it should give.
type example struct {
	name, source, want string
}

func checkExamples(t *testing.T, file string, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			if got := outline(mustRead(t, file, e.source)); got != e.want {
				t.Errorf("got:\n%s\nwant:\n%s", got, e.want)
			}
		})
	}
}

func checkRefused(t *testing.T, r *Reader, name, content, want string) {
	t.Helper()
	if _, err := r.Read(t.Context(), name, []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got error %v, want one with %q", name, err, want)
	}
}

// checkPromises holds a document to what the comments of Block say.
func checkPromises(t testing.TB, document *Document) {
	t.Helper()
	for _, block := range document.Blocks {
		text := block.Text
		if text == "" || len(text) > 2*maxBlock || !utf8.ValidString(text) || text != strings.Join(strings.Fields(text), " ") ||
			strings.ContainsFunc(text, unicode.IsControl) || strings.ContainsAny(text, "\u00ADﬁ") {
			t.Fatalf("text is not clean: %q", text)
		}
		if !norm.NFC.IsNormalString(text) {
			t.Fatalf("text is not in normal form C: %+q", text)
		}
		starts := func(at int) bool { return at == len(text) || at < len(text) && utf8.RuneStart(text[at]) }
		end := 0
		for _, span := range block.Spans {
			if span.Start < end || span.End <= span.Start || !starts(span.Start) || !starts(span.End) || span.Style == 0 {
				t.Fatalf("bad span in %+v", block)
			}
			end = span.End
		}
		end = 0
		for _, anchor := range block.Anchors {
			if anchor.Offset < end || !starts(anchor.Offset) || anchor.Line < 1 || anchor.Column < 1 {
				t.Fatalf("bad anchor in %+v", block)
			}
			end = anchor.Offset
		}
	}
}

// zipOf returns an archive of parts, by name.
func zipOf(parts map[string]string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, _ := archive.Create(name)
		fmt.Fprint(part, parts[name])
	}
	archive.Close()
	return content.String()
}

// writeFiles makes files, and the folders that they need, under root.
func writeFiles(t testing.TB, root string, paths ...string) {
	t.Helper()
	for _, path := range paths {
		path = filepath.Join(root, filepath.FromSlash(path))
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte("The sluice gate is shut.\n"), 0o644))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
