package glossary

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// filter returns the test of a query's entries, which is safe for concurrent use.
func (v *view) filter(ctx context.Context, q Query) (func(item) bool, error) {
	tests := []func(item) bool{q.admits}
	if q.Path != "" {
		within, err := v.under(q.Path)
		if err != nil {
			return nil, err
		}
		tests = append(tests, func(it item) bool { return slices.ContainsFunc(v.members(it), within) })
	}
	if q.Unused {
		unused, err := v.unused(ctx)
		if err != nil {
			return nil, err
		}
		tests = append(tests, func(it item) bool { return unused[it.concept] })
	}
	if text := strings.TrimSpace(q.Text); text != "" {
		tests = append(tests, v.search(text))
	}
	return func(it item) bool {
		return !slices.ContainsFunc(tests, func(test func(item) bool) bool { return !test(it) })
	}, nil
}

// admits applies the parts of a query that need no document.
func (q Query) admits(it item) bool {
	switch {
	case len(q.Status) > 0 && !slices.Contains(q.Status, it.status()),
		len(q.Status) == 0 && q.Scope != Decided && it.status() == entry.Rejected,
		q.Scope == Accepted && !it.kept(),
		q.Undefined && it.concept != nil && it.concept.Definition != "":
		return false
	}
	return !it.undecided() || float64(it.Confidence) >= q.MinConfidence
}

// search returns a test for the entries that have text in a form, the definition
// or a field, whatever its case, hyphens and number.
func (v *view) search(text string) func(item) bool {
	lower, key := strings.ToLower(text), strings.ToLower(decision.Key(text))
	has := func(text string) bool { return strings.Contains(strings.ToLower(text), lower) }
	// Folded, "news" must not find "renewal".
	words := " " + key + " "
	spaced := strings.Join(strings.FieldsFunc(lower, func(r rune) bool { return r == ' ' || english.IsHyphen(r) }), " ")
	hasKey := func(key string) bool {
		key = strings.ToLower(key)
		return spaced != "" && strings.Contains(key, spaced) || strings.Contains(key, words[1:len(words)-1]) && strings.Contains(" "+key+" ", words)
	}
	hasCandidate := func(c index.Candidate) bool { return hasKey(v.ranking.Key(c)) || has(v.ranking.Form(c)) }
	return func(it item) bool {
		c := it.concept
		if c == nil && v.ranking.Alone(it.head) {
			return hasCandidate(it.head)
		}
		return slices.ContainsFunc(v.forms(it), func(f form) bool { return has(f.Text) || hasKey(f.key) }) ||
			c != nil && (has(c.Definition) || slices.ContainsFunc(c.Fields, func(f entry.Field) bool { return has(f.Value) }))
	}
}

// under returns a test for the candidates of the documents at or under a path,
// which need not start with the name of its source.
func (v *view) under(typed string) (func(index.Candidate) bool, error) {
	wanted := strings.Trim(path.Clean(typed), "/") + "/"
	if whole := v.ranking.Whole(); whole != nil {
		for _, chosen := range []func(index.File) bool{
			func(file index.File) bool { return wanted == "./" || strings.HasPrefix(file.Path+"/", wanted) },
			func(file index.File) bool {
				_, relative, _ := strings.Cut(file.Path, "/")
				return strings.HasPrefix(relative+"/", wanted)
			},
		} {
			if slices.ContainsFunc(whole.Catalog.Files(), chosen) {
				return whole.Catalog.Within(chosen), nil
			}
		}
	}
	return nil, refusef(NotFound, "no document is at or under %q; give a path as 'bootstrapd show' prints them", typed)
}

// unused returns the concepts that no document uses. A term that is no candidate,
// such as a verb, has no count, and is looked for in the text.
func (v *view) unused(ctx context.Context) (map[*decision.Concept]bool, error) {
	unused := map[*decision.Concept]bool{}
	var keys []string
	var owners []*decision.Concept
	for _, it := range v.decided() {
		if unused[it.concept] = v.frequency(it) == 0; unused[it.concept] && len(v.members(it)) == 0 {
			for _, key := range it.concept.Keys() {
				if v.state.Owners(key) == 1 {
					keys, owners = append(keys, key), append(owners, it.concept)
				}
			}
		}
	}
	if len(keys) == 0 || v.ranking.Whole() == nil {
		return unused, nil
	}
	for use, err := range v.ranking.Whole().Catalog.Uses(ctx, keys, index.UseOptions{}) {
		if err != nil {
			return nil, err
		}
		unused[owners[use.Key]] = false
	}
	return unused, nil
}
