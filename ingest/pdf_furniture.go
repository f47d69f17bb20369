package ingest

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// runningMark is something at one height that page headers or footers share.
type runningMark struct {
	height int
	// A mark is either a line's letters, or how far a number in it is from the page's.
	letters string
	offset  int
}

func (l *printedLine) height() int { return int(math.Round(l.Baseline / 2)) }

func (l *printedLine) marks() []runningMark {
	letters := lettersOf(l.text)
	var marks []runningMark
	if letters != "" {
		marks = append(marks, runningMark{height: l.height(), letters: letters})
	}
	for _, word := range []string{l.Words[0].Text, l.Words[len(l.Words)-1].Text} {
		if number, err := strconv.Atoi(word); err == nil {
			marks = append(marks, runningMark{height: l.height(), offset: number - l.page})
		}
	}
	return slices.Compact(marks)
}

// dropRunningLines removes page headers and footers: lines at a page's edge that
// recur or carry its number, and any others at a height where most do.
func dropRunningLines(pages [][]printedLine) {
	const deepest = 3 // lines in a header or footer
	body := bodySize(slices.Concat(pages...))
	for range deepest {
		edges := make([][]*printedLine, len(pages))
		seen, atHeight := map[runningMark]int{}, map[int]int{}
		for i, page := range pages {
			edges[i] = edgeLines(page, body)
			for _, l := range edges[i] {
				for _, mark := range l.marks() {
					seen[mark]++
				}
			}
			for j := range page {
				atHeight[page[j].height()]++
			}
		}
		recurring := map[int]int{}
		for _, l := range slices.Concat(edges...) {
			if slices.ContainsFunc(l.marks(), func(mark runningMark) bool { return seen[mark] > 1 }) {
				recurring[l.height()]++
			}
		}
		for i, edge := range edges {
			for _, l := range edge {
				if 2*recurring[l.height()] >= atHeight[l.height()] {
					l.Words = nil
				}
			}
			pages[i] = slices.DeleteFunc(pages[i], func(l printedLine) bool { return l.Words == nil })
		}
	}
}

// edgeLines returns the highest and lowest lines of a page, unless they are titles.
func edgeLines(page []printedLine, bodySize float64) []*printedLine {
	top, bottom := math.Inf(-1), math.Inf(1)
	for i := range page {
		top, bottom = max(top, page[i].Baseline), min(bottom, page[i].Baseline)
	}
	var edge []*printedLine
	for i := range page {
		if l := &page[i]; (l.Baseline > top-2 || l.Baseline < bottom+2) && l.Size < 1.3*bodySize {
			edge = append(edge, l)
		}
	}
	return edge
}

var (
	leader        = regexp.MustCompile(`(?:\. ?){5} ?[\divxlc]`)
	pageReference = regexp.MustCompile(`[^\d\s].*[ ,] ?\d{1,4}(?:[–-]\d+)?,?$`)
)

// withoutPageReferences removes the lines of a table of contents, and a page that is part of an index.
func withoutPageReferences(page []printedLine) []printedLine {
	const fewestEntries = 10
	entries := 0
	for i := range page {
		if text := strings.TrimSuffix(page[i].text, ","); text != "" && isDigit(text[len(text)-1]) &&
			(hasLeader(text) || strings.Contains(text, ", ") && pageReference.MatchString(text)) {
			entries++
		}
	}
	if entries >= fewestEntries && 2*entries > len(page) {
		return nil
	}
	return slices.DeleteFunc(page, func(l printedLine) bool { return hasLeader(l.text) })
}

func hasLeader(text string) bool {
	return (strings.Contains(text, ". . .") || strings.Contains(text, ".....")) && leader.MatchString(text)
}

// bibliographyHeading is the title of a list of the works that a paper cites.
var bibliographyHeading = regexp.MustCompile(`(?i)^(?:appendix )?(?:[\dA-Z.]{1,5} )?(?:references|bibliography|works cited|literature cited)$`)
