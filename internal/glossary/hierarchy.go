package glossary

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// hierarchy relates some entries by their heads: "turbine" is broader than "wind
// turbine", and that than "offshore wind turbine".
type hierarchy struct {
	view *view
	// Both are by key. narrower also has the keys between two entries.
	entries  map[string]item
	narrower map[string][]item
}

// newHierarchy relates those of the entries that are fit to use.
func (v *view) newHierarchy(items []item) *hierarchy {
	h := &hierarchy{view: v, entries: make(map[string]item, len(items)), narrower: map[string][]item{}}
	var keys []string
	for _, it := range items {
		key := v.fullKey(it)
		if _, taken := h.entries[key]; !taken && it.status() != entry.Rejected && it.status() != entry.Deprecated {
			h.entries[key], keys = it, append(keys, key)
		}
	}
	for _, key := range keys {
		for broader := range english.Broader(key) {
			h.narrower[broader] = append(h.narrower[broader], h.entries[key])
			if _, nearest := h.entries[broader]; nearest {
				break
			}
		}
	}
	return h
}

// around returns the nearest broader entry, and those to which this is the nearest, best first.
func (h *hierarchy) around(key, id string) (broader, narrower []entry.Link) {
	if own, listed := h.entries[key]; listed && h.view.id(own) != id {
		return nil, nil
	}
	for _, it := range h.narrower[key] {
		narrower = append(narrower, h.view.link(it))
	}
	for shorter := range english.Broader(key) {
		if it, ok := h.entries[shorter]; ok && h.view.id(it) != id {
			return []entry.Link{h.view.link(it)}, narrower
		}
	}
	return nil, narrower
}

// fullKey returns the key of an entry's term or, if that is abbreviated, of its long form.
func (v *view) fullKey(it item) string {
	if v.mayBeAbbreviated(it) {
		for _, f := range v.forms(it) {
			if f.Kind == entry.LongForm {
				return f.key
			}
		}
	}
	return v.key(it)
}

// mayBeAbbreviated spares most entries the listing of their forms.
func (v *view) mayBeAbbreviated(it item) bool {
	return slices.ContainsFunc(v.members(it), v.ranking.IsShort) ||
		it.concept != nil && slices.ContainsFunc(it.concept.Forms, func(f decision.Held) bool { return f.Kind == entry.LongForm })
}
