package importer

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// CleanTerm returns a typed term as a file would give it, or why no file could.
func CleanTerm(typed string) (string, error) {
	term := cleanLine(typed)
	switch {
	case term == "":
		return "", errors.New("a term cannot be empty")
	case utf8.RuneCountInString(term) > maxTermLength:
		return "", fmt.Errorf("%.40q… is longer than a term's %d characters", term, maxTermLength)
	}
	return term, nil
}

// CleanText is CleanTerm for a definition or a note, which may be empty.
func CleanText(typed string) (string, error) {
	text := cleanText(lineEnds.Replace(typed))
	if utf8.RuneCountInString(text) > maxCellLength {
		return "", fmt.Errorf("%.40q… is longer than %d characters; shorten it", text, maxCellLength)
	}
	return text, nil
}
