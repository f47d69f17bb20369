package english

import (
	"regexp"
	"strings"
)

var lastWord = regexp.MustCompile(`\pL{2,}$`)

// Plural returns a phrase with its last word in the regular plural, if it can
// have one: the word is not plural already and, if it is common, its plural is
// in use.
func Plural(phrase string) (string, bool) {
	word := lastWord.FindString(phrase)
	lower := strings.ToLower(word)
	if word == "" || singular(lower) != lower || strings.Contains(phrase, " of ") {
		return "", false
	}
	if InCapitals(word) {
		return phrase + "s", true
	}
	const common, leastShare = 1e-6, 0.002
	for _, ending := range []struct{ singular, plural string }{
		{"sis", "ses"}, {"ss", "sses"}, {"us", "uses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"},
		{"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"y", "ies"}, {"", "s"},
	} {
		if stem, ok := strings.CutSuffix(word, ending.singular); ok {
			own := Frequency(lower)
			unused := own > common && Frequency(strings.ToLower(stem)+ending.plural) < leastShare*own
			if unused || ending.singular == "" && strings.HasSuffix(word, "s") {
				break
			}
			return strings.TrimSuffix(phrase, word) + stem + ending.plural, true
		}
	}
	return "", false
}

// ResemblesCommonWord reports whether only its capitals tell a name such as IT,
// AIDS or Go from an everyday word.
func ResemblesCommonWord(name string) bool {
	lower := strings.ToLower(name)
	const veryCommon = 1e-4
	return lower != name && (isEverydayWord(lower) || Frequency(lower) > veryCommon)
}
