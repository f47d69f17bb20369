// Package english holds all that is particular to English: tokens, sentences,
// part-of-speech tags, the identity of words, and general-language frequencies.
package english

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Token is a word or a punctuation mark: the bytes [Start, End) of its text.
type Token struct {
	Start, End int32
	Tag        Tag
	// First is set on the token that starts a sentence.
	First bool
}

// In returns the token's part of the text it was cut from.
func (t Token) In(text string) string { return text[t.Start:t.End] }

// TokenRange is the tokens [From, To) of a sentence.
type TokenRange struct {
	From, To int
}

// Tokenize appends the tokens of text to dst and marks where sentences start.
// Technical words such as C++, .NET, TCP/IP and poly(A) stay whole.
func Tokenize(dst []Token, text string) []Token {
	base := len(dst)
	for at := 0; at < len(text); {
		if text[at] == ' ' {
			at++
			continue
		}
		r, size := runeAt(text, at)
		end := at + size
		switch {
		case isWordRune(r) || startsDottedName(text, at):
			end = wordEnd(text, at)
			if clitic := cliticStart(text[at:end]); clitic > 0 {
				dst = append(dst, Token{Start: int32(at), End: int32(at + clitic)})
				at += clitic
			}
		case unicode.IsSpace(r):
			at = end
			continue
		case r == '.' || r == '-':
			for end < len(text) && text[end] == text[at] {
				end++
			}
		}
		dst = append(dst, Token{Start: int32(at), End: int32(end)})
		at = end
	}
	markSentences(text, dst[base:])
	return dst
}

// Sentences yields the tokens of each sentence.
func Sentences(tokens []Token) iter.Seq[[]Token] {
	return func(yield func([]Token) bool) {
		start := 0
		for i := 1; i <= len(tokens); i++ {
			if i == len(tokens) || tokens[i].First {
				if !yield(tokens[start:i]) {
					return
				}
				start = i
			}
		}
	}
}

// markSentences starts a sentence after each full stop, question mark and
// exclamation mark, and the closing marks attached to it. The stop of an
// abbreviation is part of its word, and so ends nothing.
func markSentences(text string, tokens []Token) {
	ended := true
	for i := range tokens {
		token := &tokens[i]
		if ended && (i == 0 || token.Start > tokens[i-1].End) {
			token.First = true
			ended = false
		}
		switch text[token.Start] {
		case '.':
			ended = ended || token.End-token.Start == 1
		case '?', '!':
			ended = true
		case ',', ';':
			ended = false
		}
	}
}

// wordEnd returns the end of the word that starts at start.
func wordEnd(text string, start int) int {
	_, size := runeAt(text, start)
	end := start + size
	for end < len(text) {
		if c := text[end]; c >= 'a' && c <= 'z' {
			end++
			continue
		} else if c == ' ' {
			return end
		}
		r, size := runeAt(text, end)
		if !isWordRune(r) {
			size = attachedLength(text, start, end)
		}
		if size == 0 {
			break
		}
		end += size
	}
	if end < len(text) && text[end] == '.' && keepsStop(text[start:end], text[end+1:]) {
		end++
	}
	return end
}

// attachedLength returns how many bytes of the punctuation at text[at] belong
// to the word text[start:at].
func attachedLength(text string, start, at int) int {
	r, size := runeAt(text, at)
	next, _ := runeAt(text, at+size)
	joins := false
	switch r {
	case '-', '‐', '‑', '–', '/', '.', '\'', '’', '&':
		joins = isWordRune(next)
	case ',':
		joins = isDigit(text[at-1]) && unicode.IsDigit(next)
	case '+':
		joins = true
	case '#':
		joins = at-start == 1 && !isWordRune(next)
	case '(':
		return bracketLength(text[start:at], text[at:])
	}
	if joins {
		return size
	}
	return 0
}

// bracketLength measures a bracket that is part of a word, as in poly(A) and
// Ca(2+), but not one that hedges a plural or only lacks its space.
func bracketLength(word, rest string) int {
	const longestInside = 5
	inside, _, closed := strings.Cut(rest[1:min(len(rest), longestInside+2)], ")")
	stray := strings.ContainsFunc(inside, func(r rune) bool { return !isWordRune(r) && r != '+' && r != '-' })
	if !closed || stray || inside == "s" || inside == "es" {
		return 0
	}
	if len(word) > len("poly") && len(inside) > 1 {
		return 0
	}
	return len(inside) + len("()")
}

// startsDottedName reports whether a name such as .NET starts at text[at].
func startsDottedName(text string, at int) bool {
	if text[at] != '.' || (at > 0 && text[at-1] != ' ' && text[at-1] != '(') {
		return false
	}
	next, _ := runeAt(text, at+1)
	return unicode.IsLetter(next)
}

var dottedAbbreviations = wordSet(`al approx cf ch dr eq eqs fig figs inc jr ltd mr mrs pp prof resp sp spp viz vol vs
	Ch Dr Eq Eqs Fig Figs Inc Jr Ltd Mr Mrs Prof St Vol`)

// keepsStop reports whether the full stop between word and rest is the word's own.
func keepsStop(word, rest string) bool {
	switch {
	case len(word) == 1: // a genus, as in E. coli
		return isUpper(word[0]) && len(rest) > 1 && rest[0] == ' ' && rest[1] >= 'a' && rest[1] <= 'z'
	case word[1] == '.' && word[len(word)-2] == '.': // e.g., U.S.
		return !isDigit(word[0]) && !isDigit(word[len(word)-1])
	}
	return dottedAbbreviations[word]
}

// cliticStart returns where an ending such as 's or n't starts in word, or 0.
func cliticStart(word string) int {
	for at := len(word) - 2; at > 0 && at >= len(word)-len("’ll"); at-- {
		if word[at] != '\'' && (word[at] != "’"[0] || !strings.HasPrefix(word[at:], "’")) {
			continue
		}
		switch strings.ToLower(strings.TrimLeft(word[at:], "'’")) {
		case "s", "d", "m", "ll", "re", "ve":
			return at
		case "t":
			if word[at-1] == 'n' || word[at-1] == 'N' {
				return at - 1
			}
		}
	}
	return 0
}

// runeAt returns the rune at text[at], and a size of 0 at the end of the text.
func runeAt(text string, at int) (rune, int) {
	if at < len(text) && text[at] < utf8.RuneSelf {
		return rune(text[at]), 1
	}
	return utf8.DecodeRuneInString(text[at:])
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		c := byte(r)
		return (c >= 'a' && c <= 'z') || isUpper(c) || isDigit(c) || c == '_'
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
