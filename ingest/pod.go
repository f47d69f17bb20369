package ingest

import (
	"html"
	"strconv"
	"strings"
)

var podRoles = map[byte]role{
	'I': asEmphasis, 'B': asEmphasis, 'C': asCode, 'F': asCode, 'S': asInline, 'X': asNothing, 'Z': asNothing,
	'L': asInline, 'E': asInline,
}

// readPOD reads Perl's Plain Old Documentation.
func readPOD(b *builder) {
	next, inProse := asBlock, true
	for run := range paragraphsOf(b.source) {
		if b.err != nil {
			return
		}
		command, as := firstWord(run[0].text), next
		switch {
		case run[0].indent > 0:
			continue
		case command == "=begin" || command == "=cut":
			inProse = false
			continue
		case command == "" || command[0] != '=':
			next = asBlock
		case strings.HasPrefix(command, "=head"):
			run[0], as, next, inProse = run[0].from(len(command)), asHeading, asBlock, true
		case command == "=item":
			run[0] = run[0].from(len(command))
			as, next = asDefinedTerm, asDefinition
			if marker := strings.Trim(firstWord(run[0].text), "*.0123456789"); marker == "" {
				run[0], as, next = run[0].from(len(firstWord(run[0].text))), asListItem, asBlock
			} else if strings.ContainsAny(run[0].text, "$@%_(=") {
				as, next = asHiddenBlock, asBlock
			}
		default:
			inProse = inProse || command == "=end" || command == "=pod"
			continue
		}
		if inProse {
			b.open("", as)
			writePODInline(b, run[0].start, run[len(run)-1].end())
			b.closeTo(0)
		}
	}
}

// writePODInline adds source[start:end], which may hold codes such as B<bold>
// and C<< $a->b >>. An open code's name on the stack is the text that ends it.
func writePODInline(b *builder, start, end int) {
	text := b.source[:end]
	for at := start; at < end && b.err == nil; at++ {
		if text[at] == '>' {
			if closing := b.stack[len(b.stack)-1].name; closing != "" && strings.HasPrefix(text[at:], closing) {
				b.copy(start, start+len(strings.TrimRight(text[start:at], " \n")))
				b.close()
				start = at + len(closing)
				at = start - 1
			}
			continue
		}
		if text[at] != '<' || at == start {
			continue
		}
		code := text[at-1]
		as, ok := podRoles[code]
		if !ok {
			continue
		}
		b.copy(start, at-1)
		brackets := len(text[at:]) - len(strings.TrimLeft(text[at:], "<"))
		if start = at + brackets + 1; brackets == 1 || start > end || !isSpace(text[start-1]) {
			brackets, start = 1, at+1
		}
		inside, _, _ := strings.Cut(text[start:min(end, start+200)], ">")
		if title, _, titled := strings.Cut(inside, "|"); code == 'L' && titled && !strings.Contains(title, "<") {
			b.copy(start, start+len(title))
			as = asNothing
		} else if code == 'L' {
			as = asGap
		} else if code == 'E' {
			b.substitute(podEscape(inside), at-1)
			as = asNothing
		}
		b.open(strings.Repeat(">", brackets), as)
		at = start - 1
	}
	b.copy(start, end)
}

// podEscape returns the character that E<name> stands for.
func podEscape(name string) string {
	if number, err := strconv.ParseInt(name, 0, 32); err == nil {
		return string(rune(number))
	}
	if text := html.UnescapeString("&" + name + ";"); !strings.HasSuffix(text, ";") {
		return text
	}
	return string(Gap)
}
