package ingest

import (
	"strings"
	"testing"
)

func links(kindsAndTargets ...string) string {
	var list string
	for i := 0; i < len(kindsAndTargets); i += 2 {
		target := kindsAndTargets[i+1]
		list += `<Relationship Id="` + target + `" Type="http://a.example/` + kindsAndTargets[i] + `" Target="` + target + `"/>`
	}
	return "<Relationships>" + list + "</Relationships>"
}

func docxOf(body string) string {
	return zipOf(map[string]string{
		"_rels/.rels":                   links("officeDocument", "/word/document2.xml"),
		"word/_rels/document2.xml.rels": links("styles", "styles.xml", "footnotes", "footnotes.xml", "header", "header1.xml"),
		"word/document2.xml":            "<w:document><w:body>" + body + "</w:body></w:document>",
		"word/header1.xml":              "<w:hdr><w:p><w:r><w:t>Running head</w:t></w:r></w:p></w:hdr>",
		"word/footnotes.xml":            `<w:footnotes><w:footnote w:id="1"><w:p><w:r><w:t></w:t></w:r></w:p></w:footnote></w:footnotes>`,
		"word/styles.xml": `<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/><w:rPr><w:b/></w:rPr></w:style>
			<w:style w:styleId="Own"><w:name w:val="Own"/><w:basedOn w:val="Titre1"/></w:style>
			<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
			<w:style w:styleId="TM1"><w:name w:val="toc 1"/></w:style></w:styles>`,
	})
}

func wordRun(properties, text string) string {
	return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>"
}

func wordParagraph(style, runs string) string {
	return `<w:p><w:pPr><w:pStyle w:val="` + style + `"/><w:rPr><w:b/></w:rPr></w:pPr>` + runs + "</w:p>"
}

const courier = `<w:rFonts w:ascii="Courier New"/>`

var docxExamples = []example{
	{"styles", wordParagraph("Own", wordRun("", "Tide mill")) + wordParagraph("TM1", wordRun("", "Contents entry")) + wordParagraph("Loop", wordRun("", "Prose.")),
		"p1 # Tide mill\np1 Prose."},
	{"runs", wordParagraph("", wordRun("", "A mill")+wordRun(`<w:b w:val="0"/>`, "stone is ")+wordRun("<w:i/>", "water")+"<w:r><w:noBreakHyphen/></w:r>"+wordRun("", "tight")),
		"p1 A millstone is *water*-tight"},
	{"tracked changes", "<w:p>" + wordRun("", "The ") + "<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:moveFrom>" + wordRun("", "moved") +
		"</w:moveFrom><w:ins>" + wordRun("", "new") + "</w:ins>" + wordRun("<w:vanish/>", " hidden") + wordRun("", " gate") + "</w:p>", "p1 The new gate"},
	{"fields and formulas", "<w:p>" + wordRun("", "See ") + "<w:r><w:instrText>HYPERLINK x</w:instrText></w:r><m:oMath><m:r><m:t>rho</m:t></m:r></m:oMath></w:p>", "p1 See _"},
	{"text box", "<w:p><mc:Choice><w:p>" + wordRun("", "Once") + "</w:p></mc:Choice><mc:Fallback><w:p>" + wordRun("", "Once") + "</w:p></mc:Fallback></w:p>", "p1 Once"},
	{"lists and cells", "<w:p><w:pPr><w:numPr/></w:pPr>" + wordRun("", "pit wheel") + "</w:p><w:tr><w:tc><w:p>" + wordRun("", "cog") + "</w:p></w:tc></w:tr>", "p1 - pit wheel\np1 | cog"},
	{"code", wordParagraph("", wordRun("", "Run ")+wordRun(courier, "plan")) + wordParagraph("", wordRun(courier, "int gate")), "p1 Run `plan`"},
	{"all typed in Courier", wordParagraph("", wordRun(courier, "The gate is shut.")), "p1 The gate is shut."},
	{"pages", "<w:p>" + wordRun("", "One") + `<w:r><w:br w:type="page"/></w:r></w:p><w:p><w:r><w:lastRenderedPageBreak/></w:r>` + wordRun("", "Two runs ") +
		"<w:r><w:lastRenderedPageBreak/></w:r>" + wordRun("", "over. Three.") + "</w:p>", "p1 One\np2 Two runs over.\np3 Three."},
}

