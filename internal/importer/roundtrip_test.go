package importer

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/export"
)

func testID(n int) string { return fmt.Sprintf("t%09d", n) }

// awkwardPieces mean something to a spreadsheet or to our own lists.
var awkwardPieces = []string{"=SUM(A1)", "+", "-", "@", "'", `"`, ",", ";", "|", `\`, "1", "007", "<b>", "&", "#", "_x0041_", "term", "é", "風", " ", "\t", "\n"}

func drawEntry(t *rapid.T, n int, pieces []string) entry.Entry {
	awkward := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 5), func(drawn []string) string { return strings.Join(drawn, "") })
	line := rapid.Map(awkward, cleanLine).Filter(func(s string) bool { return s != "" })
	text := rapid.Map(awkward, cleanText).Filter(func(s string) bool { return s != "" })
	e := entry.Entry{
		ID: testID(n), MergedIDs: []string{testID(n + 100), testID(n + 200)}, Term: line.Draw(t, "term"),
		Status:     rapid.SampledFrom([]entry.Status{entry.Undecided, entry.Accepted, entry.Rejected, entry.Deprecated}).Draw(t, "status"),
		Definition: text.Draw(t, "definition"), Revision: rapid.Uint64Max(1<<40).Draw(t, "revision"),
	}
	e.Variants = []entry.Variant{
		{Text: line.Draw(t, "variant") + "v", Kind: entry.Synonym, Entered: true},
		{Text: "風風" + line.Draw(t, "variant") + "w", Kind: entry.Synonym, Entered: true},
		{Text: e.Term + " in full", Kind: entry.LongForm, Entered: true},
	}
	if e.Variants[0].Text > e.Variants[1].Text {
		e.Variants[0], e.Variants[1] = e.Variants[1], e.Variants[0]
	}
	for _, name := range []string{"=owner", "field:x", "frequency", "id", "status", "term:pt-BR"} {
		e.Fields = append(e.Fields, entry.Field{Name: name, Value: text.Draw(t, name)})
	}
	if e.Status == entry.Deprecated {
		e.UseInstead = &entry.Link{Term: line.Draw(t, "replacement")}
	}
	return e
}

func roundTrip(t *testing.T, name string, entries []entry.Entry, options export.Options) []Row {
	format, err := export.Lookup(name)
	var file bytes.Buffer
	if err == nil {
		err = format.Write(&file, entries, options)
	}
	if err != nil {
		t.Fatal(err)
	}
	rows, err := Read("glossary"+format.Extension, file.Bytes(), Options{})
	if err != nil || len(rows) != len(entries) {
		t.Fatalf("%d rows of %d, %v", len(rows), len(entries), err)
	}
	return rows
}

func TestExportsImportWithoutLoss(t *testing.T) {
	// A workbook is XML, which cannot hold control characters.
	withControls := append([]string{"\x00", "\x01", "\x1b"}, awkwardPieces...)
	for name, pieces := range map[string][]string{"csv": withControls, "json": withControls, "xlsx": awkwardPieces} {
		pairs := rapid.Custom(func(t *rapid.T) []entry.Entry { return []entry.Entry{drawEntry(t, 1, pieces), drawEntry(t, 2, pieces)} })
		for seed := range 100 {
			entries := pairs.Example(seed)
			entries[0].Variants = append(entries[0].Variants, entry.Variant{Text: "found", Kind: entry.Spelling})
			options := export.Options{EnteredOnly: seed%2 == 0, Quotes: true}
			for i, got := range roundTrip(t, name, entries, options) {
				e := entries[i]
				want := Row{
					Place: got.Place, ID: e.ID, MergedIDs: e.MergedIDs, Term: e.Term, Status: e.Status,
					Variants: e.Variants[:3], Definition: e.Definition, Fields: e.Fields, Revision: &e.Revision,
				}
				if e.UseInstead != nil {
					want.UseInstead = e.UseInstead.Term
				}
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s:\n got %#v\nwant %#v", name, got, want)
				}
			}
		}
	}
}

func TestTBXExportsImport(t *testing.T) {
	quote := entry.Quote{Text: "A hub is found.", Path: "a.md"}
	entries := []entry.Entry{
		{ID: testID(1), Term: "hub", Status: entry.Undecided, FoundDefinition: &quote, Contexts: []entry.Quote{quote}},
		{
			ID: testID(2), Term: "wind turbine", Status: entry.Accepted, Definition: "One.\n<Two>.",
			Variants: []entry.Variant{{Text: "WT", Kind: entry.Abbreviation}},
			Fields:   []entry.Field{{Name: "owner", Value: "Ops: north"}, {Name: "term:fr", Value: "éolienne"}},
		},
		{ID: testID(3), Term: "windmill", Status: entry.Deprecated, UseInstead: &entry.Link{ID: testID(2), Term: "wind turbine"}},
	}
	const want = "hub/undecided & wind turbine//One.\n<Two>. abbreviation<WT> owner=Ops: north term:fr=éolienne & windmill/deprecated -> wind turbine"
	for _, name := range []string{"tbx", "tbx3"} {
		rows := roundTrip(t, name, entries, export.Options{Quotes: true})
		if got := describe(rows); got != want || rows[1].ID != testID(2) {
			t.Errorf("%s: got %q with ID %q", name, got, rows[1].ID)
		}
	}
}
