package ingest

import (
	"strings"
	"unicode/utf8"
)

// rstRoles holds the roles of interpreted text. Any other names a piece of a program.
var rstRoles = tableOf(map[role]string{
	asInline:       "abbr guilabel menuselection sub subscript sup superscript title-reference title t index",
	asEmphasis:     "emphasis strong",
	asDefined:      "dfn",
	asGlossaryLink: "term",
	// Without a title of their own these show a label or a number.
	asGap: "math eq ref doc numref download any pep rfc issue gh source cite",
})

// rstInline reads the inline markup of one paragraph.
type rstInline struct {
	*builder
	passage passage
	text    string
	// done is how much of text has been added.
	done int
	// unclosed holds the marks that have no end, so that none is sought twice.
	unclosed []string
}

func writeRSTInline(b *builder, p passage) {
	in := rstInline{builder: b, passage: p, text: p.text}
	for at := 0; at < len(in.text); at++ {
		switch in.text[at] {
		case '*', '`', '|', '[', '_', '\\':
			in.markup(at)
			at = max(at, in.done-1)
		}
	}
	in.skip(len(in.text), len(in.text))
}

// skip adds the text up to start, and passes over the rest up to end.
func (in *rstInline) skip(start, end int) {
	in.passage.copy(in.builder, in.done, start)
	in.done = end
}

// markup reads the markup at text[at], if that is what the character there starts.
func (in *rstInline) markup(at int) {
	rest := in.text[at:]
	switch {
	case rest[0] == '\\' && len(rest) > 1:
		_, size := utf8.DecodeRuneInString(rest[1:])
		in.skip(at, at+1+size)
		if rest[1] != ' ' && rest[1] != '\n' {
			in.passage.copy(in.builder, at+1, in.done)
		}
	case rest[0] == '_':
		// A trailing underscore makes a link of the word before it.
		if at > 0 && isWordByte(in.text[at-1]) && !startsWord(rest[1:]) && !strings.HasPrefix(rest, "__") {
			in.skip(at, at+1)
		}
	case endsWord(in.text[:at]):
	case strings.HasPrefix(rest, "``"):
		in.enclosed(at, "``", "``", asCode)
	case strings.HasPrefix(rest, "**"):
		in.enclosed(at, "**", "**", asEmphasis)
	case rest[0] == '*':
		in.enclosed(at, "*", "*", asEmphasis)
	case rest[0] == '|':
		in.enclosed(at, "|", "|", asGap)
	case rest[0] == '[':
		if end := strings.IndexAny(rest[:min(len(rest), 40)], "] "); end > 0 && strings.HasPrefix(rest[end:], "]_") {
			in.skip(at, at+end+len("]_"))
		}
	case rest[0] == '`':
		in.interpreted(at)
	}
}

func (in *rstInline) enclosed(at int, opening, closing string, as role) {
	if end := in.find(at+len(opening), closing); end >= 0 {
		in.skip(at, end+len(closing))
		in.passage.copyAs(in.builder, as, at+len(opening), end)
	}
}

// find returns where the markup whose content starts at start is closed, or -1.
func (in *rstInline) find(start int, mark string) int {
	if start == len(in.text) || isSpace(in.text[start]) || mark == "*" && strings.IndexByte(`)]'",`, in.text[start]) >= 0 {
		return -1
	}
	for _, unclosed := range in.unclosed {
		if unclosed == mark {
			return -1
		}
	}
	for at := start + 1; ; at++ {
		distance := strings.Index(in.text[at:], mark)
		if distance < 0 {
			in.unclosed = append(in.unclosed, mark)
			return -1
		}
		at += distance
		after := in.text[at+len(mark):]
		if !isSpace(in.text[at-1]) && !strings.HasPrefix(after, mark[:1]) && (mark[0] == '`' || !startsWord(after)) {
			return at
		}
	}
}

// interpreted reads text in single backquotes: a link, or text with a role.
func (in *rstInline) interpreted(at int) {
	end := in.find(at+1, "`")
	if end < 0 {
		return
	}
	start, after := at+1, len(in.text)-len(strings.TrimLeft(in.text[end+1:], "_"))
	name := roleBefore(in.text[in.done:at])
	as, known := rstRoles[strings.Trim(name, ":")]
	content := in.text[start:end]
	switch {
	case after > end+1:
		as = asInline
	case name == "" && strings.ContainsAny(content, " \n") && !strings.ContainsAny(content, "=_(-/"):
		as = asEmphasis
	case !known:
		as = asCode
	}
	if target := strings.LastIndexByte(content, '<'); target >= 0 && strings.HasSuffix(content, ">") && name != ":math:" {
		if end = start + target; target == 0 {
			as = asGap
		} else if as == asGap {
			as = asInline
		}
		end = start + len(strings.TrimRight(in.text[start:end], " \n"))
	}
	if start < end && name != "" && (content[0] == '~' || content[0] == '!') {
		start++
	}
	in.skip(at-len(name), after)
	in.passage.copyAs(in.builder, as, start, end)
}

// roleBefore returns the role that text ends with, such as ":py:func:", if any.
func roleBefore(text string) string {
	if !strings.HasSuffix(text, ":") {
		return ""
	}
	start := len(text)
	for start > 0 && (isLetter(text[start-1]) || isDigit(text[start-1]) || strings.IndexByte(":-_+", text[start-1]) >= 0) {
		start--
	}
	if name := text[start+strings.IndexByte(text[start:], ':'):]; len(name) > len("::") {
		return name
	}
	return ""
}
