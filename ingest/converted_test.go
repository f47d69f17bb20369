package ingest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

// wordPairs counts the words of prose, and each pair of them that only a space parts.
func wordPairs(t *testing.T, path string) map[string]int {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	counts := map[string]int{}
	for _, block := range mustRead(t, path, string(content)).Blocks {
		text := []byte(block.Text)
		for _, span := range block.Spans {
			if span.Style == Code {
				copy(text[span.Start:span.End], strings.Repeat(".", span.End-span.Start))
			}
		}
		for phrase := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' }) {
			words := strings.Fields(phrase)
			for i, word := range words {
				if counts[word]++; i > 0 {
					counts[words[i-1]+" "+word]++
				}
			}
		}
	}
	// Markdown has the title in its front matter, and other formats print it.
	for _, title := range []string{"Tide", "mill", "handbook", "Tide mill", "mill handbook"} {
		delete(counts, title)
	}
	return counts
}

func convert(t *testing.T, program string, arguments ...string) {
	t.Helper()
	if output, err := exec.Command(testenv.Program(t, program), arguments...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output)
	}
}

func TestOneTextReadsAlikeInEveryFormat(t *testing.T) {
	needsPDFEngine(t)
	const source = "testdata/manual.md"
	want, folder := wordPairs(t, source), t.TempDir()
	compare := func(t *testing.T, name string) {
		got := wordPairs(t, filepath.Join(folder, name))
		for words := range want {
			got[words] -= want[words]
		}
		for words, surplus := range got {
			if surplus != 0 {
				t.Errorf("%q: %+d times", words, surplus)
			}
		}
	}
	for name, writer := range map[string]string{
		"a.html": "html", "a.rst": "rst", "docbook.xml": "docbook5", "jats.xml": "jats",
		"a.docx": "docx", "a.odt": "odt", "a.pptx": "pptx", "a.epub": "epub",
	} {
		t.Run(name, func(t *testing.T) {
			convert(t, "pandoc", "--standalone", "--to", writer, "--output", filepath.Join(folder, name), source)
			compare(t, name)
		})
	}
	t.Run("a.pdf", func(t *testing.T) {
		testenv.Program(t, "pandoc")
		convert(t, "soffice", "-env:UserInstallation=file://"+filepath.ToSlash(folder)+"/profile", "--headless",
			"--convert-to", "pdf", "--outdir", folder, filepath.Join(folder, "a.odt"))
		compare(t, "a.pdf")
	})
}
