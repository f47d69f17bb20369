package ingest

import (
	"regexp"
	"strings"
)

var address = regexp.MustCompile(`(?:[A-Za-z][A-Za-z0-9+]*://|\bwww\.\w|\b[a-z][a-z\d.-]*\.(?:com|org)\b|\b(?:mailto:)?[\w.+-]+@[\w-]+\.\w)[^<>"“”]*`)

// addresses returns the edits that put a Gap for each URL and e-mail address.
func addresses(text string) []edit {
	if !mayHoldAddress(text) {
		return nil
	}
	var edits []edit
	start := 0
	for word := range strings.SplitSeq(text, " ") {
		if mayHoldAddress(word) {
			if match := address.FindStringIndex(word); match != nil {
				// Punctuation at the end belongs to the sentence.
				found := strings.TrimRight(word[match[0]:match[1]], ".,;:!?)]'")
				edits = append(edits, edit{start + match[0], start + match[0] + len(found), string(Gap)})
			}
		}
		start += len(word) + 1
	}
	return edits
}

func mayHoldAddress(text string) bool {
	return strings.Contains(text, "://") || strings.Contains(text, "@") || strings.Contains(text, "www.") ||
		strings.Contains(text, ".com") || strings.Contains(text, ".org")
}

// breaksAddress reports whether a URL runs on from the last word of a line to the first of the next.
func breaksAddress(last, first string) bool {
	if strings.HasPrefix(first, "//") {
		return strings.HasSuffix(last, ":")
	}
	return mayHoldAddress(last) && strings.IndexByte("./-_=?#", last[len(last)-1]) >= 0 &&
		strings.ContainsAny(strings.TrimRight(first, ".,;:)"), "./-_=")
}
