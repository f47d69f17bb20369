// Package counted gives tests the counts of a few texts.
package counted

import (
	"strconv"
	"testing"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
)

// Texts counts each text as a Markdown document.
func Texts(t *testing.T, options index.Options, texts ...string) *index.Counts {
	t.Helper()
	files := map[string]string{}
	for i, text := range texts {
		files[strconv.Itoa(i)+".md"] = text
	}
	return Files(t, options, files)
}

// Files reads and counts files, given by name, in an index in memory.
func Files(t *testing.T, options index.Options, files map[string]string) *index.Counts {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	reader, err := ingest.NewReader(ingest.ReadOptions{})
	must(err)
	defer reader.Close()
	documents, err := index.Open("", options)
	must(err)
	t.Cleanup(func() { must(documents.Close()) })
	for name, text := range files {
		document, err := reader.Read(t.Context(), name, []byte(text))
		must(err)
		must(documents.Put(index.File{Path: name, Content: index.Identify(name, []byte(text))}, document))
	}
	counts, err := documents.Count(t.Context())
	must(err)
	return counts
}
