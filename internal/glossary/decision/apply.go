package decision

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// apply makes one edit. Earlier states share the concepts, so it takes out
// each that it changes and puts back a copy.
func (s *State) apply(d *Decision, edit *Edit) {
	if holder := s.aliases[edit.ID]; edit.Detach && holder != "" {
		left := s.takeOut(holder)
		left.Aliases = slices.DeleteFunc(left.Aliases, func(id string) bool { return id == edit.ID })
		s.put(left)
	}
	c := &Concept{ID: edit.ID, Status: entry.Undecided}
	if old := s.Concept(edit.ID); old != nil {
		c = s.takeOut(old.ID)
	}
	for _, id := range edit.Aliases {
		s.absorb(c, id)
	}
	if c.Term == "" || edit.Prefer {
		s.name(c, edit.Term)
	}
	for _, form := range edit.Forms {
		s.hold(c, form, false)
	}
	for _, form := range edit.Entered {
		s.hold(c, form, true)
	}
	for _, text := range edit.Disowned {
		c.Forms = slices.DeleteFunc(c.Forms, func(form Held) bool { return form.Text == text && text != c.Term })
		c.Disowned = append(c.Disowned, Key(text))
	}
	if edit.Status != "" {
		c.Status, c.UseInstead, c.Verdict = edit.Status, edit.UseInstead, d
	}
	if edit.Definition != nil {
		c.Definition = *edit.Definition
	}
	for _, field := range edit.Fields {
		c.setField(field, false)
	}
	c.drawn = c.drawn || edit.Prefer || len(edit.Entered) > 0 || len(edit.Disowned) > 0
	if c.blank() {
		s.former[c.Key] = c.ID
	} else {
		s.put(c)
	}
}

// absorb makes id an alias of c, which takes in the concept that had it.
func (s *State) absorb(c *Concept, id string) {
	ids := []string{id}
	if old := s.Concept(id); old != nil {
		other := s.takeOut(old.ID)
		ids = slices.Concat(other.Aliases, []string{other.ID})
		for _, form := range other.Forms {
			if form.Kind == entry.LongForm {
				form.Kind = entry.Synonym
			}
			s.hold(c, form.Form, form.Entered)
		}
		c.Definition = joined(c.Definition, other.Definition)
		for _, field := range other.Fields {
			c.setField(field, true)
		}
	}
	c.Aliases = slices.DeleteFunc(append(c.Aliases, ids...), func(alias string) bool { return alias == c.ID })
	slices.Sort(c.Aliases)
	c.Aliases = slices.Compact(c.Aliases)
}

// name gives c its preferred form, which other concepts give up unless it is
// theirs too. One whose own term has the same key gives up just that spelling.
func (s *State) name(c *Concept, term string) {
	c.Term, c.Key = term, Key(term)
	for _, id := range s.owners[c.Key] {
		other := s.takeOut(id)
		var kept []Held
		for _, form := range other.Forms {
			lost := form.Key == c.Key && form.Text != other.Term && (other.Key != c.Key || form.Text == term)
			if form.Shared = form.Shared || lost; !lost || form.Entered {
				kept = append(kept, form)
			}
		}
		other.Forms = kept
		s.put(other)
	}
	c.Forms = slices.DeleteFunc(c.Forms, func(form Held) bool { return form.Text == term })
	c.Forms = append(c.Forms, Held{Form: Form{Text: term, Kind: entry.Spelling}, Key: c.Key})
}

// hold adds a form to c, which only lists it if another concept owns it.
func (s *State) hold(c *Concept, form Form, entered bool) {
	if form.Text == c.Term {
		return
	}
	held := Held{Form: form, Key: Key(form.Text), Entered: entered}
	if owner := s.Owner(held.Key, form.Text); owner != nil {
		_, taken := owner.Form(form.Text)
		held.Shared = held.Shared || taken || !c.owns(held.Key)
	}
	if i := c.indexOf(form.Text); i >= 0 {
		held.Entered = entered || c.Forms[i].Entered
		c.Forms[i] = held
	} else {
		c.Forms = append(c.Forms, held)
	}
}

// takeOut removes a concept from the state, and returns a copy to change.
func (s *State) takeOut(id string) *Concept {
	c := s.concepts[id]
	delete(s.concepts, id)
	s.counts[c.Status]--
	for _, alias := range c.Aliases {
		delete(s.aliases, alias)
	}
	for _, key := range c.Keys() {
		s.owners[key] = slices.DeleteFunc(slices.Clone(s.owners[key]), func(owner string) bool { return owner == id })
		if len(s.owners[key]) == 0 {
			delete(s.owners, key)
		}
	}
	return c.clone()
}

func (s *State) put(c *Concept) {
	s.concepts[c.ID] = c
	s.counts[c.Status]++
	for _, alias := range c.Aliases {
		s.aliases[alias] = c.ID
	}
	for _, key := range c.Keys() {
		s.owners[key] = append(slices.Clip(s.owners[key]), c.ID)
	}
}
