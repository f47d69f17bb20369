package export

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// widestTermColumn keeps one very long term from pushing every row's numbers
// off the screen.
const widestTermColumn = 48

// writeTable writes aligned columns for a terminal.
func writeTable(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	if len(entries) == 0 {
		return nil
	}
	names := make([]string, len(entries))
	width := len("TERM")
	for i, e := range entries {
		names[i] = e.Term
		if others := counterparts(e); len(others) > 0 {
			names[i] += " (" + others[0] + ")"
		}
		names[i] = oneLine(names[i])
		width = max(width, min(uniseg.StringWidth(names[i]), widestTermColumn))
	}
	row := func(name, rest string) {
		padding := strings.Repeat(" ", max(0, width-uniseg.StringWidth(name)))
		fmt.Fprintln(out, strings.TrimRight(name+padding+"  "+rest, " "))
	}
	header := "CONFIDENCE  FREQUENCY  DOCUMENTS"
	if slices.ContainsFunc(entries, func(e entry.Entry) bool { return statusNote(e) != "" }) {
		header += "  STATUS"
	}
	row("TERM", header)
	for i, e := range entries {
		row(names[i], fmt.Sprintf("%10.2f  %9d  %9d  %s", e.Confidence, e.Frequency, e.Documents, statusNote(e)))
	}
	return nil
}

func statusNote(e entry.Entry) string {
	switch {
	case e.Status == entry.Undecided:
		return ""
	case e.UseInstead != nil:
		return fmt.Sprintf("%s, use %s", e.Status, oneLine(e.UseInstead.Term))
	}
	return string(e.Status)
}
