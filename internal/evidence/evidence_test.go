package evidence

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/testenv/counted"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// catalogOf reads and counts files, given by name.
func catalogOf(t *testing.T, files map[string]string) *index.Catalog {
	t.Helper()
	return counted.Files(t, index.Options{}, files).Catalog()
}

func gather(t *testing.T, catalog *index.Catalog, options Options, forms ...string) Evidence {
	t.Helper()
	gathered, err := Gather(t.Context(), catalog, [][]string{forms}, options)
	check(t, err)
	return gathered[0]
}

func spell(quotes ...entry.Quote) []string {
	var lines []string
	for _, q := range quotes {
		lines = append(lines, fmt.Sprintf("%s:%d %s[%s]%s", q.Path, q.Line, q.Before, q.Match, q.After))
	}
	return lines
}

var manual = map[string]string{
	"a.md": "# Yaw drives\n\nCheck the yaw drive oil.\n\nEach turbine has a yaw drive that turns its rotor\n" +
		"into the wind. A worn yaw drive makes a grinding noise when the wind veers.",
	"b.md": "Intro.\r\n\r\nTechnicians grease the\r\nyaw drive twice a year on every coastal site.",
	"c.md": "- spare yaw-drive\n- one YD",
}

func TestContextsAreWholeSentencesOfDifferentDocuments(t *testing.T) {
	got := spell(gather(t, catalogOf(t, manual), Options{Contexts: 2}, "yaw drive").Contexts...)
	slices.Sort(got)
	want := []string{
		"a.md:5 Each turbine has a [yaw drive] that turns its rotor into the wind.",
		"b.md:4 Technicians grease the [yaw drive] twice a year on every coastal site.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestALoneDocumentGivesSeveralContexts(t *testing.T) {
	catalog := catalogOf(t, map[string]string{"a.md": manual["a.md"]})
	if got := gather(t, catalog, Options{Contexts: 3}, "yaw drive").Contexts; len(got) != 3 {
		t.Errorf("got %q, want three contexts", spell(got...))
	}
}

func TestUsesListsEachUseOfEveryFormOnce(t *testing.T) {
	var got []string
	for q, err := range Uses(t.Context(), catalogOf(t, manual), []string{"yaw drive", "Yaw-drives", "YD", "absent", ""}) {
		check(t, err)
		got = append(got, fmt.Sprintf("%s:%d", q.Path, q.Line))
	}
	if want := strings.Fields("a.md:1 a.md:3 a.md:5 a.md:6 b.md:4 c.md:1 c.md:2"); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestDefinition(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"best.md", "The nacelle is a heavy part of the machine.\n\nA nacelle is a housing that holds the drive train.",
			"best.md:3 A [nacelle] is a housing that holds the drive train."},
		{"list.html", "<dl>\n<dt>Nacelle</dt>\n<dd>The housing on top of the tower. It is heavy.</dd></dl>",
			"list.html:2 [Nacelle]: The housing on top of the tower."},
		{"dfn.html", "<p>On top of the tower sits the <dfn>nacelle</dfn>, which holds the drive train.</p>",
			"dfn.html:1 On top of the tower sits the [nacelle], which holds the drive train."},
		{"named.html", "<p>We turn next to the <dfn>nacelle</dfn> and the tower.</p>", ""},
		{"link.rst", "We painted the :term:`nacelle` in the colours of the owner.", ""},
		{"back.txt", "Look up. A housing holds the drive train. This is called the nacelle.",
			"back.txt:1 A housing holds the drive train. This is called the [nacelle]."},
		{"alone.txt", "This is called the nacelle.", ""},
		{"parameter.md", "*nacelle* is a string that names the housing to inspect.", ""},
		{"none.txt", "We painted the nacelle in the colours of the owner.", ""},
	} {
		got := ""
		catalog := catalogOf(t, map[string]string{c.name: c.text})
		if q := gather(t, catalog, Options{Definition: true}, "nacelle").Definition; q != nil {
			got = spell(*q)[0]
		}
		if got != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestEndlessSentenceIsCutAtWords(t *testing.T) {
	side := strings.Repeat("and then the café opens ", 200)
	catalog := catalogOf(t, map[string]string{"a.txt": side + "the nacelle " + side})
	q := gather(t, catalog, Options{Contexts: 1}, "nacelle").Contexts[0]
	if len(q.Text) > 3*longestSide || !utf8.ValidString(q.Text) || q.Text != q.Before+"nacelle"+q.After ||
		!strings.HasPrefix(q.Text, "… ") || !strings.HasSuffix(q.Text, " …") {
		t.Errorf("got %q", q.Text)
	}
}

func TestEvidenceIsTheSameAloneAndAmongOthers(t *testing.T) {
	files := map[string]string{}
	for i := range 80 {
		files[fmt.Sprintf("%02d.txt", i)] = fmt.Sprintf("A rotor is a wheel of %s blades. Site %d lost a part%d.",
			strings.Repeat("very ", i%7)+"long", i, i%40)
	}
	catalog, options := catalogOf(t, files), Options{Contexts: 3, Definition: true}
	entries := [][]string{{"rotor"}, {"part39"}, {"blade", "wheel"}}
	together, err := Gather(t.Context(), catalog, entries, options)
	check(t, err)
	for i, forms := range entries {
		if alone := gather(t, catalog, options, forms...); len(alone.Contexts) < 2 || !reflect.DeepEqual(alone, together[i]) {
			t.Errorf("%q alone: %q\namong others: %q", forms, spell(alone.Contexts...), spell(together[i].Contexts...))
		}
	}
}
