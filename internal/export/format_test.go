package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

func TestLineFormats(t *testing.T) {
	for name, want := range map[string]string{
		"txt":      "C++\nflurbowheel\njunk phrase\nnacelle\nturbine\nwind turbine\nWTG\n",
		"synonyms": "flurbowheel, wind turbine\nwind turbine, aerozorp generator, wind turbines, WTG\n",
		"table": `TERM                CONFIDENCE  FREQUENCY  DOCUMENTS  STATUS
C++                       0.61          4          1  accepted
flurbowheel               0.00          0          0  deprecated, use wind turbine
junk phrase               0.00          0          0  rejected
nacelle                   0.90         12          3
turbine                   0.80         50          9  accepted
wind turbine (WTG)        0.99         40          7  accepted
`,
	} {
		if got := string(render(t, name, sample(), Options{})); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

func TestForPath(t *testing.T) {
	for path, want := range map[string]string{
		"a.txt": "txt", "dir.d/A.CSV": "csv", "a.tbx": "tbx", "a.ttl": "skos", "a.htm": "html", "a.yaml": "vale-substitutions", "a.doc": "", "a": "",
	} {
		if format, err := ForPath(path); format.Name != want || (err == nil) != (want != "") {
			t.Errorf("ForPath(%q) = %q, %v; want %q", path, format.Name, err, want)
		}
	}
}

func TestSortKey(t *testing.T) {
	want := []string{"3D print", "β-blocker", "apple", "Éclair", ".NET", "wind farm", "wind-up", "Window"}
	var entries []entry.Entry
	for _, term := range slices.Backward(want) {
		entries = append(entries, entry.Entry{Term: term})
	}
	alphabetize(entries)
	for i, e := range entries {
		if e.Term != want[i] {
			t.Errorf("term %d is %q, want %q", i, e.Term, want[i])
		}
	}
}

func TestSameGlossarySameBytes(t *testing.T) {
	entries := awkwardEntries()
	for _, name := range Names() {
		if !bytes.Equal(render(t, name, entries, Options{Quotes: true}), render(t, name, entries, Options{Quotes: true})) {
			t.Errorf("%s differs between two runs", name)
		}
	}
}

func TestCountsMakeNoNoise(t *testing.T) {
	later := sample()
	for i := range later {
		later[i].Confidence /= 2
		later[i].Frequency++
		slices.Reverse(later[i].Variants)
	}
	for _, format := range formats {
		if !format.published && format.Name != "csv" && format.Name != "xlsx" {
			continue
		}
		options := Options{EnteredOnly: true}
		if !bytes.Equal(render(t, format.Name, sample(), options), render(t, format.Name, later, options)) {
			t.Errorf("%s changes with the counts", format.Name)
		}
	}
}

func TestOneMoreEntryLeavesOtherLines(t *testing.T) {
	more := slices.Insert(sample(), 4, entry.Entry{ID: testID(50), Term: "nose cone", Status: entry.Accepted})
	for _, format := range formats {
		if format.Binary {
			continue
		}
		after := strings.Split(string(render(t, format.Name, more, Options{})), "\n")
		var lost []string
		for line := range strings.SplitSeq(string(render(t, format.Name, sample(), Options{})), "\n") {
			if i := slices.Index(after, line); i >= 0 {
				after = after[i+1:]
			} else if !strings.Contains(line, "term-count") {
				lost = append(lost, line)
			}
		}
		if len(lost) > 0 {
			t.Errorf("%s changed the lines %q", format.Name, lost)
		}
	}
}

func TestNothingLeaks(t *testing.T) {
	for _, format := range formats {
		if format.Binary {
			continue
		}
		plain, quoted := string(render(t, format.Name, sample(), Options{})), string(render(t, format.Name, sample(), Options{Quotes: true}))
		if strings.Contains(plain, "secret") || strings.Contains(quoted, "secret housing") != format.Quotable {
			t.Errorf("%s must quote documents just when it can and is asked to", format.Name)
		}
		if format.published && (strings.Contains(quoted, "junk") || strings.Contains(quoted, testID(99))) {
			t.Errorf("%s has a rejected entry or a link to an absent one", format.Name)
		}
	}
}

func TestEmptyGlossary(t *testing.T) {
	for _, format := range formats {
		var out bytes.Buffer
		err := format.Write(&out, nil, Options{})
		if forbidden := format.Extension == ".tbx"; forbidden != (err != nil) || forbidden && out.Len() > 0 {
			t.Errorf("%s wrote %d bytes, with error %v", format.Name, out.Len(), err)
		}
	}
}

func TestOnlyDataFormatsKeepControlCharacters(t *testing.T) {
	for _, format := range formats {
		if format.Binary || format.Name == "csv" || format.Name == "json" {
			continue
		}
		text := string(render(t, format.Name, awkwardEntries(), Options{Quotes: true, Title: "a\x1b\nb"}))
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unprintable(r) }) {
			t.Errorf("%s has a control character", format.Name)
		}
	}
}

