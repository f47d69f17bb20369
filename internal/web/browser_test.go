package web_test

import (
	"context"
	"encoding/csv"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	currentTerm = "#review .term"
	listedTerms = "#glossary tbody .name"
)

// TestPage shares one browser, which takes longer to start than a test to run.
func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(context.Context, *testing.T, *project){
		"review by keyboard outlasts a restart": testReview,
		"an unsaved decision says so":           testUnsaved,
		"colleagues":                            testColleagues,
		"markup stays text":                     testMarkup,
		"glossary edits":                        testGlossaryEdits,
		"import and download":                   testFiles,
	} {
		t.Run(name, func(t *testing.T) { test(browser, t, newProject(t)) })
	}
}

// decide presses a key, and returns the term that it was about.
func (b tab) decide(key string) string {
	b.t.Helper()
	term := b.await(currentTerm, "")
	b.press(key)
	if next := b.text(currentTerm); next == "" || next == term+"\n" {
		b.t.Fatalf("after %s on %q the page shows %q, not the next term", key, term, next)
	}
	return term
}

// search waits until a term is the first row, and puts the keyboard on it.
func (b tab) search(term string) {
	b.t.Helper()
	b.press("/" + term)
	eventually(b.t, "true", func() string {
		return b.evaluate(`String(new URLSearchParams(location.hash.split('?')[1]).get('text') === %s)`, term)
	})
	b.awaitGone(".sheet[aria-busy]")
	b.press("\r")
}

// awaitDrawerClosed waits until the keyboard is back on the rows.
func (b tab) awaitDrawerClosed() {
	b.t.Helper()
	eventually(b.t, "true", func() string { return b.evaluate(`String(!document.querySelector('dialog'))`) })
}

// cell returns a column's value in a term's row of a CSV file.
func cell(t *testing.T, file, term, column string) string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\ufeff"))).ReadAll()
	must(t, err)
	for _, row := range rows {
		if row[slices.Index(rows[0], "term")] == term {
			return row[slices.Index(rows[0], column)]
		}
	}
	return "no row"
}

func testReview(browser context.Context, t *testing.T, p *project) {
	p.serve()
	ana := openTab(browser, t, p.url, "Ana")
	ana.await("#review article mark", "")
	accepted, rejected, skipped, undone := ana.decide("a"), ana.decide("r"), ana.decide("s"), ana.decide("r")
	ana.await(".tally", "1 accepted · 2 rejected · 1 skipped")
	ana.press("u")
	ana.await(currentTerm, undone)
	p.await("undecided", "show", undone)
	ana.press("d")
	ana.submit("Written at the keyboard.")
	ana.await("#review .definition", "Written at the keyboard.")
	ana.decide("a")
	ana.await(".tally", "2 accepted · 1 rejected · 1 skipped")

	p.stop()
	p.serve()
	p.run("export")
	exported := p.read("glossary.csv")
	for _, want := range [][3]string{
		{accepted, "status", "accepted"},
		{rejected, "status", "no row"},
		{undone, "status", "accepted"},
		{undone, "definition", "Written at the keyboard."},
	} {
		if got := cell(t, exported, want[0], want[1]); got != want[2] {
			t.Errorf("the %s of %q is %q, want %q", want[1], want[0], got, want[2])
		}
	}
	p.await("undecided", "show", skipped)
	p.await("Ana", "show", rejected)
	ana.press("3")
	ana.await("#overview .events", accepted)
	ana.await("#overview .plot", "Accepted")
}

func testUnsaved(browser context.Context, t *testing.T, p *project) {
	p.serve()
	ana := openTab(browser, t, p.url, "Ana")
	ana.await(currentTerm, "")
	p.stop()
	first, second := ana.decide("a"), ana.decide("r")
	ana.await("#unsaved", "2 decisions were not saved")
	ana.await("#offline", "does not answer")

	p.serve()
	ana.choose("Save again")
	ana.await(".tally", "1 accepted · 1 rejected")
	ana.awaitGone("#unsaved .note")
	p.await("accepted", "show", first)
	p.await("rejected", "show", second)
}

func testColleagues(browser context.Context, t *testing.T, p *project) {
	p.serve()
	ana := openTab(browser, t, p.url, "Ana")
	current, next := ana.await(currentTerm, ""), ana.await(".upcoming li:first-child", "")
	p.run("accept", "--by", "Ben", current, next)
	ana.await("#review .note", "Ben accepted")
	eventually(t, "false", func() string {
		return strconv.FormatBool(slices.Contains(strings.Split(ana.text(".upcoming li"), "\n"), next))
	})
	if got := ana.await(currentTerm, ""); got != current {
		t.Errorf("the term under Ana's eyes moved from %q to %q", current, got)
	}
	ana.press("r")
	ana.await("dialog", "Ben got there first")
	ana.choose("Keep theirs")
	ana.await(".steps", "Kept theirs")
	if got := cell(t, p.run("terms", "--decided", "--format", "csv"), current, "status"); got != "accepted" {
		t.Errorf("%q is %s", current, got)
	}

	term := ana.await(currentTerm, "")
	ana.press("d")
	ana.await("dialog", "Define")
	p.run("define", "--by", "Ben", term, "In Ben's words.")
	ana.press("In Ana's words.\r")
	ana.await(".conflict", "In Ben's words.")
	ana.await(".conflict", "In Ana's words.")
	p.await("In Ben's words.", "show", term)
	ana.choose("Save mine over it")
	ana.await("#review .definition", "In Ana's words.")
}

