package glossary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

func cleanTerm(typed string) (string, error) {
	term, err := importer.CleanTerm(typed)
	if err != nil {
		return "", refusef(Malformed, "%v", err)
	}
	return term, nil
}

// find returns the entry that has a form or an ID.
func (v *view) find(text string) (item, bool) {
	if it, ok := v.recorded(text); ok {
		return it, true
	}
	if it, ok := v.withForm(text); ok {
		return it, true
	}
	return v.withID(text)
}

// withForm returns the entry that has a form, in any spelling.
func (v *view) withForm(text string) (item, bool) {
	if it, ok := v.withKey(decision.Key(text), text); ok || !english.InCapitals(text) {
		return it, ok
	}
	// In a heading, capitals were counted as ordinary words.
	c, ok := v.ranking.Find(decision.Key(strings.ToLower(text)))
	if ok && slices.ContainsFunc(v.ranking.Forms(c), func(form index.Form) bool { return form.Text == text }) {
		return v.itemOf(c), true
	}
	return item{}, false
}

func (v *view) withKey(key, text string) (item, bool) {
	if concept := v.state.Owner(key, text); concept != nil {
		return v.placed(item{concept: concept}), true
	}
	if c, ok := v.ranking.Find(key); ok {
		return v.itemOf(c), true
	}
	return item{}, false
}

// lookUp is find for a reader, who may not have typed an abbreviation's capitals.
func (v *view) lookUp(typed string) (item, error) {
	text, err := cleanTerm(typed)
	if err != nil {
		return item{}, err
	}
	for _, spelling := range []string{text, strings.ToUpper(text), strings.ToLower(text)} {
		if it, ok := v.find(spelling); ok {
			return it, nil
		}
	}
	return item{}, v.notFound(text)
}

func (v *view) notFound(text string) *Refusal {
	refusal := refusef(NotFound, "there is no entry %q", text)
	refusal.Suggestions = v.suggest(text)
	refusal.Message += didYouMean(refusal.Suggestions)
	return refusal
}

func didYouMean(suggestions []entry.Link) string {
	if len(suggestions) == 0 {
		return ""
	}
	terms := make([]string, len(suggestions))
	for i, link := range suggestions {
		terms[i] = fmt.Sprintf("%q", link.Term)
	}
	return "; did you mean " + strings.Join(terms, " or ") + "?"
}

// Suggestions come from every concept and so many of the best candidates.
const (
	suggestedFrom   = 20_000
	mostSuggestions = 3
)

// suggest returns the entries whose keys are a few slips away from that of text,
// and then those that hold it.
func (v *view) suggest(text string) []entry.Link {
	wanted := strings.ToLower(decision.Key(text))
	slips := min(3, (len(wanted)+3)/4)
	type match struct {
		item
		distance int
	}
	var matches []match
	consider := func(key string, owner func() item) {
		key = strings.ToLower(key)
		distance := slips + 1
		if len(key) <= len(wanted)+slips && len(wanted) <= len(key)+slips {
			distance = min(distance, levenshtein.ComputeDistance(key, wanted))
		}
		if distance <= slips || len(wanted) > 2 && strings.Contains(" "+key, " "+wanted) {
			matches = append(matches, match{owner(), distance})
		}
	}
	for _, it := range v.decided() {
		for _, key := range it.concept.Keys() {
			consider(key, func() item { return it })
		}
	}
	for _, scored := range v.ranking.Scored[:min(len(v.ranking.Scored), suggestedFrom)] {
		consider(v.ranking.Key(scored.Candidate), func() item { return v.itemOf(scored.Candidate) })
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.distance, b.distance) })
	var links []entry.Link
	for i := 0; i < len(matches) && len(links) < mostSuggestions; i++ {
		link := v.link(matches[i].item)
		if !slices.ContainsFunc(links, func(other entry.Link) bool { return other.Term == link.Term }) {
			links = append(links, link)
		}
	}
	return links
}
