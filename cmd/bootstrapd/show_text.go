package main

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// So many related terms and measures are listed.
const (
	linksListed   = 12
	reasonsListed = 6
)

type entryPage struct {
	glossary.Detail
	page
}

func entryText(detail glossary.Detail, colours terminal.Colours) string {
	p := &entryPage{Detail: detail, page: page{colours: colours}}
	fmt.Fprintf(&p.text, "%s  %s\n\n", colours.Bold(terminal.Escape(p.Term)), p.standing())
	if p.UseInstead != nil {
		p.section("Use instead", terminal.Escape(p.UseInstead.Term))
	}
	p.section("Definition", escapedLines(p.Definition)...)
	if found := p.FoundDefinition; found != nil {
		p.section("Found", highlighted(*found, colours), colours.Faint(place(*found)+" (a definition found in the documents, not written)"))
	}
	p.section("Forms", p.forms()...)
	p.section("Used", p.usage())
	p.section("Broader", linkLine(p.Broader)...)
	p.section("Narrower", linkLine(p.Narrower)...)
	p.section("Homonyms", linkLine(p.Homonyms)...)
	p.section("Fields", p.fields()...)
	p.section("Contexts", p.contexts()...)
	p.section("Ranking", p.ranking()...)
	p.section("History", p.history()...)
	p.section("ID", strings.Join(append([]string{p.ID}, p.MergedIDs...), ", "))
	return p.text.String()
}

func (p *entryPage) standing() string {
	switch status := string(p.Status); {
	case p.Status == entry.Accepted:
		return p.colours.Green(status)
	case p.Status == entry.Rejected:
		return p.colours.Red(status)
	case p.Status == entry.Deprecated:
		return p.colours.Yellow(status)
	case p.InGlossary:
		return status + ", in the glossary"
	default:
		return status + ", not in the glossary"
	}
}

func (p *entryPage) forms() (lines []string) {
	for _, variant := range p.Variants {
		about := strings.ReplaceAll(string(variant.Kind), "_", " ") + ", " + terminal.Count(variant.Frequency, "use")
		lines = append(lines, terminal.Escape(variant.Text)+"  "+p.colours.Faint("("+about+")"))
	}
	return lines
}

func (p *entryPage) usage() string {
	text := terminal.Count(p.Frequency, "time") + " in " + terminal.Count(p.Documents, "document")
	if p.Frequency == 0 && len(p.Contexts) > 0 {
		text = "in the documents, where it is no candidate and so is not counted"
	} else if p.Frequency == 0 {
		text = "in no document"
	}
	if p.FirstSeen != "" {
		text += "; first seen " + p.FirstSeen
	}
	return text
}

func linkLine(links []entry.Link) []string {
	if len(links) == 0 {
		return nil
	}
	var terms []string
	for _, link := range links[:min(len(links), linksListed)] {
		terms = append(terms, terminal.Escape(link.Term))
	}
	if rest := len(links) - linksListed; rest > 0 {
		terms = append(terms, fmt.Sprintf("and %d more", rest))
	}
	return []string{strings.Join(terms, ", ")}
}

func (p *entryPage) fields() (lines []string) {
	for _, field := range p.Fields {
		lines = append(lines, escapedLines(field.Name+": "+field.Value)...)
	}
	return lines
}

func (p *entryPage) contexts() (lines []string) {
	for _, context := range p.Contexts {
		lines = append(lines, highlighted(context, p.colours), p.colours.Faint("  "+place(context)))
	}
	return lines
}

func (p *entryPage) ranking() []string {
	if p.Rank == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("%s of %s, with confidence %.2f", humanize.Ordinal(p.Rank), terminal.Count(p.Scored, "candidate"), p.Confidence)}
	lines = append(lines, p.Why...)
	var places []string
	for _, reason := range p.Reasons[:min(len(p.Reasons), reasonsListed)] {
		places = append(places, reason.Name+" "+humanize.Ordinal(reason.Rank))
	}
	return append(lines, p.colours.Faint("best by "+strings.Join(places, ", ")))
}

func (p *entryPage) history() (lines []string) {
	for _, event := range p.History {
		lines = append(lines, describeEvent(event, p.colours))
	}
	return lines
}