func odtOf(body string) string {
	return zipOf(map[string]string{
		"styles.xml": `<office:styles><style:style style:name="Preformatted_20_Text"/></office:styles>`,
		"content.xml": `<office:document-content><office:automatic-styles>
			<style:style style:name="T1"><style:text-properties fo:font-style="italic"/></style:style>
			<style:style style:name="P1" style:parent-style-name="Preformatted_20_Text"/>
			</office:automatic-styles><office:body>` + body + "</office:body></office:document-content>",
	})
}

var odtExamples = []example{
	{"structure", `<text:h>Tide mill</text:h><text:p>A<text:s/>mill<text:span text:style-name="T1">stone</text:span></text:p>` +
		`<text:list-item><text:p>pit wheel</text:p></text:list-item><text:soft-page-break/><table:table-cell><text:p>cog</text:p></table:table-cell>`,
		"p1 # Tide mill\np1 A mill*stone*\np1 - pit wheel\np2 | cog"},
	{"not prose", `<text:tracked-changes><text:deletion><text:p>old</text:p></text:deletion></text:tracked-changes>` +
		`<text:table-of-content><text:p>Contents</text:p></text:table-of-content><text:p text:style-name="P1">int gate</text:p>` +
		`<text:p>The sluice<office:annotation><text:p>check</text:p></office:annotation> gate</text:p>`, "p1 The sluice gate"},
	{"slides", `<draw:page><draw:frame presentation:class="title"><text:p>Gate</text:p></draw:frame></draw:page><draw:page/>` +
		`<draw:page><text:p>Wheel</text:p><draw:frame presentation:class="footer"><text:p>Firm</text:p></draw:frame></draw:page>`, "p1 # Gate\np3 Wheel"},
}

func shape(placeholder, runs string) string {
	return `<p:sp><p:nvSpPr><p:ph type="` + placeholder + `"/></p:nvSpPr><p:txBody><a:p>` + runs + "</a:p></p:txBody></p:sp>"
}

func pptxOf(slide string) string {
	return zipOf(map[string]string{
		"ppt/presentation.xml":             `<p:presentation><p:sldId id="9" r:id="slides/b.xml"/><p:sldId id="8" r:id="slides/a.xml"/></p:presentation>`,
		"ppt/_rels/presentation.xml.rels":  links("slide", "slides/a.xml", "slide", "slides/b.xml"),
		"ppt/slides/b.xml":                 "<p:sld>" + slide + "</p:sld>",
		"ppt/slides/a.xml":                 "<p:sld/>",
		"ppt/slides/_rels/a.xml.rels":      links("notesSlide", "../notesSlides/notes1.xml"),
		"ppt/notesSlides/notes1.xml":       shape("body", "<a:r><a:t>Spoken</a:t></a:r>"),
		"ppt/slideMasters/slideMaster.xml": shape("body", "<a:r><a:t>Click to edit</a:t></a:r>"),
	})
}

var pptxExamples = []example{
	{"slides in order, with notes", shape("title", "<a:r><a:t>Gate</a:t></a:r>") + shape("ftr", "<a:r><a:t>Firm</a:t></a:r>") +
		shape("body", `<a:r><a:t>mill</a:t></a:r><a:r><a:rPr b="1"/><a:t>stone</a:t></a:r><a:br/><a:r><a:rPr><a:latin typeface="Consolas"/></a:rPr><a:t>plan</a:t></a:r>`),
		"p1 # Gate\np1 mill*stone* `plan`\np2 Spoken"},
}

