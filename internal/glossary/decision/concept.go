package decision

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// Concept is all that people have entered about one entry. It never changes once
// a State holds it.
type Concept struct {
	ID      string
	Aliases []string
	// Term is the preferred form, and Key its key.
	Term, Key string
	// Forms has Term among them.
	Forms      []Held
	Status     entry.Status
	UseInstead string
	Definition string
	Fields     []entry.Field
	// Verdict is the decision that gave Status.
	Verdict *Decision
	// Disowned are the keys that were split off.
	Disowned []string

	// drawn is set once a person has chosen the concept's name or its borders.
	drawn bool
}

// Held is a form of a concept.
type Held struct {
	Form
	Key     string
	Entered bool
}

// Key returns the identity of a form. One without words, such as "->", is its own.
func Key(form string) string { return cmp.Or(english.Key(form), form) }

// Keys returns the keys that the concept owns, that of its term first.
func (c *Concept) Keys() []string {
	keys := []string{c.Key}
	for _, form := range c.Forms {
		if !form.Shared && !slices.Contains(keys, form.Key) {
			keys = append(keys, form.Key)
		}
	}
	return keys
}

// IsBare reports whether key is the concept's term and no long form is known to it.
func (c *Concept) IsBare(key string) bool {
	return c.Key == key && !slices.ContainsFunc(c.Forms, func(form Held) bool { return form.Kind == entry.LongForm })
}

// Form returns the form with just this text.
func (c *Concept) Form(text string) (Held, bool) {
	if i := c.indexOf(text); i >= 0 {
		return c.Forms[i], true
	}
	return Held{}, false
}

func (c *Concept) indexOf(text string) int {
	return slices.IndexFunc(c.Forms, func(form Held) bool { return form.Text == text })
}

func (c *Concept) owns(key string) bool {
	return slices.ContainsFunc(c.Forms, func(form Held) bool { return form.Key == key && !form.Shared })
}

// blank reports whether nothing is left of what people entered.
func (c *Concept) blank() bool {
	return c.Status == entry.Undecided && c.Definition == "" && len(c.Fields) == 0 && len(c.Aliases) == 0 && !c.drawn
}

func (c *Concept) clone() *Concept {
	copied := *c
	copied.Aliases, copied.Forms = slices.Clone(c.Aliases), slices.Clone(c.Forms)
	copied.Fields, copied.Disowned = slices.Clone(c.Fields), slices.Clone(c.Disowned)
	return &copied
}

// setField sets one of the keeper's own fields, or with keep adds a line to it.
func (c *Concept) setField(field entry.Field, keep bool) {
	i, found := slices.BinarySearchFunc(c.Fields, field.Name, func(f entry.Field, name string) int { return strings.Compare(f.Name, name) })
	switch {
	case !found:
		c.Fields = slices.Insert(c.Fields, i, field)
	case keep:
		c.Fields[i].Value = joined(c.Fields[i].Value, field.Value)
	default:
		c.Fields[i] = field
	}
}

// joined keeps both of two texts that people wrote.
func joined(first, second string) string {
	if first == second {
		return first
	}
	return strings.TrimSpace(first + "\n" + second)
}

// Likeness says how near two spellings of one key are. It settles which of two
// concepts gets "Colours" once "colour" has been split from "color".
func Likeness(a, b string) int {
	const same = 1 << 20
	if a == b {
		return same
	}
	a, b = strings.ToLower(a), strings.ToLower(b)
	if a == b {
		return same - 1
	}
	shared := 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	return shared
}
