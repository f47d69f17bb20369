package index

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

func open(t *testing.T, dir string) *Index {
	t.Helper()
	x, err := Open(dir, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { x.Close() })
	return x
}

// put stores text, with a block for each line.
func put(t *testing.T, x *Index, path, text string) {
	t.Helper()
	var document ingest.Document
	for i, line := range strings.Split(text, "\n") {
		document.Blocks = append(document.Blocks, ingest.Block{Text: line, Anchors: []ingest.Anchor{{Line: i + 1, Column: 1}}})
	}
	if err := x.Put(File{Path: path, Content: Identify("test", []byte(text))}, &document); err != nil {
		t.Fatal(err)
	}
}

func count(t *testing.T, x *Index) *Counts {
	t.Helper()
	counts, err := x.Count(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return counts
}

func frequency(c *Catalog, phrase string) int {
	found, _ := c.Find(english.Key(phrase))
	return c.Frequency(found)
}

func TestCountsAndForms(t *testing.T) {
	x := open(t, "")
	put(t, x, "a", "Wind Turbines\nThe wind turbine turns. A wind turbine is a machine.\nWind turbine blades bend.")
	put(t, x, "b", "They sold the wind-turbine. Pumps that operators inspect last.")
	put(t, x, "copy of b", "They sold the wind-turbine. Pumps that operators inspect last.")
	counts := count(t, x)
	c := counts.Catalog()
	turbine, _ := c.Find("wind turbine")
	if got := fmt.Sprint(c.Documents(), c.Frequency(turbine), c.DocumentFrequency(turbine), c.Forms(turbine)); got !=
		"2 5 2 [{wind turbine 2} {wind-turbine 1} {Wind turbine 1} {Wind Turbines 1}]" {
		t.Errorf("wind turbine: %s", got)
	}
	// Four uses in one document and one in another: -0.8 log2 0.8 - 0.2 log2 0.2.
	if got := counts.Entropy(turbine); got < 0.7219 || got > 0.7220 {
		t.Errorf("entropy = %v", got)
	}
	if traits := counts.Traits(turbine); traits.Count(FreeRight) > 4 || traits.Count(AfterDefinite) != 2 {
		t.Errorf("traits = %v", traits)
	}
	if frequency(c, "pump operator") != 0 {
		t.Error("words were joined across a removed one")
	}
	pump, _ := c.Find("pump")
	if got := c.DocumentFrequency(turbine, pump); got != 2 {
		t.Errorf("documents with either = %d", got)
	}
	for path, want := range map[string]bool{"a": false, "copy of b": true} {
		if c.Within(func(file File) bool { return file.Path == path })(pump) != want {
			t.Errorf("pump is in %s: %v", path, !want)
		}
	}
}

func TestUses(t *testing.T) {
	x := open(t, "")
	put(t, x, "b", "Nothing here.\nIt broke. The fuel pump can fail over at night. It did.")
	put(t, x, "a", strings.Repeat("Filler stands in this line, and fills a part.\n", 3000)+"Check the fuel pumps.")
	var got []string
	for use, err := range count(t, x).Catalog().Uses(t.Context(), []string{"fuel pump", "fail over", "absent"}, UseOptions{}) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%d %s:%d %s|%s", use.Key, use.Path, use.Block.Position(use.Start).Line,
			use.Block.Text[use.Start:use.End], use.Block.Text[use.SentenceStart:use.SentenceEnd]))
	}
	want := []string{
		"0 a:3001 fuel pumps|Check the fuel pumps.",
		"0 b:2 fuel pump|The fuel pump can fail over at night.",
		"1 b:2 fail over|The fuel pump can fail over at night.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRepeatedBlocks(t *testing.T) {
	const licence = "The licence holder agrees."
	pages, versions := open(t, ""), open(t, "")
	for i := range repeatedIn {
		if got := frequency(count(t, pages).Catalog(), "licence holder"); got != i {
			t.Errorf("in %d documents it counts %d times", i, got)
		}
		put(t, pages, fmt.Sprint(i), fmt.Sprintf("Page %d tells of the fuel pump and its valve.\n%s", i, licence))
		put(t, versions, fmt.Sprint(i), fmt.Sprintf("Version %d\n%s", i, licence))
	}
	if got := frequency(count(t, pages).Catalog(), "licence holder"); got != 0 {
		t.Errorf("boilerplate counts %d times", got)
	}
	if got := frequency(count(t, versions).Catalog(), "licence holder"); got != 1 {
		t.Errorf("the text that versions share counts %d times", got)
	}
}

