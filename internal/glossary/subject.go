package glossary

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// subject is an entry as a decision is about to leave it. It need not exist yet.
type subject struct {
	item
	exists bool
	id     string
	// forms has the term first.
	forms []form
	typed string
}

func (v *view) subjectOf(it item, typed string) subject {
	return subject{item: it, exists: true, id: v.id(it), forms: v.forms(it), typed: typed}
}

// newSubject returns an entry for a term that has none, and adds its ID to taken.
func (v *view) newSubject(term string, taken map[string]bool) subject {
	key := decision.Key(term)
	s := subject{id: v.newID(key, taken), forms: []form{{Variant: entry.Variant{Text: term, Kind: entry.Spelling}, key: key}}}
	taken[s.id] = true
	return s
}

func (s subject) term() string { return s.forms[0].Text }

// edit returns an edit that names the entry and changes nothing. It leaves out
// the forms that other decisions entered, so that undoing those takes them away.
func (s subject) edit() decision.Edit {
	logged := toLog(slices.DeleteFunc(slices.Clone(s.forms), func(f form) bool {
		return f.Text != s.term() && slices.ContainsFunc(s.forms, func(other form) bool {
			return other.Entered && other.Text != s.term() && (other.Text == f.Text || other.key == f.key && f.key != s.forms[0].key)
		})
	}))
	edit := decision.Edit{ID: s.id, Term: logged[0].Text, Forms: logged[1:]}
	if s.typed != edit.Term && s.typed != s.id {
		edit.Typed = s.typed
	}
	return edit
}

func (s subject) withStatus(status entry.Status) decision.Edit {
	edit := s.edit()
	edit.Status = status
	return edit
}

// kindOf returns how the forms with a key relate to the term.
func (s subject) kindOf(key string) entry.VariantKind {
	for _, f := range s.forms[1:] {
		if f.key == key && key != s.forms[0].key && f.Kind != entry.Spelling {
			return f.Kind
		}
	}
	return entry.Spelling
}

// has reports whether text is a spelling of one of the forms.
func (s subject) has(text string) bool {
	key := decision.Key(text)
	return slices.ContainsFunc(s.forms, func(f form) bool { return f.Text == text || f.key == key })
}

// named returns the subject with another term, to which the old one relates in reverse.
func (s subject) named(term string) subject {
	if term == s.term() {
		return s
	}
	key := decision.Key(term)
	kind := s.kindOf(key)
	switch {
	case kind == entry.Abbreviation:
		kind = entry.LongForm
	case kind == entry.LongForm:
		kind = entry.Abbreviation
	case !s.has(term):
		kind = entry.Synonym
	}
	forms := []form{{Variant: entry.Variant{Text: term, Kind: entry.Spelling}, key: key}}
	for i, f := range s.forms {
		if i == 0 {
			f.Kind = kind
		} else if f.key == key {
			f.Kind = entry.Spelling
		}
		if f.Text != term {
			forms = append(forms, f)
		}
	}
	s.forms = forms
	return s
}

// preferring returns the edit that makes term the preferred form. The old one
// stays a form, even if no document uses it.
func (s subject) preferring(term string) decision.Edit {
	renamed := s.named(term)
	edit := renamed.edit()
	edit.Prefer = true
	if term != s.term() {
		if old := renamed.forms[1]; old.key != edit.Key() || old.Frequency == 0 {
			edit.Entered = toLog([]form{old})
		}
	}
	return edit
}

// without parts the forms: those spelled like one of texts leave, the first of
// texts leading them. A spelling of the term itself goes to whichever is more like it.
func (s subject) without(texts []string) (rest subject, leaving []form) {
	rest = s
	rest.forms = s.forms[:1:1]
	leaving = []form{{Variant: entry.Variant{Text: texts[0], Kind: entry.Spelling}, key: decision.Key(texts[0])}}
	for _, f := range s.forms[1:] {
		leaves := slices.ContainsFunc(texts, func(text string) bool {
			return f.Text == text || f.key == decision.Key(text) &&
				(f.key != s.forms[0].key || decision.Likeness(text, f.Text) > decision.Likeness(s.term(), f.Text))
		})
		switch {
		case !leaves:
			rest.forms = append(rest.forms, f)
		case f.Text == texts[0]:
			leaving[0].shared = f.shared
		default:
			if f.key == leaving[0].key {
				f.Kind = entry.Spelling
			}
			leaving = append(leaving, f)
		}
	}
	return rest, leaving
}

// partID returns the ID for forms that leave an entry: the one that they had
// before a merge, or else a new one. It adds it to taken.
func (v *view) partID(from subject, leaving []form, taken map[string]bool) (id string) {
	defer func() { taken[id] = true }()
	taken[from.id] = true
	if from.concept != nil {
		for _, alias := range from.concept.Aliases {
			if !taken[alias] && slices.ContainsFunc(v.state.Marks(alias), func(mark decision.Mark) bool {
				return mark.Edit.ID == alias && slices.ContainsFunc(leaving, func(f form) bool { return f.key == mark.Edit.Key() })
			}) {
				return alias
			}
		}
	}
	return v.newID(leaving[0].key, taken)
}

// founding returns the edit that makes an entry of forms that have left another.
func founding(id string, leaving []form) decision.Edit {
	logged := toLog(leaving)
	return decision.Edit{ID: id, Term: logged[0].Text, Forms: logged[1:], Prefer: true, Detach: true}
}

func textsOf(forms []form) []string {
	texts := make([]string, len(forms))
	for i, f := range forms {
		texts[i] = f.Text
	}
	return texts
}
