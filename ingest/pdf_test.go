package ingest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// pdfOf returns a PDF whose pages have these content streams. PDFium rebuilds
// the table of objects that it lacks.
func pdfOf(trailer string, pages ...string) string {
	var fonts, kids, objects string
	for _, font := range []string{"Times-Roman", "Times-Bold", "Times-Italic", "Courier", "Symbol"} {
		fonts += fmt.Sprintf("/%s <</Type/Font/Subtype/Type1/BaseFont/%[1]s>>", font)
	}
	for i, page := range pages {
		kids += fmt.Sprintf("%d 0 R ", 3+2*i)
		objects += fmt.Sprintf("%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<<%s>>>>/Contents %d 0 R>> endobj\n", 3+2*i, fonts, 4+2*i)
		objects += fmt.Sprintf("%d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", 4+2*i, len(page), page)
	}
	return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n%strailer <</Root 1 0 R%s>>\n%%%%EOF",
		len(pages), kids, objects, trailer)
}

// printAt draws lines downward from a point. In a line, "{Courier}" changes the font.
func printAt(x, y, size int, lines ...string) string {
	text := fmt.Sprintf("BT %d %d Td %.1f TL ", x, y, 1.2*float64(size))
	for _, l := range lines {
		for part := range strings.SplitSeq("Times-Roman}"+l, "{") {
			font, words, _ := strings.Cut(part, "}")
			text += fmt.Sprintf("/%s %d Tf (%s) Tj ", font, size, words)
		}
		text += "T* "
	}
	return text + "ET\n"
}

func needsPDFEngine(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("the PDF engine takes seconds to compile")
	}
}

func manualPage(number int, head, body string) string {
	return printAt(50, 770, 10, head) + printAt(50, 700, 10, body) + printAt(300, 30, 10, fmt.Sprint(number))
}

var pdfExamples = []example{
	{"structure", pdfOf("", printAt(50, 700, 16, "Tide mill")+printAt(50, 670, 10,
		"The flood tide fills the pond until its weight shuts the {Times-Italic}sluice",
		"{Times-Italic}gate {Times-Roman}again. The program {Courier}plan {Times-Roman}gives the {Symbol}r {Times-Roman}of the pit",
		"wheel.",
		"{Times-Bold}Parts",
		"- pit wheel",
		"- stone nut",
		"{Courier}int gate = open;")+printAt(50, 560, 10, "float board")+printAt(200, 560, 10, "elm wood")),
		"p1 # Tide mill\np1 The flood tide fills the pond until its weight shuts the *sluice gate* again. The program `plan` gives the _ of the pit wheel.\n" +
			"p1 # Parts\np1 - pit wheel\np1 - stone nut\np1 | float board\np1 | elm wood"},
	{"two columns and a footnote", pdfOf("",
		printAt(50, 700, 10, "The wheel of a tide mill needs a water-", "resistant grease and much regular main-")+
			printAt(50, 100, 7, "A footnote stands here.")+
			printAt(320, 700, 10, "tenance in the course of a long working", "season.")),
		"p1 The wheel of a tide mill needs a water-resistant grease and much regular maintenance in the course of a long working season.\np1 A footnote stands here."},
	{"sentence over a page's end", pdfOf("", printAt(50, 100, 10, "The flood tide fills the pond and shuts the sluice"), printAt(50, 700, 10, "gate. The wheel turns.")),
		"p1 The flood tide fills the pond and shuts the sluice gate.\np2 The wheel turns."},
	{"headers and footers", pdfOf("", manualPage(7, "Chapter 1: Gates", "The gate shuts."), manualPage(8, "Chapter 1: Gates", "The pond fills."), manualPage(9, "Chapter 2: Wheels", "The wheel turns.")),
		"p1 The gate shuts.\np2 The pond fills.\np3 The wheel turns."},
	{"contents, watermark and references", pdfOf("", printAt(50, 700, 10, "Gates . . . . . . . . 3", "", "The gate shuts.", "", "The pond fills.")+
		"BT /Times-Roman 40 Tf 0.7 0.7 -0.7 0.7 100 300 Tm (Draft) Tj ET\n"+
		printAt(50, 250, 14, "References")+printAt(50, 230, 10, "Miller, A. Old gates.")+printAt(50, 200, 14, "Appendix")),
		"p1 The gate shuts.\np1 The pond fills.\np1 # Appendix"},
	{"footnote mark and broken address", pdfOf("", "BT /Times-Roman 10 Tf 50 700 Td (The gate) Tj 3 Ts (12) Tj 0 Ts ( is shown in full detail at https://mill.example/) Tj ET\n"+printAt(50, 688, 10, "gates/oak today.")),
		"p1 The gate is shown in full detail at _ today."},
	{"all typed in Courier", pdfOf("", printAt(50, 700, 10, "{Courier}The gate is shut.")), "p1 The gate is shut."},
}

func TestPDF(t *testing.T) {
	needsPDFEngine(t)
	checkExamples(t, "a.pdf", pdfExamples)
}

func TestPDFsThatCannotBeRead(t *testing.T) {
	needsPDFEngine(t)
	key := strings.Repeat("ab", 32)
	checkRefused(t, shared, "locked.pdf", pdfOf("/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<"+key+">/U<"+key+">>>", ""), "encrypted")
	checkRefused(t, shared, "scan.pdf", pdfOf("", "0 0 600 800 re f", printAt(300, 30, 10, "Page 2")), "run OCR")
	checkRefused(t, shared, "half-copied.pdf", pdfExamples[0].source[:200], "damaged")
	checkRefused(t, shared, "page.pdf", "<html>Not found</html>", "damaged")
}

func TestSlowPDFIsStoppedAndHoldsUpNoOther(t *testing.T) {
	needsPDFEngine(t)
	must(t, shared.pdf.Start(t.Context()))
	slow := pdfOf("", strings.Repeat(printAt(50, 700, 10, "The gate is shut."), 100_000))
	ctx, cancel := context.WithCancel(t.Context())
	var reading sync.WaitGroup
	reading.Go(func() {
		if _, err := shared.pdf.Read(ctx, []byte(slow)); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want it canceled", err)
		}
	})
	time.Sleep(50 * time.Millisecond)
	checkExamples(t, "a.pdf", pdfExamples[:1])
	cancel()
	reading.Wait()
	checkExamples(t, "a.pdf", pdfExamples[:1])
}

func TestPDFEngineStartsOnlyForAPDF(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "cache")
	r := newReader(t, ReadOptions{CacheDir: cache})
	_, err := r.Read(t.Context(), "a.md", []byte("The gate is shut."))
	must(t, errors.Join(err, r.Close()))
	if _, err := os.Stat(cache); err == nil {
		t.Error("the engine made its cache")
	}
	checkRefused(t, r, "a.pdf", pdfExamples[0].source, "closed")
}
