package main

import (
	"fmt"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// page is text for a person, in labelled sections.
type page struct {
	colours terminal.Colours
	text    strings.Builder
}

// section writes lines, which are escaped already. With none it writes nothing.
func (p *page) section(label string, lines ...string) {
	for _, line := range lines {
		fmt.Fprintf(&p.text, "%s  %s\n", p.colours.Bold(fmt.Sprintf("%-11s", label)), line)
		label = ""
	}
}

// escapedLines returns the lines of a text that people wrote.
func escapedLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, terminal.Escape(strings.TrimSuffix(line, "\n")))
	}
	return lines
}

// place is where a quote is from, as editors take it: path:line.
func place(q entry.Quote) string {
	switch path := terminal.Escape(q.Path); {
	case q.Page > 0:
		return fmt.Sprintf("%s, page %d", path, q.Page)
	case q.Line > 0:
		return fmt.Sprintf("%s:%d", path, q.Line)
	default:
		return path
	}
}

func highlighted(q entry.Quote, colours terminal.Colours) string {
	return terminal.Escape(q.Before) + colours.Bold(terminal.Escape(q.Match)) + terminal.Escape(q.After)
}

func describeEvent(e glossary.Event, colours terminal.Colours) string {
	text := e.Summary
	if e.By != "" {
		text = e.By + " " + text
	}
	if e.Reason != "" {
		text += ": " + e.Reason
	}
	if e.Undone {
		text += " (undone)"
	}
	return colours.Faint(fmt.Sprintf("#%d  %s", e.Number, e.Time.Local().Format("2006-01-02 15:04"))) + "  " + terminal.Escape(text)
}
