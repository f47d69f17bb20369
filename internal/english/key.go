package english

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Key returns the identity of a phrase: its words in lower case, singular and
// American spelling, joined by single spaces. A word in capitals that would
// otherwise become an everyday word, such as AIDS or IT, keeps them.
func Key(phrase string) string {
	phrase = norm.NFC.String(phrase)
	if IsShouted(phrase) {
		phrase = strings.ToLower(phrase)
	}
	var words []string
	for _, token := range Tokenize(nil, phrase) {
		words = append(words, KeyWords(token.In(phrase))...)
	}
	return strings.Join(words, " ")
}

// KeyWords returns the words that one token adds to a key: none for punctuation
// and a possessive, and one for each part of a hyphenated word.
func KeyWords(token string) []string {
	if IsPossessive(token) || !strings.ContainsFunc(token, isWordRune) {
		return nil
	}
	words := strings.FieldsFunc(token, func(r rune) bool { return IsHyphen(r) || r == '/' })
	for i, word := range words {
		words[i] = foldWord(word)
	}
	return words
}

// IsHyphen reports whether r joins the parts of a compound.
func IsHyphen(r rune) bool { return r == '-' || r == '‐' || r == '‑' || r == '–' }

// IsPossessive reports whether a token is the ending of a possessive.
func IsPossessive(token string) bool {
	return token == "'s" || token == "’s" || token == "'S" || token == "’S"
}

func foldWord(word string) string {
	word = strings.ReplaceAll(word, "’", "'")
	acronym := strings.TrimSuffix(word, "s")
	if len(acronym) < 2 || !InCapitals(acronym) {
		return american(singular(strings.ToLower(word)))
	}
	lower := strings.ToLower(acronym)
	if len(acronym) <= longestAcronym && isEverydayWord(lower) {
		return acronym
	}
	if len(acronym) <= longestAcronym {
		return lower // the S of DNS or HTTPS is no plural
	}
	return american(singular(lower))
}

// longestAcronym is the length past which capitals are taken for emphasis.
const longestAcronym = 5

// InCapitals reports whether text has an upper-case letter and no lower-case one.
func InCapitals(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsLower) && strings.ContainsFunc(text, unicode.IsUpper)
}

// IsShouted reports whether a phrase is set in capitals, as a heading may be,
// so that they tell nothing about its words. A few acronyms in a row are not.
func IsShouted(phrase string) bool {
	if !InCapitals(phrase) {
		return false
	}
	words := strings.FieldsFunc(phrase, func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) > 3 || slices.ContainsFunc(words, func(word string) bool {
		return len(word) > longestAcronym && Frequency(strings.ToLower(word)) > 0
	})
}

// isEverydayWord tells "aids" and "cat" from "html" and "api", which are as
// frequent: an everyday word inflects.
func isEverydayWord(word string) bool {
	const common, inflectedShare = 3e-6, 0.01
	if IsStopWord(word) {
		return true
	}
	base := singular(word)
	frequency := Frequency(base)
	if frequency < common || len(base) < 3 {
		return false
	}
	inflected := Frequency(strings.TrimSuffix(base, "e")+"ed") + progressiveFrequency(base)
	return inflected > inflectedShare*frequency || (frequency > 10*common && Frequency(base+"s") > frequency/10)
}
