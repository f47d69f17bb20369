package english

import (
	"regexp"
	"strings"
)

// britishSpellings rewrite a lower-case singular. Each has a cue, which spares
// nearly every word the regular expression.
var britishSpellings = []struct {
	cue         string
	pattern     *regexp.Regexp
	replacement string
}{
	{"our", regexp.MustCompile(`^(.*[aeiou].+)our(|ed|ing|al|ally|able|ite|hood|less|ful)$`), "${1}or$2"},
	{"is", regexp.MustCompile(`^(.{3,})is(e|ed|er|ing|able|ation|ational)$`), "${1}iz$2"},
	{"lys", regexp.MustCompile(`^(.{3,})lys(e|ed|er|ing)$`), "${1}lyz$2"},
	{"re", regexp.MustCompile(`(cent|met|lit|fib|theat|calib)re$`), "${1}er"},
	{"ll", regexp.MustCompile(`^(.*[aeiou].*[ae])ll(ed|er|ing)$`), "${1}l$2"},
	{"ae", regexp.MustCompile(`ae(m|d|sth|col|o)`), "e$1"},
	{"oe", regexp.MustCompile(`^oe(str|dem|soph)`), "e$1"},
	{"sulph", regexp.MustCompile(`sulph`), "sulf"},
	{"logue", regexp.MustCompile(`logue$`), "log"},
	{"ence", regexp.MustCompile(`^(lic|def|off)ence$`), "${1}ense"},
}

var britishWords = map[string]string{
	"programme": "program", "aluminium": "aluminum", "grey": "gray", "tyre": "tire", "mould": "mold",
	"manoeuvre": "maneuver", "foetal": "fetal", "foetus": "fetus", "artefact": "artifact", "ageing": "aging",
	"judgement": "judgment", "acknowledgement": "acknowledgment", "diarrhoea": "diarrhea", "plough": "plow",
}

// american respells a British word, unless the word list knows only the
// original, as it does for "contour" and "precise".
func american(word string) string {
	if respelled, ok := britishWords[word]; ok {
		return respelled
	}
	for _, rule := range britishSpellings {
		if !strings.Contains(word, rule.cue) || !rule.pattern.MatchString(word) {
			continue
		}
		respelled := rule.pattern.ReplaceAllString(word, rule.replacement)
		if Frequency(respelled) >= Frequency(word)/20 {
			word = respelled
		}
	}
	return word
}
