package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

// role is what a column holds: one of package sheet's columns, or a field. The
// zero value is a column to pass over.
type role struct {
	column, field string
}

// ignore is the right side of a --map that leaves a column out.
const ignore = "ignore"

// roleOf returns what a header means by itself, and whether that is more than
// a field that happens to have this name.
func roleOf(header string) (r role, known bool) {
	name := strings.ToLower(cleanLine(header))
	if field, ok := strings.CutPrefix(name, sheet.FieldPrefix); ok {
		return role{field: strings.TrimSpace(field)}, true
	}
	if column, ok := sheet.Column(name); ok {
		return role{column: column}, true
	}
	if column, tag, ok := sheet.Translation(name); ok {
		return role{field: sheet.TranslationField(column, tag)}, true
	}
	return role{field: name}, false
}

// mapping is one --map: the header of a column, and what it holds.
type mapping struct {
	header string
	role   role
}

type mappings []mapping

func parseMap(pairs []string) (mappings, error) {
	var all mappings
	for _, pair := range pairs {
		header, target, _ := strings.Cut(pair, "=")
		header, target = cleanLine(header), cleanLine(target)
		if header == "" || target == "" {
			return nil, fmt.Errorf("--map %q is not HEADER=COLUMN, such as Headword=term", pair)
		}
		headerRole, headerKnown := roleOf(header)
		targetRole, targetKnown := roleOf(target)
		switch {
		case strings.EqualFold(target, ignore):
			all = append(all, mapping{header, role{}})
		case headerKnown && !targetKnown: // term=Headword can mean only one thing
			all = append(all, mapping{target, headerRole})
		default:
			all = append(all, mapping{header, targetRole})
		}
	}
	return all, nil
}

func (m mappings) find(header string) (role, bool) {
	header = cleanLine(header)
	for _, mapping := range m {
		if strings.EqualFold(mapping.header, header) {
			return mapping.role, true
		}
	}
	return role{}, false
}

// roleOf lets a mapped column take the place of one that has the usual header.
func (m mappings) roleOf(header string) (r role, known bool) {
	if mapped, ok := m.find(header); ok {
		return mapped, true
	}
	r, known = roleOf(header)
	if r.column != "" && !r.isList() && slices.ContainsFunc(m, func(mapping mapping) bool { return mapping.role == r }) {
		return role{field: r.column}, false
	}
	return r, known
}

// isList reports whether several columns may have the role.
func (r role) isList() bool {
	return r.column == sheet.Variants || r.column == sheet.Abbreviations
}

// checkPresent reports a mapping of a header that the file lacks.
func (m mappings) checkPresent(headers []string) error {
	for _, mapping := range m {
		if !slices.ContainsFunc(headers, func(header string) bool { return strings.EqualFold(cleanLine(header), mapping.header) }) {
			return fmt.Errorf("--map names the column %q, but the file has %s", mapping.header, quoteAll(headers))
		}
	}
	return nil
}

const (
	// headerWithin is how many filled rows may come before a header.
	headerWithin = 30
	// loneHeaderWithin is the same for a header of one cell, which further down
	// is more likely the word "term" in a list.
	loneHeaderWithin = 3
)

// findHeader returns the index of the record that names a term column and the
// most other columns, and a score for comparing readings: 0 if there is none. A
// title such as "Terms" thus loses to the header below it.
func (m mappings) findHeader(records []record) (index, score int) {
	for i, record := range records[:min(len(records), headerWithin+1)] {
		var hasTerm bool
		var points int
		for _, cell := range record.cells {
			r, known := m.roleOf(cell)
			hasTerm = hasTerm || r.column == sheet.Term
			if known {
				points += maxColumns
			}
		}
		filled := record.filled()
		if points += filled; hasTerm && points > score && (filled > 1 || i <= loneHeaderWithin) {
			index, score = i, points
		}
	}
	return index, score
}

func quoteAll(cells []string) string {
	const most = 12
	var quoted []string
	for _, cell := range cells {
		if cell = cleanLine(cell); cell != "" && len(quoted) < most {
			quoted = append(quoted, fmt.Sprintf("%.40q", cell))
		}
	}
	return strings.Join(quoted, ", ")
}
