package export

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// writeValeVocabulary writes accept.txt. Vale keeps one line for all the ways to
// capitalize a phrase and flags the rest, so each line must allow them all.
func writeValeVocabulary(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	casings := map[string][]string{}
	for _, e := range entries {
		if e.Status == entry.Deprecated {
			continue
		}
		for _, form := range withPlurals(e) {
			lower := strings.ToLower(form)
			casings[lower] = append(casings[lower], form, capitalized(form))
			if english.ResemblesCommonWord(form) {
				casings[lower] = append(casings[lower], lower, capitalized(lower))
			}
		}
	}
	lines := map[string]string{}
	for lower := range casings {
		// Vale checks spelling word by word, also within an accepted phrase.
		for _, word := range spelledWord.FindAllString(lower, -1) {
			if len(word) > 1 && !inAnyDictionary(word) {
				lines[word] = "(?i)" + word
			}
		}
	}
	for lower, forms := range casings {
		lines[lower] = anyCasing(forms)
	}
	for _, lower := range slices.Sorted(maps.Keys(lines)) {
		fmt.Fprintln(out, lines[lower])
	}
	return nil
}

// inAnyDictionary reports a word that is common and spelled the American way.
// Listing it would only exempt it from the writer's other rules.
func inAnyDictionary(word string) bool {
	const common = 1e-5
	return english.Frequency(word) > common && strings.HasPrefix(word, english.Key(word))
}

// anyCasing returns a pattern for forms that differ only in case.
func anyCasing(forms []string) string {
	letters := make([][]rune, len([]rune(forms[0])))
	for _, form := range forms {
		for i, r := range []rune(form) {
			letters[i] = append(letters[i], r)
		}
	}
	var pattern strings.Builder
	for i, choices := range letters {
		slices.Sort(choices)
		// A line that starts with # is a comment.
		if choices = slices.Compact(choices); len(choices) > 1 || i == 0 && choices[0] == '#' {
			pattern.WriteString("[" + string(choices) + "]")
		} else {
			pattern.WriteString(regexp.QuoteMeta(string(choices)))
		}
	}
	return pattern.String()
}

// capitalized returns a form as it starts a sentence. One such as iOS or mRNA
// stays as it is.
func capitalized(form string) string {
	firstWord, _, _ := strings.Cut(strings.ReplaceAll(form, "-", " "), " ")
	if strings.ContainsFunc(firstWord, unicode.IsUpper) {
		return form
	}
	letters := []rune(form)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// valeRuleHead turns off Vale's own word boundaries, which miss C++, and its
// vocabulary, where an accepted "list" would excuse a deprecated "white list".
const valeRuleHead = `extends: substitution
message: "Use '%s' instead of '%s'."
level: error
nonword: true
vocab: false
swap:
`

func writeValeSubstitutions(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	swaps := map[string]string{}
	for _, e := range entries {
		if e.Status != entry.Deprecated {
			continue
		}
		for _, form := range withPlurals(e) {
			swaps[deprecatedPattern(form, replacement(e))] = cmp.Or(replacement(e), "another term")
		}
	}
	if len(swaps) == 0 {
		// A rule with no swap matches everywhere; this one matches nowhere.
		swaps[`[^\s\S]`] = "another term"
	}
	out.WriteString(valeRuleHead)
	for _, pattern := range slices.Sorted(maps.Keys(swaps)) {
		fmt.Fprintf(out, "  %s: %s\n", yamlString(pattern), yamlString(swaps[pattern]))
	}
	return nil
}

// deprecatedPattern matches a form as whole words, except inside the term that
// replaces it, as "turbine" is in "wind turbine".
func deprecatedPattern(form, replacement string) string {
	pattern := phrasePattern(form)
	if !english.ResemblesCommonWord(form) || !english.InCapitals(form) {
		pattern = "(?i:" + phrasePattern(strings.ToLower(form)) + ")"
	}
	before, after, within := strings.Cut(strings.ToLower(replacement), strings.ToLower(form))
	if within && before != "" {
		pattern = "(?<!(?i:" + phrasePattern(before) + "))" + pattern
	} else if within && after != "" {
		pattern += "(?!(?i:" + phrasePattern(after) + "))"
	}
	return `(?<![\p{L}\p{N}])` + pattern + `(?![\p{L}\p{N}+#])`
}

// phraseEscaper writes brackets by number, since Vale counts them to find groups
// and takes no note of a backslash.
var phraseEscaper = strings.NewReplacer(`\\`, `\\`, `\(`, `\x28`, `\)`, `\x29`, " ", `\s+`)

func phrasePattern(phrase string) string {
	return phraseEscaper.Replace(regexp.QuoteMeta(phrase))
}

func yamlString(line string) string {
	return "'" + strings.ReplaceAll(line, "'", "''") + "'"
}
