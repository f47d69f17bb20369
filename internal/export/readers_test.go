package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

// readWithPython runs a script over a file and decodes the JSON that it prints.
// Debian installs its modules for the system's interpreter, which need not be the
// first on PATH.
func readWithPython(t *testing.T, module, script string, content []byte, result any) {
	t.Helper()
	for _, python := range []string{"/usr/bin/python3", "python3"} {
		if exec.Command(python, "-c", "import "+module).Run() == nil {
			folder := t.TempDir()
			if err := json.Unmarshal(run(t, folder, 0, python, "-c", script, save(t, folder, "export", content)), result); err != nil {
				t.Fatal(err)
			}
			return
		}
	}
	testenv.Lacks(t, "Python's "+module+" is not installed")
}

func TestTBXFollowsTheOfficialSchemas(t *testing.T) {
	t.Parallel()
	schemas, folder := testenv.Shared(t, "schemas/tbx"), t.TempDir()
	for _, entries := range [][]entry.Entry{sample(), awkwardEntries()} {
		old := save(t, folder, "2008.tbx", render(t, "tbx", entries, Options{Quotes: true}))
		v3 := save(t, folder, "3.tbx", render(t, "tbx3", entries, Options{Quotes: true}))
		run(t, schemas, 0, "xmllint", "--nonet", "--noout", "--relaxng", "v2008/TBXBasicRNGV02.rng", old)
		run(t, schemas, 0, "xmllint", "--nonet", "--noout", "--dtdvalid", "v2008/TBXBasiccoreStructV02.dtd", old)
		run(t, schemas, 0, "xmllint", "--nonet", "--noout", "--relaxng", "v3/TBXcoreStructV03_TBX-Basic_integrated.rng", v3)
		run(t, schemas, 0, "jing", "v3/TBX-Basic_DCA.sch", v3)
	}
}

func TestWeblatesParserReadsTBX(t *testing.T) {
	t.Parallel()
	const script = `import json, sys
from translate.storage.tbx import tbxfile
print(json.dumps([[u.getid(), u.source, u.gettarget("fr"), u.xmlelement.findtext("*/descrip")] for u in tbxfile.parsefile(sys.argv[1]).units]))`
	entries := awkwardEntries()
	var units [][]string
	readWithPython(t, "translate", script, render(t, "tbx", entries, Options{Quotes: true}), &units)
	for i, e := range entries {
		if want := []string{e.ID, oneLine(e.Term), oneLine(e.Field("term:fr")), multiLine(e.Definition)}; !slices.Equal(units[i], want) {
			t.Errorf("got %q, want %q", units[i], want)
		}
	}
}

// readSKOS returns the objects of "SUBJECT PREDICATE", by their local names, after
// the script has checked the label rules of the SKOS reference.
func readSKOS(t *testing.T, entries []entry.Entry) map[string][]string {
	const script = `import json, re, sys, rdflib
from rdflib.namespace import RDF, SKOS
graph = rdflib.Graph().parse(sys.argv[1], format="turtle")
concepts = set(graph.subjects(RDF.type, SKOS.Concept))
for concept in concepts:
    languages = [label.language for label in graph.objects(concept, SKOS.prefLabel)]
    labels = [label for kind in (SKOS.prefLabel, SKOS.altLabel, SKOS.hiddenLabel) for label in graph.objects(concept, kind)]
    assert "en" in languages and len(set(languages)) == len(languages) and len(set(labels)) == len(labels), concept
    assert {*graph.objects(concept, SKOS.broader), *graph.objects(concept, SKOS.narrower)} <= concepts, concept
local = lambda node: re.split("[:#/]", node)[-1] if isinstance(node, rdflib.URIRef) else f"{node}@{node.language}"
facts = {}
for s, p, o in graph:
    facts.setdefault(local(s) + " " + local(p), []).append(local(o))
print(json.dumps({key: sorted(values) for key, values in facts.items()}))`
	var facts map[string][]string
	readWithPython(t, "rdflib", script, render(t, "skos", entries, Options{Quotes: true}), &facts)
	return facts
}

func TestRDFLibReadsSKOS(t *testing.T) {
	t.Parallel()
	facts := readSKOS(t, sample())
	for key, want := range map[string][]string{
		testID(6) + " prefLabel":    {"wind turbine@en", "éolienne@fr"},
		testID(6) + " altLabel":     {"WTG@en", "aerozorp generator@en", "aérogénérateur@fr"},
		testID(6) + " hiddenLabel":  {"wind turbines@en"},
		testID(6) + " broader":      {testID(5)},
		testID(5) + " narrower":     {testID(6)},
		testID(2) + " isReplacedBy": {testID(6)},
	} {
		if !slices.Equal(facts[key], want) {
			t.Errorf("%s is %q, want %q", key, facts[key], want)
		}
	}
	facts = readSKOS(t, awkwardEntries())
	for _, e := range awkwardEntries() {
		if !slices.Contains(facts[e.ID+" prefLabel"], oneLine(e.Term)+"@en") || !slices.Contains(facts[e.ID+" definition"], multiLine(e.Definition)+"@en") {
			t.Errorf("%q and its definition came back as %q and %q", e.Term, facts[e.ID+" prefLabel"], facts[e.ID+" definition"])
		}
	}
	folder := t.TempDir()
	run(t, folder, 0, "rapper", "--count", "--input", "turtle", save(t, folder, "a.ttl", render(t, "skos", awkwardEntries(), Options{})))
}

