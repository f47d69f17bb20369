package importer

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/english"
)

// mostProblems is how many faults one message lists.
const mostProblems = 20

// Problems gathers the faults of a file, so that one pass of editing mends them.
type Problems struct {
	listed []string
	count  int
}

// Add records a fault at a place such as "row 7".
func (p *Problems) Add(place string, err error) {
	if p.count++; p.count <= mostProblems {
		p.listed = append(p.listed, place+": "+err.Error())
	}
}

// Err lists the faults, or is nil if there are none.
func (p *Problems) Err() error {
	switch {
	case p.count == 0:
		return nil
	case p.count == 1:
		return errors.New(p.listed[0])
	case p.count > mostProblems:
		return fmt.Errorf("%d problems, of which the first are:\n  %s", p.count, strings.Join(p.listed, "\n  "))
	}
	return fmt.Errorf("%d problems:\n  %s", p.count, strings.Join(p.listed, "\n  "))
}

// checkDistinct reports two rows for one entry. Rows with different IDs are
// different entries however alike their terms, as after a split.
func checkDistinct(rows []Row) error {
	var found Problems
	byID, byKey := map[string]*Row{}, map[string]*Row{}
	for i := range rows {
		row := &rows[i]
		key := cmp.Or(english.Key(row.Term), row.Term)
		if first := byID[row.ID]; first != nil && row.ID != "" {
			found.Add(row.Place, fmt.Errorf("%q has the same id as %q in %s; clear the id of the new one", row.Term, first.Term, first.Place))
		} else if first := byKey[key]; first != nil && (first.ID == "" || row.ID == "") {
			found.Add(row.Place, fmt.Errorf("%q is the same term as %q in %s; keep one of the two", row.Term, first.Term, first.Place))
		} else {
			byID[row.ID], byKey[key] = row, row
		}
	}
	return found.Err()
}
