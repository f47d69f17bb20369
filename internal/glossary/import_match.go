package glossary

import (
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

// rowGroup is the rows of a file that name one entry.
type rowGroup struct {
	subject
	// main speaks for the entry. It is nil if the only rows deprecate one of its
	// forms for another.
	main *importer.Row
	// apart say something else of one of its forms, which becomes an entry.
	apart []*importer.Row
}

// match finds the entry of each row that says anything, in the order of the file.
func (p *importPlan) match(rows []importer.Row) []rowGroup {
	for _, row := range rows {
		if row.ID != "" {
			p.taken[row.ID] = true
		}
	}
	var subjects []subject
	var rowsOf [][]*importer.Row
	places := map[item]int{}
	for i := range rows {
		row := &rows[i]
		it, found := p.entryOf(row)
		if p.passesOver(row, it, found) {
			continue
		}
		if at, met := places[it]; found && met {
			rowsOf[at] = append(rowsOf[at], row)
			continue
		}
		if rowsOf = append(rowsOf, []*importer.Row{row}); found {
			places[it], subjects = len(subjects), append(subjects, p.subjectOf(it, ""))
		} else {
			subjects = append(subjects, p.newSubject(row.Term, p.taken))
		}
	}
	groups := make([]rowGroup, len(subjects))
	for i, s := range subjects {
		groups[i] = p.arrange(s, rowsOf[i])
	}
	return groups
}

// entryOf goes by the row's ID if the store knows it, and else by its term.
func (p *importPlan) entryOf(row *importer.Row) (item, bool) {
	if it, ok := p.recorded(row.ID); ok {
		return it, true
	}
	return p.withForm(row.Term)
}

// passesOver reports whether a row is one of an export that its reviewer left alone.
func (p *importPlan) passesOver(row *importer.Row, it item, found bool) bool {
	if row.Status != entry.Undecided || !saysNoMore(row) || exportedAt(row) > 0 {
		return false
	}
	if !found || it.undecided() {
		return true
	}
	if row.Revision != nil && !p.Overwrite {
		p.notef(row, "%q was %s%s after the file was exported, and stays so", row.Term, it.status(), byWhom(it.concept.Verdict.By))
		return true
	}
	return false
}

// saysNoMore reports whether a row gives only a term and a status.
func saysNoMore(row *importer.Row) bool {
	return row.Definition == "" && row.UseInstead == "" && len(row.Variants)+len(row.Fields)+len(row.MergedIDs) == 0
}

// arrange chooses the row that speaks for an entry. The documents may link forms
// that the file keeps apart, such as "e-mail" and "email".
func (p *importPlan) arrange(s subject, rows []*importer.Row) rowGroup {
	group := rowGroup{subject: s}
	fitness := func(row *importer.Row) int {
		switch {
		case row.UseInstead != "" && row.UseInstead != row.Term && s.has(row.UseInstead) && s.has(row.Term) && !p.isOthersForm(s, row.UseInstead):
			return 0
		case row.ID == s.id:
			return 4
		case row.Term == s.term():
			return 3
		case decision.Key(row.Term) == s.forms[0].key:
			return 2
		}
		return 1
	}
	if best := slices.MaxFunc(rows, func(a, b *importer.Row) int { return fitness(a) - fitness(b) }); fitness(best) > 0 {
		group.main = best
	}
	for _, row := range rows {
		switch {
		case row == group.main:
		case group.main != nil && row.ID == "" && row.Status == group.main.Status && saysNoMore(row):
			p.notef(row, "%q is taken as a form of %q in %s", row.Term, group.main.Term, group.main.Place)
		default:
			group.apart = append(group.apart, row)
		}
	}
	return group
}

// isOthersForm reports whether a spelling of one of an entry's forms has been split from it.
func (p *importPlan) isOthersForm(s subject, text string) bool {
	owner := p.state.Owner(decision.Key(text), text)
	return owner != nil && owner != s.concept
}
