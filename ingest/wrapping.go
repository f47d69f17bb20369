package ingest

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wrapping is the usual width of a plain text's wrapped lines, in characters.
type wrapping int

const (
	// usualWrapping is assumed of a text too short to show its own.
	usualWrapping wrapping = 66
	// notWrapped is a text with a paragraph or sentence to a line.
	notWrapped wrapping = 0
	// widestWrap is the longest line that an editor would have wrapped.
	widestWrap = 135
)

// functionWords never end a heading, and have a capital only at the start of a sentence.
var functionWords = wordSet(`a an the of and or to in on at by for from with as that which is are was were
	be this these those it its we they if when than into between their our each has have`)

// measureWrapping takes the median width of the lines that plainly run on.
func measureWrapping(source string) wrapping {
	const sample = 2000
	var widths []int
	var previous string
	seen, long := 0, 0
	for l := range linesOf(source) {
		if len(l.text) > widestWrap {
			long++
		} else if previous != "" && !endsSentence(previous) && startsLower(l.text) && strings.Count(previous, " ") >= 3 {
			widths = append(widths, utf8.RuneCountInString(previous))
		}
		previous = l.text
		if seen++; seen == sample {
			break
		}
	}
	switch {
	case long > len(widths):
		return notWrapped
	case len(widths) == 0:
		return usualWrapping
	}
	slices.Sort(widths)
	return wrapping(widths[len(widths)/2])
}

// continues reports whether next carries on the block of the line before it,
// which may be that block's first.
func (w wrapping) continues(l, next line, first bool) bool {
	switch {
	case isRule(l.text) || isRule(next.text) || bulletSize(next.text) > 0 || isFence(next.text):
		return false
	case leadsOn(l.text):
		return true
	case first && bulletSize(l.text) > 0:
		return next.indent > l.indent && !startsSentence(next.text) || w.filled(l, next) && startsLower(next.text)
	case startsLower(next.text):
		// Only a title is much shorter than the line after it.
		return !first || len(next.text) <= widestWrap || 3*len(l.text) > len(next.text)
	case endsSentence(l.text):
		return w.filled(l, next)
	case inCapitals(l.text):
		return w.filled(l, next) && (inCapitals(next.text) || !first)
	case startsSentence(next.text) || first && inTitleCase(l.text):
		return false
	}
	return w.filled(l, next)
}

// filled reports whether the first word of next would not have fitted on l.
func (w wrapping) filled(l, next line) bool {
	if w == notWrapped || len(l.text) > widestWrap || len(next.text) > widestWrap {
		return false
	}
	return utf8.RuneCountInString(l.text)+1+len(firstWord(next.text)) >= int(w)*9/10
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// leadsOn reports whether a line ends where no heading or list item would.
func leadsOn(text string) bool {
	last := text[strings.LastIndexByte(text, ' ')+1:]
	if size := len(last); size > 1 && (last[size-1] == ',' || last[size-1] == '-' && isWordByte(last[size-2])) {
		return true
	}
	return functionWords[last] || strings.HasSuffix(last, string(softHyphen))
}

// startsLower reports whether the first word is in lower case, unlike p53 or mRNA.
func startsLower(text string) bool {
	word := strings.TrimLeft(firstWord(text), `("'“‘`)
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first) && !strings.ContainsFunc(word, func(r rune) bool {
		return unicode.IsUpper(r) || unicode.IsDigit(r)
	})
}

func startsSentence(text string) bool {
	word := firstWord(text)
	return word != "" && isUpper(word[0]) && (len(word) == 1 || isLower(word[1])) && functionWords[strings.ToLower(word)]
}

func inCapitals(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsLower) && strings.ContainsFunc(text, unicode.IsUpper)
}

func inTitleCase(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if isLower(word[0]) && !functionWords[word] {
			return false
		}
	}
	return true
}
