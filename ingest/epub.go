package ingest

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// readEPUB reads the chapters of a book in their order. Each counts as a page.
func readEPUB(a *archive) {
	encrypted := map[string]bool{}
	if a.has("META-INF/encryption.xml") {
		a.eachTag("META-INF/encryption.xml", func(t tag) { encrypted[partAt("", t.attribute("URI"))] = true })
	}
	for i, chapter := range a.chapters() {
		if encrypted[chapter] {
			a.fail(errEncrypted)
		}
		a.startPage(i + 1)
		a.unpack(chapter, func(part io.Reader) {
			content, err := io.ReadAll(part)
			if err != nil {
				a.fail(damaged(err))
			} else if err := readDecoded(a.builder, content, declaredEncoding(content, defaultEncoding), readHTML); err != nil {
				a.fail(damaged(fmt.Errorf("its part %q is not text in the encoding that it should have", chapter)))
			}
			a.closeTo(0)
		})
	}
	// Lines of a part lead nowhere that a reader of the book can go.
	for i := range a.blocks {
		a.blocks[i].Anchors = nil
	}
}

// chapters returns the parts of a book's spine, without its table of contents.
func (a *archive) chapters() []string {
	var contents string
	a.eachTag("META-INF/container.xml", func(t tag) {
		if t.name == "rootfile" && contents == "" {
			contents = partAt("", t.attribute("full-path"))
		}
	})
	parts := map[string]string{}
	var chapters []string
	a.eachTag(contents, func(t tag) {
		switch {
		case t.name == "item" && strings.Contains(t.attribute("media-type"), "html"):
			if !slices.Contains(strings.Fields(t.attribute("properties")), "nav") {
				parts[t.attribute("id")] = partAt(contents, t.attribute("href"))
			}
		case t.name == "itemref" && parts[t.attribute("idref")] != "":
			chapters = append(chapters, parts[t.attribute("idref")])
		}
	})
	return chapters
}
