package glossary

import (
	"cmp"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// Each action returns its edits, or none if all is already as asked.

func (p *plan) setStatus(status entry.Status) (edits []decision.Edit) {
	for _, s := range p.subjects {
		if s.status() != status {
			edits = append(edits, s.withStatus(status))
		}
	}
	return edits
}

// define also accepts an undecided entry, or the work would vanish with its confidence.
func (p *plan) define() []decision.Edit {
	s := p.subjects[0]
	if s.concept == nil && p.Definition == "" || s.concept != nil && s.concept.Definition == p.Definition {
		return nil
	}
	edit := s.edit()
	edit.Definition = new(p.Definition) // A pointer into the plan would keep its ranking alive.
	switch {
	case p.Definition == "":
	case s.undecided():
		edit.Status = entry.Accepted
	case s.status() == entry.Rejected:
		p.notef("%q stays rejected", s.term())
	}
	return []decision.Edit{edit}
}

// deprecate also accepts the replacement. If that is a form of the same entry,
// as "email" is of "e-mail", the deprecated spelling is split off.
func (p *plan) deprecate() (edits []decision.Edit, err error) {
	var replacement subject
	if p.UseInstead != "" {
		if replacement, err = p.findReplacement(); err != nil {
			return nil, err
		}
	}
	useInstead := p.UseInstead
	if replacement.exists && !replacement.has(useInstead) {
		useInstead = replacement.term() // It was given by its ID.
	}
	kept := false
	for _, s := range p.subjects {
		edit := s.edit()
		switch {
		case useInstead == "":
		case s.id == replacement.id || !s.exists && s.has(useInstead):
			parts, err := p.partSpellings(s, useInstead)
			if err != nil {
				return nil, err
			}
			edits, edit, kept = append(edits, parts[0]), parts[1], true
		}
		if edit.ID != s.id || s.status() != entry.Deprecated || s.concept.UseInstead != useInstead {
			edit.Status, edit.UseInstead = entry.Deprecated, useInstead
			edits = append(edits, edit)
		}
	}
	if len(edits) > 0 && useInstead != "" && !kept && replacement.status() != entry.Accepted {
		if replacement.concept == nil {
			replacement = replacement.named(useInstead)
		}
		edits = append(edits, replacement.withStatus(entry.Accepted))
	}
	return edits, nil
}

func (p *plan) findReplacement() (subject, error) {
	replacement, err := p.subjectFor(p.UseInstead, true)
	if err != nil || replacement.concept == nil || slices.ContainsFunc(p.subjects, func(s subject) bool { return s.id == replacement.id }) {
		return replacement, err
	}
	switch further := p.replacement(replacement.concept); {
	case replacement.status() == entry.Rejected:
		return replacement, refusef(Inapplicable, "%q is rejected: accept it first, or name another replacement", replacement.term())
	case further == nil:
	case !slices.ContainsFunc(p.subjects, func(s subject) bool { return s.id == further.ID }): // Else the two change places.
		return replacement, refusef(Inapplicable, "%q is deprecated too: name %q, which replaces it", replacement.term(), further.Term)
	}
	return replacement, nil
}

// partSpellings returns the edits that leave an entry accepted under the form to
// use, and that make another of the form by which it was named.
func (p *plan) partSpellings(s subject, useInstead string) ([2]decision.Edit, error) {
	old := cmp.Or(s.typed, s.term())
	if !s.has(old) {
		old = s.term()
	}
	if old == useInstead {
		return [2]decision.Edit{}, refusef(Inapplicable, "%q cannot replace itself", old)
	}
	rest, leaving := s.named(useInstead).without([]string{old})
	stays := rest.withStatus(entry.Accepted)
	stays.Prefer, stays.Disowned = true, textsOf(leaving)
	leaving[0].shared = false
	return [2]decision.Edit{stays, founding(p.partID(s, leaving, p.taken), leaving)}, nil
}

func (p *plan) prefer() ([]decision.Edit, error) {
	s := p.subjects[0]
	term := s.typed
	if len(p.Forms) > 0 {
		term = p.Forms[0]
	} else if !s.has(term) {
		return nil, refusef(Malformed, "prefer needs a form")
	}
	if other, ok := p.withForm(term); ok && other != s.item {
		return nil, refusef(Inapplicable, "%q belongs to the entry %q: merge the two first", term, p.term(other))
	}
	if s.concept != nil && s.term() == term {
		return nil, nil
	}
	return []decision.Edit{s.preferring(term)}, nil
}

// merge's last edit is the merged entry's.
func (p *plan) merge() (edits []decision.Edit, err error) {
	first := p.subjects[0]
	if len(p.subjects) == 1 {
		p.notef("they are one entry already, %q", first.term())
		return nil, nil
	}
	merged := first.edit()
	for _, s := range p.subjects[1:] {
		switch {
		case s.undecided(), s.status() == first.status():
		case first.undecided() && s.status() == entry.Accepted:
			merged.Status = entry.Accepted
		default:
			return nil, refusef(Inapplicable, "%q is %s and %q is %s: reset one of them first", first.term(), first.status(), s.term(), s.status())
		}
		edits, merged.Aliases = append(edits, s.edit()), append(merged.Aliases, s.id)
		entered := map[string]bool{}
		for _, f := range s.forms {
			if f.shared || entered[f.key] {
				continue
			}
			if entered[f.key] = true; f.Text == s.term() && s.fullForm() != "" {
				f.Kind = entry.Abbreviation
			} else if f.Kind != entry.Abbreviation {
				f.Kind = entry.Synonym
			}
			merged.Entered = append(merged.Entered, toLog([]form{f})...)
		}
	}
	return append(edits, merged), nil
}

// fullForm returns what the term stands for, if it is an abbreviation.
func (s subject) fullForm() string {
	if i := slices.IndexFunc(s.forms, func(f form) bool { return f.Kind == entry.LongForm }); i >= 0 {
		return s.forms[i].Text
	}
	return ""
}

// split's first edit is that of the part with the preferred form.
func (p *plan) split() ([]decision.Edit, error) {
	s, texts := p.subjects[0], p.Forms
	if len(texts) == 0 {
		texts = []string{s.typed}
	}
	for _, text := range texts {
		if !s.has(text) {
			return nil, refusef(Inapplicable, "%q is no form of %q, whose forms are %s", text, s.term(), quoted(textsOf(s.forms)))
		}
	}
	if slices.Contains(texts, s.term()) {
		// The preferred form keeps the ID, so it is the others that leave.
		named := texts
		texts = nil
		for _, f := range s.forms {
			if !slices.ContainsFunc(named, func(text string) bool { return decision.Key(text) == f.key }) {
				texts = append(texts, f.Text)
			}
		}
		if len(texts) == 0 {
			return nil, refusef(Inapplicable, "name the forms to split from %q, whose forms are %s", s.term(), quoted(textsOf(s.forms)))
		}
	}
	rest, leaving := s.without(texts)
	stays := rest.edit()
	stays.Disowned = textsOf(leaving)
	// A shared abbreviation has an entry already.
	if leaving = slices.DeleteFunc(leaving, func(f form) bool { return f.shared }); len(leaving) == 0 {
		return []decision.Edit{stays}, nil
	}
	return []decision.Edit{stays, founding(p.partID(s, leaving, p.taken), leaving)}, nil
}

// undo returns the number of the decision to take back, or 0.
func (p *plan) undo() (uint64, error) {
	standing := func(d *decision.Decision) bool { return d.Action != decision.Undo && !p.state.Undone(d.Number) }
	if p.Number > 0 {
		switch d, ok := p.state.Decision(p.Number); {
		case !ok:
			return 0, refusef(NotFound, "there is no decision %d", p.Number)
		case d.Action == decision.Undo:
			return 0, refusef(Inapplicable, "decision %d is an undo: make the decision again instead", p.Number)
		case !standing(d):
			return 0, nil
		}
		return p.Number, nil
	}
	if len(p.subjects) > 0 {
		for _, mark := range p.marks(p.subjects[0].item) {
			if standing(mark.Decision) {
				return mark.Number, nil
			}
		}
		return 0, refusef(NotFound, "there is no decision on %q to undo", p.subjects[0].term())
	}
	for _, d := range slices.Backward(p.state.Log()) {
		if standing(d) && d.By == p.By {
			return d.Number, nil
		}
	}
	return 0, refusef(NotFound, "there is no decision%s to undo; name a term or a decision's number to undo another person's", byWhom(p.By))
}