func TestJSONFollowsItsSchema(t *testing.T) {
	text, err := os.ReadFile("../../docs/glossary.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	// Closing the objects shows that no field is undocumented.
	closed := bytes.ReplaceAll(text, []byte(`"type": "object",`), []byte(`"type": "object", "additionalProperties": false,`))
	schema, err := jsonschema.NewCompiler().Compile(save(t, t.TempDir(), "schema.json", closed))
	if err != nil {
		t.Fatal(err)
	}
	for _, entries := range [][]entry.Entry{nil, sample(), awkwardEntries()} {
		written := render(t, "json", entries, Options{Quotes: true})
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(written))
		if err == nil {
			err = schema.Validate(document)
		}
		var read []entry.Entry
		if err == nil {
			err = json.Unmarshal(written, &read)
		}
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(read, entries, func(a, b entry.Entry) bool { return a.Term == b.Term && a.Definition == b.Definition }) {
			t.Error("the text changed on the way")
		}
	}
}

// TestSynonymsKeepText parses by Solr's rules: "#" starts a comment, "=>" a
// mapping, a comma parts forms, and a backslash escapes any character.
func TestSynonymsKeepText(t *testing.T) {
	entries := awkwardEntries()
	lines := strings.Split(string(render(t, "synonyms", entries, Options{})), "\n")
	for i, e := range entries {
		forms := []string{""}
		for rest := lines[i]; rest != ""; rest = rest[1:] {
			switch {
			case strings.HasPrefix(rest, "=>") || lines[i][0] == '#':
				t.Fatalf("%q is a mapping or a comment", lines[i])
			case strings.HasPrefix(rest, ", "):
				forms, rest = append(forms, ""), rest[1:]
				continue
			case rest[0] == '\\':
				rest = rest[1:]
			}
			forms[len(forms)-1] += rest[:1]
		}
		if want := []string{oneLine(e.Term), oneLine(e.Variants[0].Text)}; !slices.Equal(forms, want) {
			t.Errorf("got %q, want %q", forms, want)
		}
	}
}

func TestWriteFile(t *testing.T) {
	folder := t.TempDir()
	path := save(t, folder, "glossary.txt", []byte("old"))
	link := filepath.Join(folder, "link.txt")
	if err := errors.Join(os.Chmod(path, 0o600), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(path)
	changed, err := WriteFile(path, []byte("old"))
	if after, _ := os.Stat(path); changed || err != nil || !os.SameFile(before, after) || !after.ModTime().Equal(before.ModTime()) {
		t.Errorf("equal content: changed %v, error %v", changed, err)
	}
	changed, err = WriteFile(link, []byte("new"))
	content, _ := os.ReadFile(path)
	if after, _ := os.Stat(path); !changed || err != nil || string(content) != "new" || after.Mode() != before.Mode() {
		t.Errorf("through a link: changed %v, error %v, content %q, mode %v", changed, err, content, after.Mode())
	}
	for target, want := range map[string]string{filepath.Join(folder, "gone", "a.txt"): "does not exist", folder: "not a regular file"} {
		if _, err := WriteFile(target, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("WriteFile(%q) = %v, want %q", target, err, want)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 2 {
		t.Errorf("left behind: %v", files)
	}
}

func alphabetize(entries []entry.Entry) {
	slices.SortStableFunc(entries, func(a, b entry.Entry) int { return strings.Compare(SortKey(a.Term), SortKey(b.Term)) })
}
