package importer

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

// describe writes rows as "term/status/definition", then whatever else they hold.
func describe(rows []Row) string {
	var lines []string
	for _, row := range rows {
		line := strings.TrimRight(fmt.Sprintf("%s/%s/%s", row.Term, row.Status, row.Definition), "/")
		for _, variant := range row.Variants {
			line += fmt.Sprintf(" %s<%s>", variant.Kind, variant.Text)
		}
		for _, field := range row.Fields {
			line += fmt.Sprintf(" %s=%s", field.Name, field.Value)
		}
		if row.UseInstead != "" {
			line += " -> " + row.UseInstead
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " & ")
}

// workbook makes a sheet of each text, whose cells are parted by commas.
func workbook(t testing.TB, sheets ...string) string {
	book := excelize.NewFile()
	defer book.Close()
	for i, text := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for row, line := range strings.Split(text, "\n") {
			if err := book.SetSheetRow(name, fmt.Sprint("A", row+1), new(strings.Split(line, ","))); err != nil {
				t.Fatal(err)
			}
		}
	}
	var out bytes.Buffer
	if err := book.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	const want = "wind turbine//Makes power synonym<WTG> synonym<windmill> & café/rejected"
	const clean = "term,status,definition,variants\nwind turbine,,Makes power,WTG; windmill\ncafé,rejected,,\n"
	for name, content := range map[string]string{
		"clean.csv":      clean,
		"named.txt":      clean,
		"windows.CSV":    "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"mac.csv":        strings.ReplaceAll(clean, "\n", "\r"),
		"unicode.txt":    utf16(strings.ReplaceAll(clean, ",", "\t")),
		"hint.csv":       "sep=;\nTerm;Status;Definition;Synonyms\nwind turbine;;Makes power;WTG, windmill\ncafé;No\n",
		"bars.csv":       strings.ReplaceAll(clean, ",", " | "),
		"order.csv":      "VARIANTS, Definition ,Term,Status\n\"WTG\nwindmill\", \"Makes power\",wind\u00A0 turbine \n,,cafe\u0301,REJECTED",
		"title.csv":      "Terms,,,\n\"Kept since May, 2020\"\n\n" + strings.ReplaceAll(clean, "\n", ",,\n,,,\n\n"),
		"fenced.csv":     "```csv\n" + clean + "```\n",
		"wiki.md":        "# Ours\n\n| Term | Status | Definition | Variants |\n|:---|---| --- |---:|\n| wind turbine | | Makes power | WTG, windmill |\n| café | no | | |\n",
		"repeated.csv":   clean + "term,status,definition,variants\n",
		"book.xlsx":      workbook(t, "Read me first", "Glossary\n\n,"+strings.ReplaceAll(clean, "\n", "\n\n,")),
		"two sheets.bin": workbook(t, "term,definition,variants\nwind turbine,Makes power,WTG|windmill", "status,term\nrejected,café"),
	} {
		rows, err := Read(name, []byte(content), Options{})
		if got := describe(rows); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

const (
	tbx2008 = `<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE martif SYSTEM "none.dtd"><martif><text><body>
<termEntry id="c1"><descrip type="subjectField">Energy</descrip>
<langSet xml:lang="fr_FR"><tig><term>` + "\xe9olienne" + `</term></tig></langSet>
<langSet xml:lang="EN-us"><descripGrp><descrip type="definition">Makes
   <hi>power</hi></descrip><admin type="source">A book</admin></descripGrp>
<ntig><termGrp><term>windmill</term><termNote type="administrativeStatus">supersededTerm-admn-sts</termNote></termGrp></ntig>
<ntig><termGrp><term>wind turbine</term></termGrp></ntig>
<tig><term>WT</term><termNote type="termType">acronym</termNote></tig></langSet></termEntry></body></text></martif>`
	tbx3 = `<?xml version="1.0" encoding="UTF-16"?><tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:min"><text><body>
<conceptEntry id="c1"><langSec xml:lang="en"><termSec><term>hub</term></termSec>
<termSec><term>rotor hub</term><termNote type="usageStatus">preferred</termNote><min:partOfSpeech>noun</min:partOfSpeech></termSec>
</langSec></conceptEntry></body></text></tbx>`
)

func TestRead(t *testing.T) {
	for _, test := range []struct {
		name, content string
		options       Options
		want          string
	}{
		{name: "numbered.md", content: "## Ours\n```\n1. pump\n2) 3.5 mm jack\n```\n", want: "pump & 3.5 mm jack"},
		{name: "header.csv", content: "term,status\n"},
		{name: "list.txt", content: "# Ours\n- pump\n\n1,2-diol\nterm\n\"big\" end, rear\n", want: `pump & 1,2-diol & term & "big" end, rear`},
		{name: "headed.txt", content: "Term\npump\n", want: "pump"},
		{name: "list.csv", content: "pump,\n\"valve, check\",\n5\" disk\n", want: `pump & valve, check & 5" disk`},
		{name: "list.xlsx", content: workbook(t, "pump\n'-ing form"), want: "pump & -ing form"},
		{name: "latin.txt", content: "caf\xe9", options: Options{Encoding: "windows-1252"}, want: "café"},
		{
			name: "own.csv", content: "ID,Term,Owner,Term: PT_br,Revision,Frequency,\nT-1,pump,Ops,bomba,B,daily,check\n",
			want: "pump column g=check frequency=daily id=T-1 owner=Ops revision=B term:pt-BR=bomba",
		},
		{
			name: "mapped.csv", content: "Headword;Meaning;French;Term;Junk;Who\npump;Moves water;pompe;long;x;Ops\n",
			options: Options{Map: []string{"headword=term", "definition=Meaning", "French=term:fr", "Junk=ignore", "Who=owner"}},
			want:    "pump//Moves water owner=Ops term=long term:fr=pompe",
		},
		{name: "use.csv", content: "term,Use instead,acronym\nwindmill,wind turbine,WM\n", want: "windmill/deprecated abbreviation<WM> -> wind turbine"},
		{name: "apart.csv", content: "term\nAIDS\naids\n", want: "AIDS & aids"},
		{
			name: "2008.xml", content: tbx2008,
			want: "wind turbine//Makes power abbreviation<WT> subjectfield=Energy term:fr-FR=éolienne & windmill/deprecated -> wind turbine",
		},
		{name: "3.tbx", content: utf16(tbx3), want: "rotor hub synonym<hub> partofspeech=noun"},
	} {
		rows, err := Read(test.name, []byte(test.content), test.options)
		if got := describe(rows); got != test.want || err != nil {
			t.Errorf("%s:\n got %q, %v\nwant %q", test.name, got, err, test.want)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, test := range []struct {
		name, content string
		options       Options
		want          string
	}{
		{name: "a.csv", content: "Title\n\nterm,status\npump,maybe\n,accepted\n", want: "2 problems:\n  row 4: unknown status \"maybe\""},
		{name: "a.csv", content: "term,definition\npump,\"two\nlines\"\n,x\n", want: "row 3 (line 4): it has no term"},
		{name: "a.txt", content: "wind turbine\npump\nWind-Turbines\n", want: `line 3: "Wind-Turbines" is the same term as "wind turbine" in line 1`},
		{name: "a.csv", content: "id,term,merged_ids\n" + testID(1) + ",pump\n" + testID(1) + ",valve\n", want: "row 3: \"valve\" has the same id"},
		{name: "a.csv", content: "term,definition\npump,\"Moves\nvalve,Stops\n", want: "line 2: a cell starts with a quote"},
		{name: "a.csv", content: "term,definition\npump,Moves water, oil\n", want: `row 2: "oil" lies beyond`},
		{name: "a.csv", content: "Headword;Meaning\npump;Moves\n", want: `--map "Headword=term"`},
		{name: "a.csv", content: "term,Term\npump,valve\n", want: "both give the term"},
		{name: "a.csv", content: "term,status,use_instead\npump,accepted,valve\n", want: "clear use_instead"},
		{name: "a.csv", content: "term,note\npump,x\n", options: Options{Map: []string{"Gloss=definition"}}, want: `"Gloss", but the file has "term", "note"`},
		{name: "a.csv", content: "term\n", options: Options{Map: []string{"term"}}, want: "not HEADER=COLUMN"},
		{name: "a.txt", content: "pump\ncaf\xe9\n", want: "line 2 is not UTF-8"},
		{name: "a.txt", content: "p\x00u\x00", want: "UTF-16"},
		{name: "a.txt", content: strings.Repeat("long ", 50), want: "200 characters"},
		{name: "a.txt", content: strings.Repeat("a\n", maxRows+1), want: "more than 500000 rows"},
		{name: "a.csv", content: "term\na" + strings.Repeat(",a", maxColumns), want: "256 columns"},
		{name: "a.txt", content: string(make([]byte, MaxBytes+1)), want: "larger than 64"},
		{name: "a.csv", content: "\uFEFF\r\n", want: "it is empty"},
		{name: "a.TTL", content: "@prefix : <urn:a> .\n", want: "a .ttl file cannot be imported"},
		{name: "a.xls", content: string(compoundSignature), want: "save it as .xlsx"},
		{name: "a.xlsx", content: workbook(t, "term")[:500], want: "not a readable .xlsx"},
		{name: "a.xlsx", content: workbook(t, "", "term,status\n\npump,hm"), want: `row 3 of sheet "Sheet2"`},
		{name: "a.tbx", content: tbx3[:200], want: "line 3: unexpected EOF"},
		{name: "a.tbx", content: "<html/>", want: "not TBX"},
		{name: "a.tbx", content: strings.Replace(tbx3, `"en"`, `"de"`, 1), want: "no concept has an English term"},
		{name: "a.tbx", content: "<tbx><termEntry>" + strings.Repeat("<hi>", 100), want: "nest"},
		{name: "a.json", content: `[{"term": "pump"}`, want: "cut short"},
	} {
		rows, err := Read(test.name, []byte(test.content), test.options)
		if rows != nil || err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), test.name) {
			t.Errorf("%.60q: got %d rows and %v, want %q", test.content, len(rows), err, test.want)
		}
	}
}

func TestWhatIsPassedOverIsNoted(t *testing.T) {
	const foreign = `<conceptEntry><langSec xml:lang="de"><termSec><term>Nabe</term></termSec></langSec></conceptEntry>`
	for content, want := range map[string]string{
		strings.Replace(tbx3, "<body>", "<body>"+foreign, 1): "line 1: passed over a concept with no English term",
		workbook(t, "Read me", "", "term\npump"):             `passed over the sheet "Sheet1", which has no column headed "term"`,
		workbook(t, "pump", "valve"):                         `passed over the sheet "Sheet2", which has no column headed "term"`,
	} {
		var notes []string
		rows, err := Read("a", []byte(content), Options{Note: func(note string) { notes = append(notes, note) }})
		if got := strings.Join(notes, "\n"); len(rows) != 1 || err != nil || got != want {
			t.Errorf("%d rows, %v, notes %q; want %q", len(rows), err, got, want)
		}
	}
}

func TestOfficialSamples(t *testing.T) {
	for _, name := range []string{"Example_Astronomy_DCA_VALID.tbx", "basic_good.tbx"} {
		content, err := os.ReadFile(filepath.Join(testenv.Shared(t, "schemas/tbx/samples"), name))
		if err != nil {
			t.Fatal(err)
		}
		passedOver := 0
		rows, err := Read(name, content, Options{Note: func(string) { passedOver++ }})
		if err != nil || len(rows)+passedOver < bytes.Count(content, []byte("<conceptEntry")) {
			t.Fatalf("%s: %d rows, %v", name, len(rows), err)
		}
		if rows[0].Definition == "" || rows[1].UseInstead != rows[0].Term {
			t.Errorf("%s starts with %s", name, describe(rows[:2]))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"term;status\n\"a\";yes\n", tbx2008, tbx3, `[{"term":"a"}]`, workbook(f, "term\na")} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, name := range []string{"a.csv", "a.txt"} {
			rows, _ := Read(name, content, Options{})
			for _, row := range rows {
				if row.Term == "" || strings.Contains(row.Term, "\n") || row.Place == "" {
					t.Errorf("bad row %+v", row)
				}
			}
		}
	})
}
