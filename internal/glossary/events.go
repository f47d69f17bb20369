package glossary

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// Decisions returns the log from offset on, limit decisions unless that is 0.
func (k *Keeper) Decisions(offset, limit int) EventPage {
	v := k.current.Load()
	log := v.state.Log()
	page := EventPage{Decisions: []Event{}, Total: len(log), Offset: offset}
	for i := len(log) - 1 - offset; i >= 0 && (limit == 0 || len(page.Decisions) < limit); i-- {
		page.Decisions = append(page.Decisions, v.event(log[i]))
	}
	return page
}

func (v *view) event(d *decision.Decision) Event {
	e := Event{Number: d.Number, Time: d.Time, By: d.By, Reason: d.Reason, Action: d.Action, Undone: v.state.Undone(d.Number)}
	if taken, ok := v.state.Decision(d.Undoes); ok {
		e.Summary, e.Entries = fmt.Sprintf("undid decision %d, which %s", taken.Number, summarize(taken)), len(taken.Edits)
	} else {
		e.Summary, e.Entries = summarize(d), len(d.Edits)
	}
	return e
}

// eventsOn returns the decisions on one entry, saying of an import what it did to that entry.
func (v *view) eventsOn(marks []decision.Mark) []Event {
	events := make([]Event, len(marks))
	for i, mark := range marks {
		events[i] = v.event(mark.Decision)
		if mark.Action == decision.Import {
			events[i].Summary = fmt.Sprintf("imported from %s: %s", mark.File, summarizeEdit(mark.Edit))
		}
	}
	return events
}

// summarize says what a decision other than an undo did. It counts on the order
// in which that action's edits are planned.
func summarize(d *decision.Decision) string {
	first, last := d.Edits[0], d.Edits[len(d.Edits)-1]
	switch d.Action {
	case decision.Import:
		return fmt.Sprintf("imported %s from %s", countEntries(len(d.Edits)), d.File)
	case decision.Define:
		if *first.Definition == "" {
			return fmt.Sprintf("removed the definition of %q", first.Term)
		}
		if first.Status != "" {
			return fmt.Sprintf("defined and accepted %q", first.Term)
		}
		return fmt.Sprintf("defined %q", first.Term)
	case decision.Deprecate:
		deprecated := slices.DeleteFunc(slices.Clone(d.Edits), func(edit decision.Edit) bool { return edit.Status != entry.Deprecated })
		if deprecated[0].UseInstead == "" {
			return "deprecated " + named(deprecated)
		}
		return fmt.Sprintf("deprecated %s for %q", named(deprecated), deprecated[0].UseInstead)
	case decision.Prefer:
		return fmt.Sprintf("made %q the preferred form", first.Term)
	case decision.Merge:
		return fmt.Sprintf("merged %s into %q", named(d.Edits[:len(d.Edits)-1]), last.Term)
	case decision.Split:
		return fmt.Sprintf("split %q from %q", first.Disowned[0], first.Term)
	case decision.Reset:
		return "reset " + named(d.Edits)
	}
	return fmt.Sprintf("%s %s", first.Status, named(d.Edits))
}

// summarizeEdit says what a row of an import does.
func summarizeEdit(edit *decision.Edit) string {
	var parts []string
	switch {
	case edit.UseInstead != "":
		parts = append(parts, fmt.Sprintf("deprecated for %q", edit.UseInstead))
	case edit.Status != "":
		parts = append(parts, string(edit.Status))
	}
	if edit.Prefer {
		parts = append(parts, "preferred form")
	}
	if edit.Definition != nil {
		parts = append(parts, "definition")
	}
	if len(edit.Entered) > 0 {
		parts = append(parts, "variants")
	}
	if len(edit.Aliases) > 0 {
		parts = append(parts, "merged IDs")
	}
	for _, field := range edit.Fields {
		parts = append(parts, field.Name)
	}
	return strings.Join(parts, ", ")
}

// named lists the terms of the first few edits.
func named(edits []decision.Edit) string {
	const most = 3
	var terms []string
	for _, edit := range edits[:min(len(edits), most)] {
		terms = append(terms, edit.Term)
	}
	if len(edits) > most {
		return fmt.Sprintf("%s and %d more", quoted(terms), len(edits)-most)
	}
	return quoted(terms)
}

func quoted(texts []string) string {
	quotes := make([]string, len(texts))
	for i, text := range texts {
		quotes[i] = strconv.Quote(text)
	}
	return strings.Join(quotes, ", ")
}

func countEntries(n int) string {
	if n == 1 {
		return "1 entry"
	}
	return fmt.Sprintf("%d entries", n)
}

func listed[Word ~string](words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, ", ")
}

// byWhom returns " by NAME", or nothing for no name.
func byWhom(name string) string {
	if name == "" {
		return ""
	}
	return " by " + name
}
