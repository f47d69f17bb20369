// Package lint finds uses of deprecated terms in documents.
package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// Finding is one use of a deprecated term. A position that the file's format
// lacks is 0.
type Finding struct {
	Path   string `json:"path"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Page   int    `json:"page,omitempty"`
	// Text is what the document says, and Term the entry's preferred form.
	Text       string `json:"text"`
	Term       string `json:"term"`
	UseInstead string `json:"use_instead,omitempty"`
}

// String starts with the place, in the form that editors and CI systems link to.
func (f Finding) String() string {
	place := f.Path
	if f.Line > 0 {
		place += fmt.Sprintf(":%d:%d", f.Line, f.Column)
	} else if f.Page > 0 {
		place += fmt.Sprintf(": page %d", f.Page)
	}
	if f.UseInstead == "" {
		return fmt.Sprintf(`%s: "%s" is deprecated`, place, f.Text)
	}
	return fmt.Sprintf(`%s: "%s" is deprecated; use "%s"`, place, f.Text, f.UseInstead)
}

// Checker knows the terms to look for. It is safe for concurrent use.
type Checker struct {
	// phrases are found by their first word in lower case, the longest first.
	phrases    map[string][]phrase
	deprecated int
}

// phrase is a form of a term. One that is not deprecated excuses the words
// within it, as "wind turbine" does a deprecated "turbine".
type phrase struct {
	form       string
	words      []word
	deprecated *entry.Entry
	// literal is set where only the spelling tells the form from its replacement.
	literal bool
}

// NewChecker returns a Checker for the deprecated ones among entries.
func NewChecker(entries []entry.Entry) *Checker {
	c := &Checker{phrases: map[string][]phrase{}}
	var allowed []string
	for _, e := range entries {
		switch e.Status {
		case entry.Accepted:
			allowed = append(allowed, e.Forms()...)
		case entry.Deprecated:
			c.deprecated++
			for _, form := range e.Forms() {
				c.add(phrase{form: form, deprecated: &e, literal: english.Key(form) == english.Key(replacement(&e))})
			}
			allowed = append(allowed, replacement(&e))
		}
	}
	for _, form := range allowed {
		c.add(phrase{form: form})
	}
	for _, phrases := range c.phrases {
		slices.SortStableFunc(phrases, func(a, b phrase) int { return len(b.words) - len(a.words) })
	}
	return c
}

// Deprecated counts the terms that the Checker looks for.
func (c *Checker) Deprecated() int { return c.deprecated }

func (c *Checker) add(p phrase) {
	if p.words = wordsOf(p.form); len(p.words) > 0 {
		first := strings.ToLower(p.words[0].key)
		c.phrases[first] = append(c.phrases[first], p)
	}
}

func replacement(e *entry.Entry) string {
	if e.UseInstead == nil {
		return ""
	}
	return e.UseInstead.Term
}

// Check returns the findings in a document, in reading order and without Path.
func (c *Checker) Check(document *ingest.Document) []Finding {
	var findings []Finding
	for _, block := range document.Blocks {
		words := wordsOf(block.Text)
		covered := 0 // the words before this belong to an earlier match
		for i, first := range words {
			for _, p := range c.phrases[strings.ToLower(first.key)] {
				next := i + len(p.words)
				if next <= covered || !p.starts(words[i:]) {
					continue
				}
				start, end := first.start, words[next-1].end
				if inCode(block, start, end) || p.literal && !p.isSpelled(block.Text[start:end]) {
					continue
				}
				covered = next
				if p.deprecated != nil {
					at := block.Position(start)
					findings = append(findings, Finding{
						Line: at.Line, Column: at.Column, Page: at.Page,
						Text: block.Text[start:end], Term: p.deprecated.Term, UseInstead: replacement(p.deprecated),
					})
				}
			}
		}
	}
	return findings
}

// starts reports whether words start with the phrase. Capitals tell IT from it,
// but in a longer phrase they are only a heading's.
func (p phrase) starts(words []word) bool {
	if len(p.words) == 1 {
		return words[0].key == p.words[0].key
	}
	if len(words) < len(p.words) {
		return false
	}
	for i, want := range p.words {
		if !strings.EqualFold(words[i].key, want.key) || i > 0 && words[i].afterBreak && !want.afterBreak {
			return false
		}
	}
	return true
}

func (p phrase) isSpelled(text string) bool {
	plural, _ := english.Plural(p.form)
	if strings.EqualFold(p.form, replacement(p.deprecated)) {
		return text == p.form || text == plural
	}
	return strings.EqualFold(text, p.form) || strings.EqualFold(text, plural)
}

func inCode(block ingest.Block, start, end int) bool {
	return slices.ContainsFunc(block.Spans, func(span ingest.Span) bool {
		return span.Style == ingest.Code && span.Start < end && start < span.End
	})
}
