package glossary

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// hierarchy relates some entries by their heads: "turbine" is broader than "wind
// turbine", and that than "offshore wind turbine".
type hierarchy struct {
	// Both are by key. narrower also has the keys between two entries.
	entries  map[string]entry.Link
	narrower map[string][]entry.Link
}

// newHierarchy relates those of the entries that are fit to use.
func (v *view) newHierarchy(items []item) *hierarchy {
	h := &hierarchy{entries: make(map[string]entry.Link, len(items)), narrower: map[string][]entry.Link{}}
	var keys []string
	for _, it := range items {
		key := v.fullKey(it)
		if _, taken := h.entries[key]; !taken && it.status() != entry.Rejected && it.status() != entry.Deprecated {
			h.entries[key], keys = v.link(it), append(keys, key)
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
	if own, listed := h.entries[key]; listed && own.ID != id {
		return nil, nil
	}
	for shorter := range english.Broader(key) {
		if link, ok := h.entries[shorter]; ok && link.ID != id {
			return []entry.Link{link}, slices.Clip(h.narrower[key])
		}
	}
	return nil, slices.Clip(h.narrower[key])
}

// fullKey returns the key of an entry's term or, if that is abbreviated, of its long form.
func (v *view) fullKey(it item) string {
	if it.concept != nil || !v.ranking.Alone(it.head) {
		for _, f := range v.forms(it) {
			if f.Kind == entry.LongForm {
				return f.key
			}
		}
	}
	return v.key(it)
}
