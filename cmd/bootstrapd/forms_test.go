package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

const cleanText = "The rotor turns.\n\nWe replaced the fuel filter near the café kitchen.\n"

// extracted returns the entries of one file, with their contexts.
func extracted(t *testing.T, name, content string) (entries []entry.Entry) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "bootstrapd", "extract", path, "--all", "--quotes", "--format", "json").Output()
	if err == nil {
		err = json.Unmarshal(output, &entries)
	}
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func TestTextAsPeopleSaveItGivesTheSameTermsOnTheSameLines(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the program many times")
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanText)
	if err != nil {
		t.Fatal(err)
	}
	saved := map[string]string{
		"wrapped.txt":      strings.Replace(cleanText, "the fuel filter near the café kitchen.\n", "the fuel filter near the café\nkitchen.", 1),
		"no-break.txt":     strings.Replace(cleanText, "fuel filter", "fuel\u00a0filter", 1),
		"windows.txt":      strings.ReplaceAll(cleanText, "\n", "\r\n"),
		"old mac.md":       strings.ReplaceAll(cleanText, "\n", "\r"),
		"marked.txt":       "\ufeff" + cleanText,
		"utf-16.txt":       wide,
		"decomposed.md":    strings.Replace(cleanText, "é", "e\u0301", 1),
		"ligature.txt":     strings.Replace(cleanText, "fi", "\ufb01", 1),
		"soft hyphen.txt":  strings.Replace(cleanText, "filter", "fil\u00adter", 1),
		"руководство 1.MD": cleanText,
	}
	want := extracted(t, "clean.txt", cleanText)
	for name, content := range saved {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := extracted(t, name, content)
			if len(got) != len(want) || len(got) < 3 {
				t.Fatalf("%d entries, want %d", len(got), len(want))
			}
			for i, e := range got {
				line := want[i].Contexts[0].Line
				if name == "wrapped.txt" && e.Term == "kitchen" {
					line++
				}
				if e.Term != want[i].Term || e.Confidence != want[i].Confidence || e.Contexts[0].Line != line {
					t.Errorf("got %+v, want %+v", e, want[i])
				}
			}
		})
	}
}
