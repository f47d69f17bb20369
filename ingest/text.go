package ingest

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// readText reads plain text, where only the shape of the lines tells a wrapped
// paragraph from a heading, a list or code.
func readText(b *builder) {
	wrap := measureWrapping(b.source)
	fenced := false
	for run := range paragraphsOf(b.source) {
		if b.err != nil {
			return
		}
		if isIndentedCode(run) && !fenced {
			continue
		}
		wordList := isWordList(run)
		for len(run) > 0 {
			size := 1
			if isFence(run[0].text) {
				fenced = !fenced && strings.Contains(b.source[run[0].end():], "```")
			} else if !fenced {
				for size < len(run) && !wordList && wrap.continues(run[size-1], run[size], size == 1) {
					size++
				}
				writeTextBlock(b, run[:size], run[size:], wordList)
			}
			run = run[size:]
		}
	}
}

// isFence reports whether a line opens or closes code as Markdown does. A longer
// row of backquotes underlines a heading.
func isFence(text string) bool {
	return strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "````")
}

// writeTextBlock adds the lines of one block; rest is what follows in their paragraph.
func writeTextBlock(b *builder, lines, rest []line, wordList bool) {
	first, r := lines[0], asBlock
	marker := bulletSize(first.text)
	switch {
	case len(lines) == 1 && len(rest) > 0 && isRule(rest[0].text) && !isFence(rest[0].text):
		r = asHeading
	case marker > 0 || wordList:
		r = asListItem
	case len(lines) == 1 && looksLikeHeading(first.text):
		r = asHeading
	}
	b.open("", r)
	for i, l := range lines {
		if i == 0 {
			l = l.from(marker)
		}
		writeCells(b, l)
		b.write("\n")
	}
	b.close()
}

// writeCells adds a line in which a tab or a wide space separates table cells.
func writeCells(b *builder, l line) {
	for {
		end := cellEnd(l.text)
		b.copy(l.start, l.start+end)
		if end == len(l.text) {
			return
		}
		b.endBlock()
		l = l.from(end)
	}
}

func cellEnd(text string) int {
	if !strings.Contains(text, "\t") && !strings.Contains(text, "    ") {
		return len(text)
	}
	for i := range len(text) {
		if text[i] == '\t' || strings.HasPrefix(text[i:], "    ") {
			return i
		}
	}
	return len(text)
}

var enumerator = regexp.MustCompile(`^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,4}|#)\)|(?:\d{1,3}|[a-z]|#)\.)$`)

// bulletSize returns the size of the bullet or number that starts a list item, or 0.
func bulletSize(text string) int {
	r, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune("•◦▪■●○‣⁃·►➢✓\uF0B7\uF0A7", r) {
		return size
	}
	end := strings.IndexAny(text[:min(len(text), 7)], " \t")
	switch {
	case end <= 0:
		return 0
	case end == size && strings.ContainsRune("-*+–—", r):
		return end
	case (text[end-1] == '.' || text[end-1] == ')') && enumerator.MatchString(text[:end]):
		return end
	}
	return 0
}

// looksLikeHeading reports whether a line that stands alone is a title.
func looksLikeHeading(text string) bool {
	const longest = 120
	return len(text) <= longest && (isUpper(text[0]) || isDigit(text[0])) &&
		!endsSentence(text) && !strings.HasSuffix(text, ",") && cellEnd(text) == len(text)
}

func endsSentence(text string) bool {
	text = strings.TrimRight(text, `)]"'”’`)
	return text != "" && strings.IndexByte(".!?:;", text[len(text)-1]) >= 0
}

// isWordList reports whether a paragraph is a list without bullets: three or
// more lines of a few words each, with no sentence among them.
func isWordList(run []line) bool {
	const mostWords = 5
	for i, l := range run {
		if strings.Count(l.text, " ") >= mostWords || leadsOn(l.text) || endsSentence(l.text) && i > 0 {
			return false
		}
	}
	return len(run) >= 3 && !isRule(run[1].text)
}

var codeStarts = []string{"$ ", "# ", "% ", ">>> ", "//", "/*", "#!", "#include", "#define", "{", "}"}

// looksLikeCode reports whether a line has the punctuation of a program or a shell session.
func looksLikeCode(text string) bool {
	last := text[len(text)-1]
	if last == '{' || last == '}' || last == ';' && strings.ContainsAny(text, "$_=") ||
		slices.ContainsFunc(codeStarts, func(start string) bool { return strings.HasPrefix(text, start) }) {
		return true
	}
	if call := strings.IndexByte(text, '('); call > 0 && isWordByte(text[call-1]) && strings.HasSuffix(strings.TrimRight(text, ";:"), ")") &&
		strings.Count(text[:call], " ") < 3 {
		return true
	}
	if equals := strings.IndexByte(text, '='); equals > 0 && equals+1 < len(text) {
		assigns := text[equals+1] == ' ' && strings.Count(text[:equals], " ") <= 2
		return assigns || text[equals+1] == '=' || text[equals+1] == '>'
	}
	return strings.Contains(text, "&&") || strings.Count(text, " -")-strings.Count(text, " - ")-strings.Count(text, " -- ") >= 2
}

// isIndentedCode reports whether a paragraph is indented and at least half of
// its lines look like code.
func isIndentedCode(run []line) bool {
	for _, l := range run {
		if l.indent < 2 {
			return false
		}
	}
	code := 0
	for _, l := range run {
		if !isRule(l.text) && looksLikeCode(l.text) {
			code++
		}
	}
	return 2*code >= len(run)
}
