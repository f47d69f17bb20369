package terminal

import "testing"

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		`β-blocker "C++" \d`: `β-blocker "C++" \d`,
		"a\x1b[2Jb":          `a\x1b[2Jb`,
		"two\nlines\t":       `two\nlines\t`,
		"bad\xffbyte":        `bad\xffbyte`,
		"gpj.\u202eexe":      `gpj.\u202eexe`,
		"c1\u009b":           `c1\u009b`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("Escape(%q) = %s, want %s", text, got, want)
		}
	}
}
