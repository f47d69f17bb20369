package ingest

import (
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/ingest/internal/pdftext"
)

// fuzzReader checks that a format's reader never panics and keeps the promises
// of Block. pack makes a file of the fuzzed text.
func fuzzReader(f *testing.F, name string, seeds []example, pack func(string) string) {
	for _, seed := range seeds {
		f.Add(seed.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		b := newBuilder(t.Context())
		b.fail(formatOf(name).read(shared, b, []byte(pack(source))))
		if document, err := b.document(); err == nil {
			checkPromises(t, document)
		}
	})
}

func asItIs(source string) string { return source }

func FuzzText(f *testing.F)     { fuzzReader(f, "a.txt", textExamples, asItIs) }
func FuzzMarkdown(f *testing.F) { fuzzReader(f, "a.md", markdownExamples, asItIs) }
func FuzzMDX(f *testing.F)      { fuzzReader(f, "a.mdx", mdxExamples, asItIs) }
func FuzzHTML(f *testing.F)     { fuzzReader(f, "a.html", htmlExamples, asItIs) }
func FuzzXML(f *testing.F)      { fuzzReader(f, "a.xml", xmlExamples, asItIs) }
func FuzzRST(f *testing.F)      { fuzzReader(f, "a.rst", rstExamples, asItIs) }
func FuzzPOD(f *testing.F)      { fuzzReader(f, "a.pod", podExamples, asItIs) }
func FuzzDOCX(f *testing.F)     { fuzzReader(f, "a.docx", docxExamples, docxOf) }
func FuzzODF(f *testing.F)      { fuzzReader(f, "a.odt", odtExamples, odtOf) }
func FuzzPPTX(f *testing.F)     { fuzzReader(f, "a.pptx", pptxExamples, pptxOf) }
func FuzzEPUB(f *testing.F)     { fuzzReader(f, "a.epub", epubExamples, epubOf) }
func FuzzArchive(f *testing.F)  { fuzzReader(f, "a.docx", packed(docxExamples, docxOf), asItIs) }

func FuzzPDF(f *testing.F) {
	needsPDFEngine(f)
	must(f, shared.pdf.Start(f.Context()))
	fuzzReader(f, "a.pdf", pdfExamples, asItIs)
}

// FuzzPDFLayout goes round the engine, into which the fuzzer cannot see. The
// first four bytes of each line give its left end, height, size and font.
func FuzzPDFLayout(f *testing.F) {
	f.Add("0z:0The flood tide fills the pond by regular main-\n0n:0tenance . . . . . 3\n0b@1References\f0z:2int  gate\n0n:3- x 12")
	fonts := []*pdftext.Font{{Name: "Times"}, {Name: "Times-Bold"}, {Name: "Courier"}, {Name: "Symbol"}}
	f.Fuzz(func(t *testing.T, source string) {
		var pages [][]pdftext.Line
		for page := range strings.SplitSeq(source, "\f") {
			var lines []pdftext.Line
			for text := range strings.SplitSeq(page, "\n") {
				if len(text) < 4 || len(strings.Fields(text[4:])) == 0 {
					continue
				}
				l, x := pdftext.Line{Baseline: float64(text[1]), Size: float64(text[2] % 16)}, float64(text[0])
				for _, word := range strings.Fields(text[4:]) {
					right := x + 5*float64(len(word))
					l.Words = append(l.Words, pdftext.Word{Text: word, Left: x, Right: right, Font: fonts[int(text[3])%len(fonts)]})
					x = right + float64(word[0]%16)
				}
				lines = append(lines, l)
			}
			pages = append(pages, lines)
		}
		b := newBuilder(t.Context())
		b.fail(writePages(b, pages))
		if document, err := b.document(); err == nil {
			checkPromises(t, document)
		}
	})
}