// outline returns the texts of a page's elements by tag, and checks that every
// link leads to an anchor.
func outline(t *testing.T, page []byte) map[string][]string {
	t.Helper()
	root, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	texts, attributes := map[string][]string{}, map[string][]string{}
	for node := range root.Descendants() {
		if node.Type != html.ElementNode {
			continue
		}
		var text strings.Builder
		for inner := range node.Descendants() {
			if inner.Type == html.TextNode {
				text.WriteString(inner.Data)
			}
		}
		texts[node.Data] = append(texts[node.Data], text.String())
		for _, attribute := range node.Attr {
			attributes[attribute.Key] = append(attributes[attribute.Key], attribute.Val)
		}
	}
	for _, target := range attributes["href"] {
		if !slices.Contains(attributes["id"], strings.TrimPrefix(target, "#")) && !strings.HasPrefix(target, "mailto:") {
			t.Errorf("the link %q leads nowhere", target)
		}
	}
	return texts
}

func TestPagesShowTextAsText(t *testing.T) {
	t.Parallel()
	for name, page := range map[string]func(*testing.T, []entry.Entry) []byte{
		"html": func(t *testing.T, entries []entry.Entry) []byte {
			return render(t, "html", entries, Options{Quotes: true})
		},
		"markdown": func(t *testing.T, entries []entry.Entry) []byte {
			folder := t.TempDir()
			file := save(t, folder, "a.md", render(t, "markdown", entries, Options{Quotes: true}))
			return run(t, folder, 0, "cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough", "-e", "autolink", "-e", "footnotes", file)
		},
	} {
		t.Run(name, func(t *testing.T) {
			plain := outline(t, page(t, sample()))
			if want := []string{"aerozorp generator", "C++", "flurbowheel", "nacelle", "turbine", "wind turbine", "WTG"}; !slices.Equal(plain["h3"], want) {
				t.Errorf("the headings are %q, want %q", plain["h3"], want)
			}
			mustContain(t, strings.Join(plain["p"], "\n"), "Deprecated. Use wind turbine instead.", "See wind turbine.", "It has a rotor.")

			entries := awkwardEntries()
			alphabetize(entries)
			awkward := outline(t, page(t, entries))
			for tag := range awkward {
				if plain[tag] == nil || tag == "script" && len(awkward[tag]) > 1 {
					t.Errorf("text became the element %q", tag)
				}
			}
			for _, e := range entries {
				if !slices.Contains(awkward["h3"], oneLine(e.Term)) {
					t.Errorf("no heading %q", oneLine(e.Term))
				}
				for _, paragraph := range paragraphs(e.Definition) {
					if !slices.Contains(awkward["p"], paragraph) {
						t.Errorf("no paragraph %q", paragraph)
					}
				}
			}
		})
	}
}

func TestLibreOfficeReadsSpreadsheets(t *testing.T) {
	t.Parallel()
	entries := awkwardEntries()
	entries[0].Term, entries[1].Term = "=1+1", "007"
	folder := t.TempDir()
	run(t, folder, 0, "soffice", "-env:UserInstallation=file://"+filepath.ToSlash(folder)+"/profile", "--headless",
		"--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", "out",
		save(t, folder, "book.xlsx", render(t, "xlsx", entries, Options{})),
		save(t, folder, "text.csv", render(t, "csv", entries[:1], Options{})))
	read := func(name string) [][]string {
		text, err := os.ReadFile(filepath.Join(folder, "out", name))
		if err != nil {
			t.Fatal(err)
		}
		records, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		return records[1:]
	}
	if got := read("text.csv")[0][0]; got != "'=1+1" {
		t.Errorf("a formula-like term in csv shows as %q", got)
	}
	// LibreOffice drops or changes control characters, each in its own way.
	visible := func(text string) string {
		return strings.ReplaceAll(oneLine(strings.ReplaceAll(text, "\uFFFD", "")), " ", "")
	}
	records := read("book.csv")
	for i, e := range entries {
		if visible(records[i][0]) != visible(e.Term) || visible(records[i][5]) != visible(e.Definition) {
			t.Errorf("%q, %q came back as %q, %q", e.Term, e.Definition, records[i][0], records[i][5])
		}
	}
}
