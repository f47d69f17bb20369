package english

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/jdkato/prose/v2"
)

func spellTokens(text string) string {
	var words []string
	for _, token := range Tokenize(nil, text) {
		if token.First && len(words) > 0 {
			words = append(words, "¶")
		}
		words = append(words, token.In(text))
	}
	return strings.Join(words, " ")
}

func TestTokenize(t *testing.T) {
	for text, want := range map[string]string{
		"COVID-19, IL6 and NF-kappa B.":       "COVID-19 , IL6 and NF-kappa B .",
		"Use C++, C# or .NET (over TCP/IP)":   "Use C++ , C# or .NET ( over TCP/IP )",
		"a β-blocker; the poly(A) tail":       "a β-blocker ; the poly(A) tail",
		"O'Reilly's book isn’t ȺȺȺȺȺȺ's":      "O'Reilly 's book is n’t ȺȺȺȺȺȺ 's",
		"the file(s) of the kinase(PKC)":      "the file ( s ) of the kinase ( PKC )",
		"See Fig. 2, e.g. E. coli. Then stop": "See Fig. 2 , e.g. E. coli . ¶ Then stop",
		`He said "stop." mRNA fell 1,000.5`:   `He said " stop . " ¶ mRNA fell 1,000.5`,
		"wait... then--go":                    "wait ... then -- go",
		"":                                    "",
	} {
		if got := spellTokens(text); got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestKey(t *testing.T) {
	same := [][]string{
		{"wind turbine", "Wind Turbines", "wind-turbine", "wind\u00a0turbine"},
		{"analysis", "analyses"}, {"bacterium", "bacteria"}, {"cache", "caches"}, {"virus", "viruses"},
		{"API", "APIs", "api"}, {"body", "bodies"}, {"cookie", "cookies"}, {"menu", "menus"}, {"case", "cases"},
		{"colour", "colors"}, {"optimisation", "optimization"}, {"signalling", "signaling"}, {"fibre", "fibers"},
		{"leukaemia", "leukemia"}, {"Alzheimer's disease", "Alzheimer disease"}, {"café", "cafe\u0301"},
	}
	for _, forms := range same {
		for _, form := range forms[1:] {
			if Key(form) != Key(forms[0]) {
				t.Errorf("Key(%q) = %q, but Key(%q) = %q", form, Key(form), forms[0], Key(forms[0]))
			}
		}
	}
	for _, pair := range [][2]string{
		{"AIDS", "aids"}, {"IT", "it"}, {"C", "C++"}, {"C#", "C++"}, {".NET", "net"}, {"news", "new"},
		{"organ", "organization"}, {"HTTP", "HTTPS"}, {"four", "for"}, {"economics", "economic"}, {"filled", "filed"},
	} {
		if Key(pair[0]) == Key(pair[1]) {
			t.Errorf("%q and %q share the key %q", pair[0], pair[1], Key(pair[0]))
		}
	}
}

func TestFrequency(t *testing.T) {
	if got := Frequency("the"); got < 0.053 || got > 0.054 {
		t.Errorf(`Frequency("the") = %v; wordfreq gives 0.0537`, got)
	}
	if got := Frequency("zzxqy"); got != 0 {
		t.Errorf("an unknown word has frequency %v", got)
	}
}

// Prose shares one token among the repeats of a word, so the sentences that it
// can judge are those without a repeat.
func TestTagsEqualThoseOfProse(t *testing.T) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "doc", "go_spec.html"))
	if err != nil {
		t.Fatal(err)
	}
	first, err := prose.NewDocument("model", prose.WithExtraction(false))
	if err != nil {
		t.Fatal(err)
	}
	plain := regexp.MustCompile(`[A-Z][a-z]*( [A-Za-z0-9][a-z0-9-]*){4,}`)
	tagger, compared, differing := NewTagger(), 0, 0
	for _, text := range plain.FindAllString(strings.Join(strings.Fields(string(page)), " "), -1) {
		text = strings.Join(withoutRepeats(strings.Fields(text)), " ") + " ."
		theirs, err := prose.NewDocument(text, prose.UsingModel(first.Model), prose.WithExtraction(false), prose.WithSegmentation(false))
		if err != nil {
			t.Fatal(err)
		}
		ours := Tokenize(nil, text)
		if len(ours) != len(theirs.Tokens()) {
			continue
		}
		tagger.Tag(text, ours)
		for i, token := range theirs.Tokens() {
			compared++
			if token.Tag != ours[i].Tag.String() {
				differing++
			}
		}
	}
	if compared < 5000 || differing*1000 > compared {
		t.Errorf("%d of %d tags differ from prose's", differing, compared)
	}
}

func withoutRepeats(words []string) (kept []string) {
	seen := map[string]bool{}
	for _, word := range words {
		if !seen[word] {
			kept = append(kept, word)
		}
		seen[word] = true
	}
	return kept
}

func FuzzTokenize(f *testing.F) {
	for _, text := range []string{"poly(A) C++ .NET", "ȺȺȺȺȺȺ's n't", "e.g. U.S. a...b", "\xff’s (\u00a0"} {
		f.Add(text)
	}
	tagger := NewTagger()
	f.Fuzz(func(t *testing.T, text string) {
		tokens := Tokenize(nil, text)
		var end int32
		for _, token := range append(tokens, Token{Start: int32(len(text)), End: int32(len(text)) + 1}) {
			if token.Start < end || token.End <= token.Start {
				t.Fatalf("token %v is empty or overlaps the one before", token)
			}
			if lost := strings.TrimFunc(text[end:token.Start], unicode.IsSpace); lost != "" {
				t.Fatalf("%q is in no token", lost)
			}
			end = token.End
		}
		tagger.Tag(text, tokens)
		Key(text)
	})
}
