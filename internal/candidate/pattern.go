// Package candidate finds the phrases of a tagged block that might be terms,
// and notes the traits of each occurrence.
package candidate

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/bootstrapd/bootstrapd/internal/english"
)

// MaxTokens is the length of the longest phrase that a pattern can match.
const MaxTokens = 5

// abbreviationPattern admits an abbreviation and its long form where a document
// defines it, whatever their tags.
const abbreviationPattern = "abbreviation"

// WidePatterns returns the default patterns.
func WidePatterns() []string {
	const modifier = "(noun|adjective|participle|gerund)"
	return []string{
		modifier + "* (noun|gerund)",
		modifier + "* noun number noun*",
		modifier + "* noun of " + modifier + "* noun",
		"noun+ possessive " + modifier + "* noun",
		"adjective",
		abbreviationPattern,
	}
}

// PaperPatterns returns the six patterns of Fedorenko et al. (2013).
func PaperPatterns() []string {
	return []string{"noun", "noun noun", "adjective noun", "noun noun noun", "adjective noun noun", "noun adjective noun"}
}

var classNames = [english.ClassCount]string{
	english.Noun: "noun", english.Adjective: "adjective", english.Participle: "participle", english.Gerund: "gerund",
	english.Number: "number", english.Possessive: "possessive", english.Of: "of", english.Preposition: "preposition",
	english.Adverb: "adverb", english.Verb: "verb", english.Conjunction: "conjunction",
}

// Patterns decides which sequences of word classes are candidates. It is safe
// for concurrent use.
type Patterns struct {
	expression    *regexp.Regexp
	mentioned     [english.ClassCount]bool
	abbreviations bool
	// verdicts caches the expression's answer for each sequence.
	verdicts []atomic.Uint32
}

// sequence is up to MaxTokens classes, as the digits of a number.
type sequence uint32

func (s sequence) then(class english.Class) sequence {
	return s*sequence(english.ClassCount) + sequence(class)
}

var patternPiece = regexp.MustCompile(`[()|*+?]|\{[0-9,]+\}|[^\s()|*+?{]+|\S`)

// Compile parses patterns: regular expressions over the names of word classes.
func Compile(patterns []string) (*Patterns, error) {
	if len(patterns) == 0 {
		return nil, errors.New(`no patterns: give at least one, such as "adjective* noun+"`)
	}
	sequences := 1
	for range MaxTokens {
		sequences *= int(english.ClassCount)
	}
	p := &Patterns{verdicts: make([]atomic.Uint32, sequences)}
	var alternatives []string
	for _, pattern := range patterns {
		if strings.TrimSpace(pattern) == abbreviationPattern {
			p.abbreviations = true
			continue
		}
		expression, err := p.translate(pattern)
		if err != nil {
			return nil, fmt.Errorf("pattern %q: %w", pattern, err)
		}
		alternatives = append(alternatives, expression)
	}
	var err error
	p.expression, err = regexp.Compile("^(?:" + strings.Join(alternatives, "|") + ")$")
	return p, err
}

// translate writes a pattern as a regular expression with a letter for each class.
func (p *Patterns) translate(pattern string) (string, error) {
	var expression strings.Builder
	for _, piece := range patternPiece.FindAllString(strings.ToLower(pattern), -1) {
		class, known := classNamed(piece)
		switch {
		case known:
			p.mentioned[class] = true
			expression.WriteByte('a' + byte(class))
		case (len(piece) == 1 && strings.ContainsAny(piece, "()|*+?")) || (len(piece) > 2 && piece[0] == '{'):
			expression.WriteString(piece)
		default:
			return "", fmt.Errorf("%q is no word class; use %s", piece, strings.Join(classNames[1:], ", "))
		}
	}
	if _, err := regexp.Compile(expression.String()); err != nil || expression.Len() == 0 {
		return "", errors.New("write word classes joined by spaces, with (a|b), *, +, ? and {m,n} as in a regular expression")
	}
	return expression.String(), nil
}

func classNamed(name string) (english.Class, bool) {
	for class, known := range classNames {
		if name == known {
			return english.Class(class), true
		}
	}
	return english.Other, false
}

// matches reports whether classes, whose number is s, fit a pattern.
func (p *Patterns) matches(s sequence, classes []english.Class) bool {
	const unasked, yes, no = 0, 1, 2
	verdict := p.verdicts[s].Load()
	if verdict == unasked {
		letters := make([]byte, len(classes))
		for i, class := range classes {
			letters[i] = 'a' + byte(class)
		}
		verdict = no
		if p.expression.Match(letters) {
			verdict = yes
		}
		p.verdicts[s].Store(verdict)
	}
	return verdict == yes
}
