package export

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

func testID(n int) string { return fmt.Sprintf("t%09d", n) }

// sample is a small glossary, in alphabetical order, that uses every part of an entry.
func sample() []entry.Entry {
	link := func(n int, term string) entry.Link { return entry.Link{ID: testID(n), Term: term} }
	quote := entry.Quote{
		Text: "A nacelle is the secret housing.", Before: "A ", Match: "nacelle", After: " is the secret housing.",
		Path: "docs/secret.md", Line: 3,
	}
	return []entry.Entry{
		{ID: testID(1), Term: "C++", Status: entry.Accepted, Confidence: 0.61234, Frequency: 4, Documents: 1},
		{ID: testID(2), Term: "flurbowheel", Status: entry.Deprecated, UseInstead: new(link(6, "wind turbine")), Revision: 3},
		{ID: testID(3), Term: "junk phrase", Status: entry.Rejected, Revision: 4},
		{
			ID: testID(4), Term: "nacelle", Status: entry.Undecided, Confidence: 0.9, Frequency: 12, Documents: 3,
			FoundDefinition: &quote, Contexts: []entry.Quote{quote}, FirstSeen: "2026-01-31",
		},
		{
			ID: testID(5), Term: "turbine", Status: entry.Accepted, Confidence: 0.8, Frequency: 50, Documents: 9,
			Narrower: []entry.Link{link(6, "wind turbine"), link(99, "absent turbine")},
		},
		{
			ID: testID(6), MergedIDs: []string{testID(7)}, Term: "wind turbine", Status: entry.Accepted,
			Confidence: 0.987, Frequency: 40, Documents: 7, Revision: 2,
			Definition: "A machine that turns wind into power.\nIt has a rotor.",
			Variants: []entry.Variant{
				{Text: "wind turbines", Kind: entry.Spelling, Frequency: 9},
				{Text: "Wind Turbine", Kind: entry.Spelling, Frequency: 5},
				{Text: "WTG", Kind: entry.Abbreviation, Frequency: 3, Entered: true},
				{Text: "aerozorp generator", Kind: entry.Synonym, Entered: true},
			},
			Broader: []entry.Link{link(5, "turbine")},
			Fields: []entry.Field{
				{Name: "definition:fr", Value: "Machine à vent."}, {Name: "owner", Value: "Rotor team"},
				{Name: "term:fr", Value: "éolienne"}, {Name: "variants:fr", Value: "aérogénérateur"},
			},
		},
	}
}

// awkwardText is made of pieces that mean something in one format or another.
var awkwardText = rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom([]string{
	"C++", "=SUM(A1)", "+1", "-", "@x", "'", `"`, `"""`, "<b>", "</script>", "<!--", "]]>", "&amp;", "a|b", ",", ";", `\`, "=>", "#", "!",
	"*", "_", "`", "~~", "[a](b)", "![", "{{x}}", "$1", "%s", "(", ")", "1.", "---", "www.a_b.org", "http://a/_b_", ": ", "_x0041_",
	"\n", "\r\n", "\t", " ", "\x00", "\x1b[31m", "\x7f", "\u0085", "\u2028", "\u202e", "\uffff", "é", "ß", "İ", "風", "😀", "word",
}), rapid.StringN(1, 3, -1)), 1, 6), func(pieces []string) string { return strings.Join(pieces, "") })

// awkwardEntries are drawn from fixed seeds, so that one run of a slow reader
// checks them all. Each term ends in a word of its own, which keeps them distinct.
func awkwardEntries() []entry.Entry {
	entries := make([]entry.Entry, 200)
	for i := range entries {
		text := func(part int) string { return awkwardText.Example(10*i + part) }
		entries[i] = entry.Entry{
			ID: testID(i), Term: fmt.Sprintf("%s zq%c%c", text(0), 'a'+i/20, 'a'+i%20), Status: entry.Accepted,
			Definition: text(1) + "z" + text(2),
			Variants:   []entry.Variant{{Text: fmt.Sprint("v", i, text(3)), Kind: entry.Synonym, Entered: true}},
			Fields:     []entry.Field{{Name: "note", Value: text(4) + "z"}, {Name: "term:fr", Value: text(5) + "z"}},
			Contexts:   []entry.Quote{{Text: text(6) + "z", Path: text(7)}},
		}
	}
	return entries
}

func render(t testing.TB, name string, entries []entry.Entry, options Options) []byte {
	t.Helper()
	format, err := Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := format.Write(&out, entries, options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func save(t testing.TB, folder, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// run returns what a program prints in a folder, and fails on an exit code above mostCode.
func run(t testing.TB, folder string, mostCode int, program string, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = folder, &stderr
	out, err := cmd.Output()
	if code := cmd.ProcessState.ExitCode(); code < 0 || code > mostCode {
		t.Fatalf("%s: %v\n%.2000s\n%.2000s", program, err, out, stderr.String())
	}
	return out
}

func mustContain(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%.4000s", want, text)
		}
	}
}
