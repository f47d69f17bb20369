package glossary

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

// Decide logs a decision, and returns once it is on the disk.
func (k *Keeper) Decide(ctx context.Context, request Request) (Receipt, error) {
	request, err := request.cleaned()
	if err != nil {
		return Receipt{}, err
	}
	var p *plan
	after, err := k.commit(ctx, func(v *view) (*decision.Decision, error) {
		p = &plan{view: v, Request: request, taken: map[string]bool{}}
		return p.draw()
	})
	if err != nil {
		return Receipt{}, err
	}
	return p.receipt(after), nil
}

// arities says how many targets an action takes. No most means any number.
var arities = map[decision.Action]struct{ least, most int }{
	decision.Accept: {1, 0}, decision.Reject: {1, 0}, decision.Reset: {1, 0}, decision.Deprecate: {1, 0},
	decision.Define: {1, 1}, decision.Prefer: {1, 1}, decision.Split: {1, 1}, decision.Merge: {2, 0}, decision.Undo: {0, 1},
}

// cleaned returns the request with its text as a file would give it.
func (r Request) cleaned() (_ Request, err error) {
	arity, known := arities[r.Action]
	switch {
	case !known:
		return r, refusef(Malformed, "%q is not an action that can be asked for", r.Action)
	case len(r.Targets) < arity.least:
		return r, refusef(Malformed, "%s needs at least %s", r.Action, countEntries(arity.least))
	case arity.most > 0 && len(r.Targets) > arity.most:
		return r, refusef(Malformed, "%s takes one entry, not %d", r.Action, len(r.Targets))
	case r.Action == decision.Prefer && len(r.Forms) > 1:
		return r, refusef(Malformed, "prefer takes one form, not %d", len(r.Forms))
	}
	r.Targets, r.Forms = slices.Clone(r.Targets), slices.Clone(r.Forms)
	var terms []*string
	for i := range r.Targets {
		terms = append(terms, &r.Targets[i].Term)
	}
	for i := range r.Forms {
		terms = append(terms, &r.Forms[i])
	}
	if r.UseInstead != "" {
		terms = append(terms, &r.UseInstead)
	}
	for _, term := range terms {
		if *term, err = cleanTerm(*term); err != nil {
			return r, err
		}
	}
	return r, cleanTexts(&r.Definition, &r.Reason, &r.By)
}

func cleanTexts(texts ...*string) (err error) {
	for _, text := range texts {
		if *text, err = importer.CleanText(*text); err != nil {
			return refusef(Malformed, "%v", err)
		}
	}
	return nil
}

// plan is a request on its way to being a decision.
type plan struct {
	*view
	Request
	subjects []subject
	// taken has the IDs that the plan has given out.
	taken map[string]bool
	notes []string
	// decision is nil if there is nothing to do.
	decision *decision.Decision
}

func (p *plan) notef(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}

func (p *plan) draw() (*decision.Decision, error) {
	if err := p.findSubjects(); err != nil {
		return nil, err
	}
	d := &decision.Decision{Action: p.Action, By: p.By, Reason: p.Reason}
	var err error
	switch p.Action {
	case decision.Accept:
		d.Edits = p.setStatus(entry.Accepted)
	case decision.Reject:
		d.Edits = p.setStatus(entry.Rejected)
	case decision.Reset:
		d.Edits = p.setStatus(entry.Undecided)
	case decision.Define:
		d.Edits = p.define()
	case decision.Deprecate:
		d.Edits, err = p.deprecate()
	case decision.Prefer:
		d.Edits, err = p.prefer()
	case decision.Merge:
		d.Edits, err = p.merge()
	case decision.Split:
		d.Edits, err = p.split()
	case decision.Undo:
		d.Undoes, err = p.undo()
	}
	if err == nil && (len(d.Edits) > 0 || d.Undoes > 0) {
		p.decision = d
	}
	return p.decision, err
}

// findSubjects finds each target's entry, once, and refuses if one has been
// decided on since the person saw it.
func (p *plan) findSubjects() error {
	var conflicts []Conflict
	seen := map[string]bool{}
	for _, target := range p.Targets {
		s, err := p.subjectFor(target.Term, target.Revision == nil && p.mayCreate())
		if err != nil {
			return err
		}
		if seen[s.id] || !s.exists && seen[s.forms[0].key] {
			continue
		}
		if seen[s.id] = true; !s.exists {
			seen[s.forms[0].key] = true
		}
		p.subjects = append(p.subjects, s)
		if target.Revision == nil {
			continue
		}
		newer := slices.DeleteFunc(p.marks(s.item), func(mark decision.Mark) bool { return mark.Revision() <= *target.Revision })
		if len(newer) > 0 {
			conflicts = append(conflicts, Conflict{Current: p.sketch(s.item), Newer: p.eventsOn(newer), Refused: fmt.Sprintf("%s %q", p.Action, s.term())})
		}
	}
	if len(conflicts) == 0 {
		return nil
	}
	newest := conflicts[0].Newer[0]
	refusal := refusef(Stale, "nothing was changed, since there is a newer decision%s: %s", byWhom(newest.By), newest.Summary)
	refusal.Conflicts = conflicts
	return refusal
}

// mayCreate reports whether the action makes sense for a term that has no entry.
func (p *plan) mayCreate() bool {
	return slices.Contains([]decision.Action{decision.Accept, decision.Reject, decision.Deprecate, decision.Merge}, p.Action) ||
		p.Action == decision.Define && p.Definition != ""
}

func (p *plan) subjectFor(text string, mayCreate bool) (subject, error) {
	if it, ok := p.find(text); ok {
		return p.subjectOf(it, text), nil
	}
	// "tokenization" has the shape of an ID too, but no digit.
	if !mayCreate || ownID.MatchString(text) && strings.ContainsAny(text, "234567") {
		return subject{}, p.notFound(text)
	}
	if p.basis != "" {
		p.notef("%q is new: it is no candidate of the documents%s", text, didYouMean(p.suggest(text)))
	}
	return p.newSubject(text, p.taken), nil
}

// mostUndone is how many entries the receipt of an undo lists.
const mostUndone = 1000

func (p *plan) receipt(after *view) Receipt {
	receipt := Receipt{Entries: []entry.Entry{}, Notes: p.notes}
	var ids []string
	for _, s := range p.subjects {
		ids = append(ids, s.id)
	}
	if d := p.decision; d != nil {
		receipt.Decision = new(after.event(d))
		edits := d.Edits
		if taken, ok := after.state.Decision(d.Undoes); ok {
			receipt.Undone, edits = new(after.event(taken)), taken.Edits[:min(len(taken.Edits), mostUndone)]
		}
		for _, edit := range edits {
			ids = append(ids, edit.ID)
		}
	}
	listed := map[item]bool{}
	for _, id := range ids {
		it, ok := after.recorded(id)
		if i := slices.IndexFunc(p.subjects, func(s subject) bool { return !ok && s.id == id && s.exists }); i >= 0 {
			it, ok = after.withForm(p.subjects[i].term())
		}
		if ok && !listed[it] {
			listed[it], receipt.Entries = true, append(receipt.Entries, after.sketch(it))
		}
	}
	return receipt
}
