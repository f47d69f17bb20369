package glossary

import (
	"cmp"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// form is one way to write an entry.
type form struct {
	entry.Variant
	key string
	// shared is set if the entry lists the form, but its uses count for another.
	shared bool
}

// shown leaves out what the documents once had, and nobody entered.
func (f form) shown() bool { return f.Frequency > 0 || f.Entered || f.shared }

// forms returns every form of an entry: its term, then the most used first.
func (v *view) forms(it item) []form {
	var forms []form
	if it.concept != nil {
		for _, held := range it.concept.Forms {
			if held.Entered || !held.Shared {
				forms = append(forms, form{entry.Variant{Text: held.Text, Kind: held.Kind, Entered: held.Entered}, held.Key, held.Shared})
			}
		}
	}
	for _, member := range v.members(it) {
		forms = v.addSpellings(forms, it, member)
	}
	for _, member := range v.members(it) {
		for _, short := range v.ranking.Abbreviations(member) {
			key := v.ranking.Key(short)
			if !slices.ContainsFunc(forms, func(f form) bool { return f.key == key }) && v.mayShare(it, short) {
				forms = append(forms, form{entry.Variant{Text: v.ranking.Form(short), Kind: entry.Abbreviation}, key, true})
			}
		}
	}
	if len(forms) > 1 {
		term := v.term(it)
		i := slices.IndexFunc(forms, func(f form) bool { return f.Text == term })
		forms[0], forms[i] = forms[i], forms[0]
		slices.SortFunc(forms[1:], func(a, b form) int { return cmp.Or(b.Frequency-a.Frequency, cmp.Compare(a.Text, b.Text)) })
	}
	return forms
}

// addSpellings counts the ways in which the documents write one of an entry's
// candidates. One of them says how the candidate relates to the term.
func (v *view) addSpellings(forms []form, it item, c index.Candidate) []form {
	key, kind := v.ranking.Key(c), v.relation(it, c)
	if slices.ContainsFunc(forms, func(f form) bool { return f.key == key && f.Kind != entry.Spelling }) {
		kind = entry.Spelling
	}
	for _, written := range v.ranking.Forms(c) {
		if v.state.Owners(key) > 1 && v.state.Owner(key, written.Text) != it.concept {
			continue
		}
		i := slices.IndexFunc(forms, func(f form) bool { return f.Text == written.Text })
		if i < 0 {
			i, forms = len(forms), append(forms, form{Variant: entry.Variant{Text: written.Text, Kind: entry.Spelling}, key: key})
		}
		if kind != entry.Spelling && !forms[i].Entered {
			forms[i].Kind = kind
		}
		forms[i].Frequency += written.Frequency
		forms[i].shared, kind = false, entry.Spelling
	}
	return forms
}

// relation returns what the documents show a candidate to be to an entry's term.
func (v *view) relation(it item, c index.Candidate) entry.VariantKind {
	if v.ranking.Alone(c) {
		return entry.Spelling
	}
	if it.concept == nil {
		return v.ranking.Relation(c, v.leader(it))
	}
	if term, ok := v.ranking.Find(it.concept.Key); ok && v.ranking.Root(term) == v.ranking.Root(c) {
		return v.ranking.Relation(c, term)
	}
	if v.ranking.IsShort(c) {
		return entry.Abbreviation
	}
	return entry.Spelling
}

// mayShare reports whether an entry lists an abbreviation of its own that counts
// for another. It does not once people have ruled the abbreviation out or split it off.
func (v *view) mayShare(it item, short index.Candidate) bool {
	key, owner := v.ranking.Key(short), v.claims().owner[short]
	if it.concept != nil && slices.Contains(it.concept.Disowned, key) {
		return false
	}
	return owner == nil || owner.Key != key && owner.Status != entry.Rejected && owner.Status != entry.Deprecated
}

// ownTexts returns the forms whose uses count for an entry.
func ownTexts(forms []form) (texts []string) {
	for _, f := range forms {
		if !f.shared {
			texts = append(texts, f.Text)
		}
	}
	return texts
}

// toLog returns the forms as a decision names them. One whose key depended on
// where it stood, as in a heading in capitals, is given by that key.
func toLog(forms []form) (logged []decision.Form) {
	for _, f := range forms {
		if decision.Key(f.Text) != f.key {
			f.Text = f.key
		}
		if !f.shared && !slices.ContainsFunc(logged, func(other decision.Form) bool { return other.Text == f.Text }) {
			logged = append(logged, decision.Form{Text: f.Text, Kind: f.Kind})
		}
	}
	return logged
}
