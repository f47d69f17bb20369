package ingest

import (
	"strings"
	"testing"
)

var textExamples = []example{
	{"nothing", "", ""},
	{"only bullets and numbers", "- \n- \n1. 2\n42\n", ""},
	{"wrapped phrase", "The flood tide fills the pond until the weight shuts the sluice\ngate for the day.",
		"The flood tide fills the pond until the weight shuts the sluice gate for the day."},
	{"heading without a blank line", "Sluice gate\nThe gate opens inward.", "# Sluice gate\nThe gate opens inward."},
	{"underlined heading", "tide mills\n==========\n\nThey are rare.", "# tide mills\nThey are rare."},
	{"bullets", "• pit wheel\n• stone nut\n1. bed stone\n", "- pit wheel\n- stone nut\n- bed stone"},
	{"list without bullets", "pit wheel\nstone nut\nbed stone\n", "- pit wheel\n- stone nut\n- bed stone"},
	{"cells", "pit wheel\tcast iron\n", "pit wheel\ncast iron"},
	{"indented code", "Run it so.\n\n    $ millplan --week\n    total = sum(hours);\n\nThat is all.", "Run it so.\nThat is all."},
	{"indented prose", "Note this.\n\n    The gate (of oak) is heavy - lift it with care.\n", "Note this.\nThe gate (of oak) is heavy - lift it with care."},
	{"fenced code", "Run it so.\n```\nmillplan week\n\nmore\n```\nThat is all.", "Run it so.\nThat is all."},
	{"addresses", "See https://mill.example/a_b?c=d, www.mill.example or mill.org/x (ann@mill.example).", "See _, _ or _ (_)."},
	{"technical words", "Use C++, .NET and TCP/IP with poly(A) or a β-blocker.", "Use C++, .NET and TCP/IP with poly(A) or a β-blocker."},
	{"typography", "the ﬂoat\u00a0board of the cafe\u0301 is water\u2011tight and main\u00adtained\u200b.", "the float board of the café is water-tight and maintained."},
	{"syllables", "The mill needs regular main-\ntenance and lubri-\ncation.", "The mill needs regular maintenance and lubrication."},
	{"compound", "The bearing takes a water-\nresistant grease and anti-\nFrench jokes.", "The bearing takes a water-resistant grease and anti-French jokes."},
	{"the document's own spelling", "A mill-pond is dug, and the mill-\npond fills the tailrace or tail-\nrace.", "A mill-pond is dug, and the mill-pond fills the tailrace or tailrace."},
	{"number after a hyphen", "They closed for COVID-\n19 in the spring.", "They closed for COVID-19 in the spring."},
	{"hanging hyphen", "Take both the pre-\nand post-tide levels.", "Take both the pre- and post-tide levels."},
	{"soft hyphen at a line's end", "It needs main\u00ad\ntenance.", "It needs maintenance."},
}

func TestText(t *testing.T) { checkExamples(t, "a.txt", textExamples) }

func TestLongBlocksAreCutBetweenSentences(t *testing.T) {
	const sentence, count = "The sluice gate is shut. ", 10_000
	blocks, found := mustRead(t, "a.txt", strings.Repeat(sentence, count)).Blocks, 0
	for _, block := range blocks {
		found += strings.Count(block.Text+" ", sentence)
	}
	if len(blocks) < 2 || found != count {
		t.Errorf("%d whole sentences in %d blocks, want %d in several", found, len(blocks), count)
	}
}

func TestPositionsLeadToTheSource(t *testing.T) {
	for name, source := range map[string]string{
		"a.txt":  "Café ﬂoat\n\n  see https://a.example  the main-\n  tenance of the\u00a0TARGET word.",
		"a.md":   "---\ntitle: é\n---\n> - é *a* &amp; \\* $x$\n>   [b](c) `d` TARGET\n",
		"a.mdx":  "import é from 'x'\n\n<Tip a={{b: 'é'}}\n  c>é {d} TARGET</Tip>",
		"a.html": "<p>é\n<b class=é>a</b>&eacute; <!-- b\n--> TARGET",
		"a.rst":  "+---+------------+\n| é | a :ref:`b` |\n| c | *d* TARGET |\n+---+------------+",
		"a.pod":  "=head1 é\n\nB<é> E<gt> C<< a >>\nL<b|c> TARGET",
		"a.xml":  "<?xml version='1.0'?>\n<para>é &lt; <![CDATA[a\n é TARGET]]></para>",
	} {
		before, _, _ := strings.Cut(source, "TARGET")
		lines := strings.Split(before, "\n")
		want := Position{Line: len(lines), Column: len([]rune(lines[len(lines)-1])) + 1}
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			var got Position
			for _, block := range mustRead(t, name, "\uFEFF"+strings.ReplaceAll(source, "\n", lineEnd)).Blocks {
				if at := strings.Index(block.Text, "TARGET"); at >= 0 {
					got = block.Position(at)
				}
			}
			if got != want {
				t.Errorf("%s with %q: got %+v, want %+v", name, lineEnd, got, want)
			}
		}
	}
}