func epubParts(chapter string) map[string]string {
	return map[string]string{
		"META-INF/container.xml": `<container><rootfile full-path="book/content.opf"/></container>`,
		"book/content.opf": `<package><item id="n" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/>
			<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/><item id="b" href="text/b%20c.xhtml" media-type="application/xhtml+xml"/>
			<itemref idref="n"/><itemref idref="b"/><itemref idref="a"/></package>`,
		"book/nav.xhtml":      "<p>Contents</p>",
		"book/text/b c.xhtml": chapter,
		"book/a.xhtml":        "<p>Last</p>",
	}
}

func epubOf(chapter string) string { return zipOf(epubParts(chapter)) }

var epubExamples = []example{
	{"chapters in order", "<html><head><title/></head><body><h1>Gate</h1><pre>left open", "p1 # Gate\np2 Last"},
}

func packed(examples []example, pack func(string) string) []example {
	var files []example
	for _, e := range examples {
		files = append(files, example{e.name, pack(e.source), e.want})
	}
	return files
}

func TestDOCX(t *testing.T) { checkExamples(t, "a.docx", packed(docxExamples, docxOf)) }
func TestODF(t *testing.T)  { checkExamples(t, "a.odt", packed(odtExamples, odtOf)) }
func TestPPTX(t *testing.T) { checkExamples(t, "a.pptx", packed(pptxExamples, pptxOf)) }
func TestEPUB(t *testing.T) { checkExamples(t, "a.epub", packed(epubExamples, epubOf)) }

func TestLongFileWithoutPageBreaksHasNoPages(t *testing.T) {
	document := mustRead(t, "a.docx", docxOf(strings.Repeat(wordParagraph("", wordRun("", "The sluice gate is shut.")), 1000)))
	if page := document.Blocks[999].Page; page != 0 {
		t.Errorf("the last block is on page %d, want none", page)
	}
}

func TestArchivesThatCannotBeRead(t *testing.T) {
	whole := docxOf(wordParagraph("", wordRun("", "The gate is shut.")))
	withDRM := epubParts("\x01\x02")
	withDRM["META-INF/encryption.xml"] = `<encryption><CipherReference URI="book/text/b%20c.xhtml"/></encryption>`
	for _, c := range []struct{ name, content, want string }{
		{"half-copied.docx", whole[:len(whole)/2], "damaged: it is not a whole ZIP"},
		{"other.docx", odtOf(""), `damaged: it lacks its part "word/document.xml"`},
		{"cut.docx", zipOf(map[string]string{"word/document.xml": "<w:document><w:p>"}), "damaged: its XML ends"},
		{"old.docx", "\xD0\xCF\x11\xE0 and more", "old binary format"},
		{"locked.pptx", "\xD0\xCF\x11\xE0 E\x00n\x00c\x00r\x00y\x00p\x00t\x00", "encrypted"},
		{"locked.odt", zipOf(map[string]string{"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}), "encrypted"},
		{"locked.epub", zipOf(withDRM), "encrypted"},
	} {
		checkRefused(t, shared, c.name, c.content, c.want)
	}
}

func TestUnpackedSizeIsLimited(t *testing.T) {
	r := newReader(t, ReadOptions{MaxUnpackedSize: 1 << 20})
	checkRefused(t, r, "bomb.docx", docxOf(strings.Repeat(" ", 2<<20)), "max_unpacked_size")

	// One small part, listed again and again, adds up too.
	parts := epubParts(strings.Repeat(" ", 100<<10))
	parts["book/content.opf"] = strings.Replace(parts["book/content.opf"], `<itemref idref="b"/>`, strings.Repeat(`<itemref idref="b"/>`, 20), 1)
	checkRefused(t, r, "bomb.epub", zipOf(parts), "max_unpacked_size")
}
