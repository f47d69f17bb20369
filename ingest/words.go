package ingest

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isSpace(c byte) bool  { return c == ' ' || c == '\n' || c == '\t' }
func isLower(c byte) bool  { return c >= 'a' && c <= 'z' }
func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) }

// isWordByte reports whether c can be part of a letter or digit.
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c >= utf8.RuneSelf }

// wordSet returns the set of the space-separated words.
func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// tableOf inverts a table of values, each with its space-separated names.
func tableOf[V comparable](names map[V]string) map[string]V {
	table := map[string]V{}
	for value, list := range names {
		for name := range strings.FieldsSeq(list) {
			table[name] = value
		}
	}
	return table
}

func startsWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func endsWord(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

// lettersOf returns text without all that is not a letter.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, text)
}
