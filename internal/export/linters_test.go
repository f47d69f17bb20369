package export

import (
	"slices"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

const valeConfig = "StylesPath = styles\nVocab = Glossary\n\n[*]\nBasedOnStyles = Vale, Glossary\nVale.Repetition = NO\n"

// vale returns the messages about a text, with both exports installed as docs/exports.md says.
func vale(t *testing.T, entries []entry.Entry, text string) []string {
	t.Helper()
	folder := t.TempDir()
	save(t, folder, ".vale.ini", []byte(valeConfig))
	save(t, folder, "styles/config/vocabularies/Glossary/accept.txt", render(t, "vale", entries, Options{}))
	save(t, folder, "styles/Glossary/Deprecated.yml", render(t, "vale-substitutions", entries, Options{}))
	save(t, folder, "page.txt", []byte(text))
	var messages []string
	for line := range strings.Lines(string(run(t, folder, 1, "vale", "--no-global", "--output=line", "page.txt"))) {
		messages = append(messages, strings.TrimSpace(strings.SplitN(line, ":", 5)[4]))
	}
	return messages
}

func linterSample() []entry.Entry {
	entries := sample()
	for _, term := range []string{"zorplet", "IT", "list", "IL6R", "poly(A) snarfle", "β-blorker", "mRNA"} {
		entries = append(entries, entry.Entry{Term: term, Status: entry.Accepted})
	}
	for _, swap := range [][2]string{{"white list", "allow|deny list"}, {"rotor", "main rotor"}, {"F#", "C++"}, {"f(x) map", "user's map"}, {"AIDS", "HIV"}} {
		entries = append(entries, entry.Entry{Term: swap[0], Status: entry.Deprecated, UseInstead: &entry.Link{Term: swap[1]}})
	}
	return entries
}

const approvedText = `Zorplets need a zorplet. Aerozorp generators are written in C++, and it is IT that aids them.
A Wind Turbine or WTG has a main rotor, IL6R, mRNAs, a poly(A) snarfle and two β-blorkers.
`

func TestVale(t *testing.T) {
	t.Parallel()
	if messages := vale(t, linterSample(), approvedText); len(messages) > 0 {
		t.Errorf("approved terms were flagged: %q", messages)
	}
	got := vale(t, linterSample(), "White lists, a rotor, F# and the f(x) map.\nA flurbowheel is a zorplot.\n")
	mustContain(t, strings.Join(got, "\n"),
		"Use 'allow|deny list' instead of 'White lists'.", "Use 'main rotor' instead of 'rotor'.", "Use 'C++' instead of 'F#'.",
		"Use 'user's map' instead of 'f(x) map'.", "Use 'wind turbine' instead of 'flurbowheel'.", "'zorplot'")
	if messages := vale(t, nil, "A plain sentence.\n"); len(messages) > 0 {
		t.Errorf("an empty glossary flagged %q", messages)
	}
}

func TestValeTakesAwkwardTerms(t *testing.T) {
	t.Parallel()
	entries := awkwardEntries()[:100]
	var text strings.Builder
	for i := range entries[:50] {
		entries[i].Status, entries[i].UseInstead = entry.Deprecated, &entry.Link{Term: entries[50+i].Term}
		text.WriteString("See " + oneLine(entries[i].Term) + " here.\n\n")
	}
	messages := vale(t, entries, text.String())
	for _, e := range entries[:50] {
		if !slices.ContainsFunc(messages, func(m string) bool { return strings.HasPrefix(m, "Use '"+oneLine(e.UseInstead.Term)+"' instead of ") }) {
			t.Errorf("%q was not replaced by %q", oneLine(e.Term), oneLine(e.UseInstead.Term))
		}
	}
}

func TestCSpell(t *testing.T) {
	t.Parallel()
	entries := append(linterSample(), entry.Entry{Term: "slave", Status: entry.Deprecated})
	text := approvedText + "A zorplot is a slave.\n"
	for _, e := range awkwardEntries() {
		entries = append(entries, e)
		text += oneLine(e.Term) + "\n"
	}
	folder := t.TempDir()
	save(t, folder, "glossary.txt", render(t, "cspell", entries, Options{}))
	save(t, folder, "cspell.json", []byte(`{"dictionaryDefinitions": [{"name": "glossary", "path": "./glossary.txt"}], "dictionaries": ["glossary"]}`))
	save(t, folder, "page.txt", []byte(text))
	flagged := strings.Fields(string(run(t, folder, 1, "cspell", "--words-only", "--no-progress", "--no-summary", "page.txt")))
	if want := []string{"zorplot", "slave"}; !slices.Equal(flagged, want) {
		t.Errorf("cspell flagged %q, want %q", flagged, want)
	}
}
