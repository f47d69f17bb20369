package importer

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

var (
	separators = []rune{',', ';', '\t', '|'}
	// separatorHint is a first line that Excel reads and does not show.
	separatorHint = regexp.MustCompile(`^"?sep=([,;\t|])"?\n`)
	bullet        = regexp.MustCompile(`^\s*([-*•]|\d{1,6}[.)])\s+`)
	heading       = regexp.MustCompile(`^#+ `)
	// markdownLine is a code fence or the rule under a table's header, which come
	// along when a table is pasted from a chat or a wiki.
	markdownLine = regexp.MustCompile("^(```\\w*|:?-{3,}:?)$")
)

// readDelimited reads a table if some separator reveals a header, and else a
// list. A file that is named as a table has quotes, and may have a title.
func readDelimited(text string, namedAsTable bool, names mappings) ([]Row, error) {
	if hint := separatorHint.FindString(text); hint != "" {
		text = text[len(hint)-1:]
	}
	separator, header, best := likeliestSeparator(text), 0, 0
	for _, candidate := range append([]rune{separator}, separators...) {
		head, _ := splitRecords(text, candidate, headerWithin+1)
		if i, score := names.findHeader(head); score > best && (namedAsTable || i == 0 || head[i].filled() > 1) {
			separator, header, best = candidate, i, score
		}
	}
	if best == 0 && !namedAsTable {
		records := splitLines(text)
		if len(records) > maxRows {
			return nil, errTooManyRows
		}
		return readList(records, names)
	}
	records, err := splitRecords(text, separator, maxRows+1)
	switch {
	case err != nil:
		return nil, err
	case len(records) > maxRows:
		return nil, errTooManyRows
	}
	if err := checkQuotes(text, separator); err != nil {
		return nil, err
	}
	if best == 0 {
		return readList(records, names)
	}
	return readTable(records[header], records[header+1:], names)
}

// likeliestSeparator decides where no header can: it is the one that the first
// lines hold most often.
func likeliestSeparator(text string) rune {
	head := text[:min(len(text), 4096)]
	return slices.MaxFunc(separators, func(a, b rune) int { return strings.Count(head, string(a)) - strings.Count(head, string(b)) })
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// splitRecords numbers rows as a spreadsheet does: an empty line is a row, and
// a cell of several lines is in one.
func splitRecords(text string, separator rune, most int) ([]record, error) {
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true // for 5" disk
	var records []record
	var linesInCells int
	for len(records) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		r := record{place: fmt.Sprintf("row %d", line-linesInCells), cells: cells}
		if linesInCells > 0 {
			r.place += fmt.Sprintf(" (line %d)", line)
		}
		if r.cells, err = trimCells(cells); err != nil {
			return records, fmt.Errorf("%s: %w", r.place, err)
		}
		for i, cell := range cells {
			linesInCells += strings.Count(cell, "\n")
			cells[i] = sheet.Restore(cell)
		}
		if r.filled() > 0 && !r.isMarkup() {
			records = append(records, r)
		}
	}
	return records, nil
}

func (r record) isMarkup() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		cell = strings.TrimSpace(cell)
		return cell != "" && !markdownLine.MatchString(cell)
	})
}

// trimCells drops the empty cells with which a spreadsheet pads a row.
func trimCells(cells []string) ([]string, error) {
	for len(cells) > maxColumns {
		if cells[len(cells)-1] != "" {
			return nil, fmt.Errorf("it has more than %d columns", maxColumns)
		}
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

// checkQuotes finds a quote that opens a cell and does not close it, which a
// lenient reading would let swallow the rows below.
func checkQuotes(text string, separator rune) error {
	reader := newCSVReader(text, separator)
	for {
		_, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrQuote) {
			return fmt.Errorf("line %d: a cell starts with a quote and does not end with one; close it, and double any quote inside", fault.StartLine)
		}
	}
}

// splitLines reads a plain list, in which only a tab parts cells.
func splitLines(text string) []record {
	var records []record
	number := 0
	for line := range strings.Lines(text) {
		number++
		if cleanLine(line) == "" || heading.MatchString(line) || markdownLine.MatchString(cleanLine(line)) {
			continue
		}
		cells := strings.SplitN(bullet.ReplaceAllString(line, ""), "\t", maxColumns)
		if records = append(records, record{fmt.Sprintf("line %d", number), cells}); len(records) > maxRows {
			break
		}
	}
	return records
}
