package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// So many skipped files and unknown types are listed, and the rest counted.
const (
	skipsListed        = 20
	unknownTypesListed = 8
)

// statusPage lays a status out: the verdict, what needs a person, and then a
// labelled section for each stage.
type statusPage struct {
	api.Status
	page
	now time.Time
}

func statusText(status api.Status, now time.Time, colours terminal.Colours) string {
	p := &statusPage{Status: status, page: page{colours: colours}, now: now}
	fmt.Fprintln(&p.text, p.verdict())
	for _, problem := range p.Problems {
		p.remark(p.colours.Red("!"), problem.Message)
	}
	for _, notice := range p.Notices {
		p.remark(p.colours.Yellow("*"), notice.Message)
	}
	fmt.Fprintln(&p.text)
	p.section("Documents", p.documents()...)
	if p.Backlog.Files > 0 {
		p.section("Backlog", describeBacklog(p.Backlog))
	}
	p.section("Skipped", p.skipped()...)
	if len(p.UnknownTypes) > 0 {
		p.section("Other files", describeUnknown(p.UnknownTypes))
	}
	p.section("Glossary", p.glossary()...)
	p.section("Ranking", p.ranking()...)
	p.section("Exports", p.exports()...)
	if p.Listen != "" {
		p.section("Review page", p.Listen)
	}
	p.section("Store", p.store())
	if p.Running {
		p.section("Daemon", fmt.Sprintf("pid %d, started %s, version %s", p.PID, p.when(p.StartedAt), p.Version))
	}
	return p.text.String()
}

var activities = map[api.Activity]string{
	api.Idle:     "Running and up to date",
	api.Waiting:  "Running: a change has been seen",
	api.Scanning: "Running: scanning the folders",
	api.Reading:  "Running: reading documents",
	api.Ranking:  "Running: ranking",
	api.Paused:   "Running, but paused until the disk has room",
}

func (p *statusPage) verdict() string {
	text := activities[p.Activity]
	switch {
	case p.Running:
	case p.RankedAt.IsZero():
		text = "Not running, and nothing is ranked yet"
	case p.Settled:
		text = "Not running; up to date when it stopped"
	default:
		text = "Not running; changes await the next run"
	}
	switch {
	case !p.Healthy:
		return p.colours.Red("●") + " " + p.colours.Bold(fmt.Sprintf("Needs attention: %s.", terminal.Count(len(p.Problems), "problem"))) + " " + text + "."
	case p.Running && p.Settled:
		return p.colours.Green("●") + " " + p.colours.Bold(text+".")
	case p.Running:
		return p.colours.Yellow("●") + " " + p.colours.Bold(text+".")
	default:
		return "○ " + p.colours.Bold(text+".")
	}
}

func (p *statusPage) remark(sign, message string) {
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintf(&p.text, "  %s %s\n", sign, terminal.Escape(line))
		sign = " "
	}
}

func (p *statusPage) when(t time.Time) string {
	if t.Sub(p.now).Abs() < time.Second {
		return "just now"
	}
	if t.After(p.now) {
		return "in " + strings.TrimSpace(humanize.RelTime(t, p.now, "", ""))
	}
	return humanize.RelTime(t, p.now, "ago", "")
}

func (p *statusPage) documents() []string {
	lines := []string{terminal.Count(p.Documents, "document") + ", " + terminal.Count(p.Words, "word")}
	for _, source := range p.Sources {
		line := fmt.Sprintf("%s: %s in %s", source.Name, terminal.Count(source.Files, "file"), source.Path)
		lines = append(lines, p.colours.Faint(terminal.Escape(line)))
	}
	return lines
}

func (p *statusPage) skipped() (lines []string) {
	for _, skip := range p.Skipped[:min(len(p.Skipped), skipsListed)] {
		lines = append(lines, p.colours.Yellow(terminal.Escape(skip.Path))+": "+terminal.Escape(skip.Reason))
	}
	if rest := len(p.Skipped) - skipsListed; rest > 0 {
		lines = append(lines, fmt.Sprintf("and %d more, which 'bootstrapd status --json' lists", rest))
	}
	return lines
}

func describeUnknown(types []api.UnknownType) string {
	var parts []string
	others := 0
	for i, unknown := range types {
		if i >= unknownTypesListed {
			others += unknown.Files
			continue
		}
		parts = append(parts, fmt.Sprintf("%d %s", unknown.Files, cmp.Or(terminal.Escape(unknown.Extension), "with no extension")))
	}
	if others > 0 {
		parts = append(parts, terminal.Count(others, "other"))
	}
	return strings.Join(parts, ", ")
}

func (p *statusPage) glossary() []string {
	lines := []string{fmt.Sprintf("%s from %s; %s awaiting review",
		terminal.Count(p.Terms, "term"), terminal.Count(p.Candidates, "candidate"), humanize.Comma(int64(p.AwaitingReview)))}
	if p.Accepted+p.Rejected+p.Deprecated > 0 {
		lines = append(lines, fmt.Sprintf("%d accepted, %d rejected, %d deprecated", p.Accepted, p.Rejected, p.Deprecated))
	}
	return lines
}

func (p *statusPage) ranking() []string {
	if p.RankedAt.IsZero() {
		return nil
	}
	training := p.Training
	how := "by " + training.Method
	if len(training.Rounds) > 0 {
		how = fmt.Sprintf("by %s (%s) from %s", training.Method, training.Classifier, terminal.Count(training.Seeds, "seed"))
	}
	if training.Decisions > 0 {
		how += ", guided by " + terminal.Count(training.Decisions, "decided form")
	}
	lines := []string{fmt.Sprintf("%s, in %.2f s, %s", p.when(p.RankedAt), p.RankingSeconds, how)}
	if training.Note != "" {
		lines = append(lines, p.colours.Yellow(training.Note))
	}
	if len(training.Rounds) > 0 {
		lines = append(lines, p.colours.Faint("round  positives  negatives  added  seeds kept"))
	}
	for i, round := range training.Rounds {
		lines = append(lines, fmt.Sprintf("%5d  %9d  %9d  %5d  %9.0f%%", i+1, round.Positives, round.Negatives, round.Added, 100*round.Overlap))
	}
	if training.Stopped != "" {
		lines = append(lines, p.colours.Faint("stopped: "+training.Stopped))
	}
	return lines
}

func (p *statusPage) exports() (lines []string) {
	for _, e := range p.Exports {
		last := "not written yet"
		if !e.LastSuccess.IsZero() {
			last = "current as of " + p.when(e.LastSuccess)
		}
		if e.Error != "" {
			last = p.colours.Red("failed") + "; " + last
		}
		var next string
		switch {
		case e.Next.IsZero():
			next = "next after each ranking"
		case !e.Next.After(p.now) && !p.Running:
			next = "due at the next run"
		case !e.Next.After(p.now):
			next = "due now"
		default:
			next = fmt.Sprintf("next %s (%s)", p.when(e.Next), e.Next.In(p.now.Location()).Format("2006-01-02 15:04"))
		}
		lines = append(lines, fmt.Sprintf("%s (%s)", terminal.Escape(e.Path), e.Format), "  "+last+"; "+next)
	}
	return lines
}

func (p *statusPage) store() string {
	if p.LastBackup.IsZero() {
		return terminal.Escape(p.Store)
	}
	return terminal.Escape(p.Store) + ", backed up " + p.when(p.LastBackup)
}
