// Package terminal prints for people: it keeps users' text from driving the
// terminal, and gives colour only where it is wanted.
package terminal

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// Escape writes control characters, direction overrides and invalid bytes the
// way Go source does, so that a term or a path is only ever shown.
func Escape(text string) string {
	var escaped strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		character := text[:size]
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == utf8.RuneError && size == 1 {
			character = strings.Trim(strconv.QuoteToASCII(character), `"`)
		}
		escaped.WriteString(character)
		text = text[size:]
	}
	return escaped.String()
}

// Is reports whether w is a terminal that understands control sequences.
func Is(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Colours styles text. The zero value leaves it plain.
type Colours struct{ on bool }

// ColoursFor returns colours if w is a terminal and NO_COLOR is not set.
func ColoursFor(w io.Writer) Colours {
	return Colours{on: Is(w) && os.Getenv("NO_COLOR") == ""}
}

// Bold is for headings and what was asked for.
func (c Colours) Bold(text string) string { return c.style("1", text) }

// Faint is for detail.
func (c Colours) Faint(text string) string { return c.style("2", text) }

// Red is for what needs a person.
func (c Colours) Red(text string) string { return c.style("31", text) }

// Green is for what is well.
func (c Colours) Green(text string) string { return c.style("32", text) }

// Yellow is for what is under way or worth knowing.
func (c Colours) Yellow(text string) string { return c.style("33", text) }

func (c Colours) style(code, text string) string {
	if !c.on {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
