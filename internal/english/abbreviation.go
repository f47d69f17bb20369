package english

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Abbreviation is a short form and the long form that a sentence gives it.
type Abbreviation struct {
	Short, Long TokenRange
}

// Abbreviations finds "long form (SF)" and "SF (long form)" in a tagged
// sentence, after Schwartz and Hearst 2003. Where they take the shortest
// stretch that holds the short form's letters, this takes the one that spells
// it best, so that PP is all of "protein phosphatase".
func Abbreviations(text string, sentence []Token) []Abbreviation {
	var found []Abbreviation
	s := clause{text, sentence}
	for open := 1; open < len(sentence)-2; open++ {
		if c := text[sentence[open].Start]; c != '(' && c != '[' {
			continue
		}
		inside, ok := s.bracketed(open)
		if !ok {
			continue
		}
		if long, ok := s.longFormBefore(open, inside); ok {
			found = append(found, Abbreviation{Short: inside, Long: long})
		} else if short := (TokenRange{open - 1, open}); s.expands(short, inside) {
			found = append(found, Abbreviation{Short: short, Long: inside})
		}
	}
	return found
}

// bracketed returns the words after the bracket at open, up to the closing
// bracket or to a comma or semicolon, as in "(HSE; see below)".
func (s clause) bracketed(open int) (TokenRange, bool) {
	from := open + 1
	if s.isQuote(from) {
		from++
	}
	to := from
	for s.isWord(to) {
		to++
	}
	end := to
	if s.isQuote(end) {
		end++
	}
	switch s.word(end) {
	case ")", "]", ";":
		return TokenRange{from, to}, to > from
	case ",": // but not an author and year, or a list of short forms
		return TokenRange{from, to}, to > from && s.isWord(end+1) && !strings.ContainsFunc(s.word(end+1), isCapitalOrDigit)
	}
	return TokenRange{}, false
}

// longFormBefore finds the words before the bracket at open that spell short best.
func (s clause) longFormBefore(open int, short TokenRange) (TokenRange, bool) {
	letters, ok := s.shortForm(short)
	if !ok {
		return TokenRange{}, false
	}
	to := open
	if s.isQuote(to - 1) {
		to--
	}
	best, bestFit := TokenRange{}, leastFit
	for from := to - 1; to-from <= longestExpansion(letters) && s.isWord(from); from-- {
		long := TokenRange{from, to}
		if fit := s.fit(letters, short, long); fit > bestFit {
			best, bestFit = long, fit
		}
	}
	if bestFit == leastFit {
		return TokenRange{}, false
	}
	// In "virtual channel support (VC)" the last word is no part of the name.
	if trimmed := (TokenRange{best.From, to - 1}); trimmed.To > trimmed.From && s.endsName(trimmed.To-1) &&
		s.fit(letters, short, trimmed) > bestFit {
		return trimmed, true
	}
	return best, true
}

// endsName reports whether a name is whole without the word after token i, as
// "activated T" is not.
func (s clause) endsName(i int) bool {
	return s.tag(i).IsNoun() && len(s.word(i)) > 1 || strings.ContainsFunc(s.word(i), unicode.IsDigit)
}

// expands reports whether all of long is what short stands for. Brackets hold
// many kinds of remark, so the short form needs two capitals.
func (s clause) expands(short, long TokenRange) bool {
	letters, ok := s.shortForm(short)
	return ok && countCapitals(s.phrase(short)) >= 2 && long.To-long.From <= longestExpansion(letters) &&
		s.fit(letters, short, long) > leastFit
}

// longestExpansion is Schwartz and Hearst's limit on a long form, in words.
func longestExpansion(letters []rune) int { return min(len(letters)+5, 2*len(letters)) }

// shortForm returns the letters and digits of r in lower case, if r looks like
// an abbreviation rather than a word, a name or a cross-reference.
func (s clause) shortForm(r TokenRange) ([]rune, bool) {
	const mostWords, mostCharacters, longestCapitalised = 2, 12, 4
	written := s.phrase(r)
	length, capitals := utf8.RuneCountInString(written), countCapitals(written)
	if r.To-r.From > mostWords || length > mostCharacters || capitals == 0 || strings.Contains(written, "_") {
		return nil, false
	}
	if first, _ := runeAt(written, 0); capitals == 1 && unicode.IsUpper(first) {
		hasDigit := strings.ContainsFunc(written, unicode.IsDigit)
		if r.To-r.From > 1 || (length > longestCapitalised && !hasDigit) {
			return nil, false
		}
	}
	if stem, plural := strings.CutSuffix(written, "s"); plural && capitals > 1 {
		written = stem
	}
	var letters []rune
	for _, c := range written {
		if isWordRune(c) {
			letters = append(letters, unicode.ToLower(c))
		}
	}
	return letters, len(letters) >= 2
}

// fit says how well long spells the letters of short; noFit if it cannot.
func (s clause) fit(letters []rune, short, long TokenRange) int {
	if s.isStopWord(long.From) || s.isStopWord(long.To-1) && len(s.word(long.To-1)) > 1 {
		return noFit
	}
	written, abbreviated := s.phrase(long), s.phrase(short)
	if len(written) < len(abbreviated)+2 || len(written) > longestLongForm || strings.Contains(written, abbreviated) {
		return noFit
	}
	written = strings.ToLower(written)
	if strings.Contains(written, "_") || strings.HasPrefix(written, strings.ToLower(abbreviated)+" ") {
		return noFit
	}
	return spell(letters, strings.FieldsFunc(written, func(r rune) bool { return !isWordRune(r) }))
}

// What spell gives for a letter or a word. A letter inside a word gives nothing.
const (
	initialLetter = 2
	unusedWord    = -3
	unusedStop    = -1
	leastFit      = 0
	noFit         = -1 << 20

	longestLongForm = 120 // bytes
)

// spell scores the best way to draw letters, in order, from words. The first
// letter must start the first word.
func spell(letters []rune, words []string) int {
	if first, _ := runeAt(words[0], 0); first != letters[0] {
		return noFit
	}
	// best[n] is the score of the words so far when they have given n letters.
	best := make([]int, len(letters)+1)
	for n := range letters {
		best[n+1] = noFit
	}
	for i, word := range words {
		unused := unusedWord
		if IsStopWord(word) {
			unused = unusedStop
		}
		for n := len(letters); n >= 0; n-- {
			before := best[n]
			best[n] += unused
			if i == 0 {
				best[n] = noFit
			}
			drawn, gain := n, 0
			for at, c := range word {
				if drawn == len(letters) || c != letters[drawn] {
					continue
				}
				if at == 0 || unicode.IsDigit(c) {
					gain += initialLetter
				}
				drawn++
				best[drawn] = max(best[drawn], before+gain)
			}
		}
	}
	return best[len(letters)]
}

func countCapitals(text string) int {
	count := 0
	for _, c := range text {
		if unicode.IsUpper(c) {
			count++
		}
	}
	return count
}

func isCapitalOrDigit(c rune) bool { return unicode.IsUpper(c) || unicode.IsDigit(c) }