func randomText(random *rand.Rand) string {
	words := strings.Fields("the the of a pump Pumps valve seal-ring hydraulic IL-2 is AIDS aids , . rotor blade (RB) WIND")
	lines := []string{"This notice stands in most documents."}[:min(1, random.IntN(4))]
	for range 1 + random.IntN(4) {
		line := []string{fmt.Sprintf("part%d", random.IntN(200))}
		for range random.IntN(25) {
			line = append(line, words[random.IntN(len(words))])
		}
		lines = append(lines, strings.Join(line, " "))
	}
	return strings.Join(lines, "\n")
}

func TestAnyHistoryEqualsAFreshCount(t *testing.T) {
	random, dir, texts := rand.New(rand.NewPCG(1, 2)), t.TempDir(), map[string]string{}
	x := open(t, dir)
	for step := range 300 {
		path := fmt.Sprint(random.IntN(9))
		var err error
		switch action := random.IntN(20); {
		case action < 9:
			texts[path] = randomText(random)
			put(t, x, path, texts[path])
		case action < 13:
			delete(texts, path)
			err = x.Remove(path)
		case action < 17:
			err = x.Checkpoint()
		case action < 18:
			err = x.Close()
			x = open(t, dir)
		default:
			fresh := open(t, "")
			for path, text := range texts {
				put(t, fresh, path, text)
			}
			if problems := differences(count(t, x), count(t, fresh)); problems != nil || x.Fingerprint() != fresh.Fingerprint() {
				t.Fatalf("step %d: %v", step, problems)
			}
			err = fresh.Close()
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if problems, err := x.Verify(t.Context()); problems != nil || err != nil {
		t.Errorf("Verify: %v, %v", problems, err)
	}
}

func TestARestartCountsOnlyWhatChanged(t *testing.T) {
	dir := t.TempDir()
	x := open(t, dir)
	put(t, x, "a", "The rotor blade bends under the load of the wind.")
	count(t, x)
	if err := errors.Join(x.Checkpoint(), x.Close()); err != nil {
		t.Fatal(err)
	}
	x = open(t, dir)
	put(t, x, "b", "A rotor blade.")
	if counts := count(t, x); counts.totals.churn != 3 || frequency(counts.Catalog(), "rotor blade") != 2 {
		t.Errorf("counted %d words", counts.totals.churn)
	}
}

func TestVerifyFindsWrongTotals(t *testing.T) {
	x := open(t, "")
	put(t, x, "a", "The rotor blade bends. The rotor blade breaks.")
	counts := count(t, x)
	blade, _ := counts.Catalog().Find("blade")
	counts.totals.tallies[blade].documents++
	if err := x.Checkpoint(); err != nil {
		t.Fatal(err)
	}
	if problems, err := x.Verify(t.Context()); len(problems) != 1 || err != nil {
		t.Errorf("Verify: %v, %v", problems, err)
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	dir := t.TempDir()
	x := open(t, dir)
	if err := errors.Join(x.set([]byte(formatKey), []byte("99")), x.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(dir, Options{}); !errors.Is(err, ErrNewerFormat) {
		t.Errorf("got %v", err)
	}
}

func TestBadPatternsAreNamed(t *testing.T) {
	for _, pattern := range []string{"adj noun", "(noun", "", "noun{", "* noun"} {
		if err := ValidatePatterns([]string{pattern}); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("%q", pattern)) {
			t.Errorf("%q: %v", pattern, err)
		}
	}
}
