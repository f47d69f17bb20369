package glossary

import (
	"context"
	"fmt"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

// Import applies the rows of a file as one decision.
func (k *Keeper) Import(ctx context.Context, rows []importer.Row, options ImportOptions) (ImportReport, error) {
	if err := cleanTexts(&options.File, &options.By, &options.Reason); err != nil {
		return ImportReport{}, err
	}
	var p *importPlan
	_, err := k.commit(ctx, func(v *view) (*decision.Decision, error) {
		p = &importPlan{view: v, ImportOptions: options, taken: map[string]bool{}, changes: map[*importer.Row]string{}}
		p.decision = &decision.Decision{Action: decision.Import, File: options.File, By: options.By, Reason: options.Reason}
		for _, group := range p.match(rows) {
			p.apply(group)
		}
		if err := p.problems.Err(); err != nil {
			return nil, refusef(Inapplicable, "%q: nothing was imported: %v", options.File, err)
		}
		if options.DryRun || len(p.decision.Edits) == 0 {
			return nil, nil
		}
		return p.decision, nil
	})
	if err != nil {
		return ImportReport{}, err
	}
	report := ImportReport{DryRun: options.DryRun, Rows: len(rows), Unchanged: len(rows) - len(p.changes), Changed: []RowChange{}, Notes: p.notes}
	if !options.DryRun && len(p.decision.Edits) > 0 {
		report.Decision = p.decision.Number
	}
	for i := range rows {
		if summary, ok := p.changes[&rows[i]]; ok {
			report.Changed = append(report.Changed, RowChange{Place: rows[i].Place, Term: rows[i].Term, Summary: summary})
		}
	}
	return report, nil
}

// importPlan is a file on its way to being a decision.
type importPlan struct {
	*view
	ImportOptions
	decision *decision.Decision
	// taken has the IDs of the file, and those that the plan has given out.
	taken    map[string]bool
	changes  map[*importer.Row]string
	notes    []string
	problems importer.Problems
}

func (p *importPlan) notef(row *importer.Row, format string, args ...any) {
	p.notes = append(p.notes, row.Place+": "+fmt.Sprintf(format, args...))
}

// apply adds the edits for the rows of one entry.
func (p *importPlan) apply(group rowGroup) {
	s, main := group.subject, group.main
	edit, useful := s.edit(), false
	if main != nil {
		if p.renames(s, main) {
			if other, ok := p.withForm(main.Term); ok && other.concept != nil && other != s.item {
				p.problems.Add(main.Place, fmt.Errorf("%q is the entry %s already; merge the two, or clear this row's id", main.Term, p.id(other)))
			}
			edit = s.preferring(main.Term)
		}
		if s.concept == nil || edit.Prefer {
			s = s.named(main.Term)
		}
		if s.concept == nil {
			s.id = p.idFor(s, main)
			edit = s.edit()
		}
	}
	var parts []decision.Edit
	for _, row := range group.apart {
		if row.Term == s.term() || main == nil && decision.Key(row.Term) == s.forms[0].key {
			s, edit.Prefer = s.named(row.UseInstead), true
		}
		var leaving []form
		s, leaving = s.without([]string{row.Term})
		leaving[0].shared = false
		id := row.ID
		if id == "" || id == s.id {
			id = p.partID(s, leaving, p.taken)
		}
		part := founding(id, leaving)
		p.fill(&part, nil, row)
		p.record(group.subject, row, &part)
		parts, useful = append(parts, part), true
		bare := s.edit()
		edit.Term, edit.Forms, edit.Disowned = bare.Term, bare.Forms, append(edit.Disowned, textsOf(leaving)...)
	}
	if main == nil && s.undecided() {
		edit.Status = entry.Accepted // It is the replacement of the one row.
	}
	if main != nil {
		p.fill(&edit, s.concept, main)
		// Only an entry that was split or renamed is undecided and has a revision.
		edit.Prefer = edit.Prefer || s.concept == nil && main.Status == entry.Undecided && exportedAt(main) > 0
		useful = p.record(group.subject, main, &edit) || useful
	}
	if useful {
		p.decision.Edits = append(append(p.decision.Edits, edit), parts...)
	}
}

// renames reports whether a row gives a decided entry another preferred form.
// Without the ID it may only be naming the entry by a variant.
func (p *importPlan) renames(s subject, row *importer.Row) bool {
	return s.concept != nil && row.ID == s.id && row.Term != s.term()
}

// idFor returns the row's ID for an entry on which nothing is decided, if it is free.
func (p *importPlan) idFor(s subject, row *importer.Row) string {
	if row.ID != "" && p.state.Concept(row.ID) == nil {
		return row.ID
	}
	if p.taken[s.id] && s.exists {
		s.id = p.newID(s.forms[0].key, p.taken)
	}
	p.taken[s.id] = true
	return s.id
}

// fill gives an edit what a row says and the concept, if there is one, does not.
func (p *importPlan) fill(edit *decision.Edit, c *decision.Concept, row *importer.Row) {
	if c == nil {
		c = &decision.Concept{Status: entry.Undecided}
	}
	status := row.Status
	if status == "" && c.Status == entry.Undecided {
		status = entry.Accepted
	}
	replaced := row.UseInstead != "" && row.UseInstead != c.UseInstead
	if link := p.replacement(c); link != nil && link.Term == row.UseInstead {
		replaced = false
	}
	if status != "" && status != c.Status || replaced {
		edit.Status, edit.UseInstead = status, row.UseInstead
	}
	if row.Definition != "" && row.Definition != c.Definition {
		edit.Definition = &row.Definition
	}
	for _, variant := range row.Variants {
		if held, ok := c.Form(variant.Text); variant.Text != edit.Term && (!ok || !held.Entered) {
			edit.Entered = append(edit.Entered, decision.Form{Text: variant.Text, Kind: variant.Kind})
		}
	}
	for _, field := range row.Fields {
		if !slices.Contains(c.Fields, field) {
			edit.Fields = append(edit.Fields, field)
		}
	}
	for _, id := range row.MergedIDs {
		if id != edit.ID && !slices.Contains(c.Aliases, id) {
			edit.Aliases = append(edit.Aliases, id)
		}
	}
}

// record notes what a row's edit changes, if anything, or that it would undo newer work.
func (p *importPlan) record(s subject, row *importer.Row, edit *decision.Edit) bool {
	summary := summarizeEdit(edit)
	if summary == "" {
		return false
	}
	var marks []decision.Mark
	if s.exists {
		marks = p.marks(s.item)
	}
	if len(marks) == 0 {
		edit.Revision = exportedAt(row)
		p.decision.Number = max(p.decision.Number, edit.Revision+1)
	} else if !p.Overwrite && p.isStale(row, edit, marks) {
		newest := p.eventsOn(marks[:1])[0]
		p.problems.Add(row.Place, fmt.Errorf("%q is older than decision %d%s on %s, which %s; mend the row, or give --overwrite",
			row.Term, newest.Number, byWhom(newest.By), newest.Time.Local().Format("2006-01-02"), newest.Summary))
	}
	p.changes[row] = summary
	return true
}

// isStale reports whether a row was written without the newest decision on its
// entry. A row with no revision was, if an earlier import said the same.
func (p *importPlan) isStale(row *importer.Row, edit *decision.Edit, marks []decision.Mark) bool {
	standing := slices.DeleteFunc(slices.Clone(marks), func(mark decision.Mark) bool {
		return mark.Action == decision.Undo || p.state.Undone(mark.Number)
	})
	if row.Revision != nil {
		return len(standing) > 0 && standing[0].Revision() > *row.Revision
	}
	return len(standing) > 0 && standing[0].Action != decision.Import && slices.ContainsFunc(standing, func(mark decision.Mark) bool {
		old := mark.Edit
		return mark.Action == decision.Import && (row.Status != "" && edit.Status != "" && old.Status == edit.Status && old.UseInstead == edit.UseInstead ||
			edit.Definition != nil && old.Definition != nil && *old.Definition == *edit.Definition)
	})
}

// exportedAt returns a row's revision, or 0 for none or one that no store could reach.
func exportedAt(row *importer.Row) uint64 {
	if row.Revision == nil || *row.Revision > 1<<40 {
		return 0
	}
	return *row.Revision
}