func testMarkup(browser context.Context, t *testing.T, p *project) {
	const script, image = `<script>document.title = 'run'</script>`, `<img src=x onerror=alert(1)>`
	p.write("docs/"+image+".txt", "The anchor bolt holds "+script+" in place. An anchor bolt rusts.\n")
	p.write("docs/"+image+".pdf", "%PDF- and no more")
	p.serve()
	ana := openTab(browser, t, p.url+"#glossary?list=all", "<i>Ana</i>")
	ana.search("anchor bolt")
	ana.press("e")
	ana.await(".drawer blockquote", script)
	ana.await(".drawer figcaption", image+".txt")
	ana.press("d")
	ana.submit(image)
	ana.await(".drawer .definition", image)
	ana.await(".drawer .events", "<i>Ana</i>")
	ana.press(kb.Escape)
	ana.await("#glossary td.meaning", image)
	ana.press("3")
	ana.await("#overview td", image+".pdf")
	if got := ana.evaluate(`document.title + document.querySelectorAll('body script, main img, .events i').length`); got != "Overview · bootstrapd0" {
		t.Errorf("the title and the count of smuggled elements are %q", got)
	}
	refusal := ana.evaluate(`try { document.body.innerHTML = '<b>'; 'allowed' } catch (error) { error.name }`)
	if refusal != "TypeError" {
		t.Errorf("setting markup from a string is %s", refusal)
	}
}

func testGlossaryEdits(browser context.Context, t *testing.T, p *project) {
	p.serve()
	ana := openTab(browser, t, p.url+"#glossary?list=all", "Ana")
	ana.search("yaw drive")
	ana.press("x")
	ana.search("slip ring")
	ana.press("xa")
	p.await("yaw drive", "terms", "--status", "accepted")
	p.await("slip ring", "terms", "--status", "accepted")

	ana.search("brake disc")
	ana.press("e")
	ana.await(".drawer .term", "brake disc")
	ana.choose("Show all 6 uses")
	ana.await(".drawer .uses figure:nth-child(6)", "brake disc")
	ana.press("m")
	ana.submit("tower flange")
	ana.choose("Prefer tower flange")
	ana.await(".drawer .term", "tower flange")
	ana.choose("Deprecate")
	ana.submit("yaw drive")
	ana.await(".drawer .note", "Use yaw drive instead")
	p.await("deprecated", "show", "brake disc")
	ana.press("u")
	ana.awaitGone(".drawer .note")
	ana.choose("Split")
	ana.await("dialog.form label", "brake disc")
	ana.submit(" ")
	if shown := p.run("show", "--json", "brake disc"); strings.Contains(shown, `"term": "tower flange"`) {
		t.Errorf("after the split:\n%s", shown)
	}

	ana.press(kb.Escape)
	ana.awaitDrawerClosed()
	ana.search("no such thing")
	ana.await("#glossary .state", "No entry matches")
	ana.choose("Clear the filters")
	ana.choose("Term")
	ana.awaitGone(".sheet[aria-busy]")
	if terms := strings.Fields(strings.ReplaceAll(strings.ToLower(ana.text(listedTerms)), " ", "!")); len(terms) < len(subjects) || !slices.IsSorted(terms) {
		t.Errorf("sorted by term, the rows are %q", terms)
	}
}

func testFiles(browser context.Context, t *testing.T, p *project) {
	p.serve()
	ana := openTab(browser, t, p.url+"#glossary?list=accepted", "Ana")
	ana.await("#glossary .state", "This list is empty")
	ana.choose("Import")
	upload := func(name, content string) {
		ana.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{p.write(name, content)}))
	}
	upload("bad.csv", "term,status\nnacelle,perhaps\n")
	ana.await("dialog .note.bad", "row 2")
	upload("good.csv", "term,definition\nnacelle,The housing on the tower.\n")
	ana.await("dialog .preview", "1 row of 1 would change")
	if got := p.run("terms", "--status", "accepted", "--format", "txt"); strings.Contains(got, "nacelle") {
		t.Error("the preview imported the file")
	}
	ana.choose("Import")
	ana.await(listedTerms, "nacelle")

	_, err := chromedp.CallBrowser(ana.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: filepath.Join(p.dir, "downloads"), BrowserContextID: chromedp.FromContext(ana.ctx).BrowserContextID,
	})
	must(t, err)
	ana.choose("Download")
	ana.await("dialog", "The list has 1 entry")
	ana.press("markdown")
	ana.choose("Download")
	eventually(t, "The housing on the tower.", func() string { return p.read("downloads/glossary.md") })
}
