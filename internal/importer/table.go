package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

// record is a row of a spreadsheet that is not empty.
type record struct {
	place string
	cells []string
}

func (r record) filled() int {
	n := 0
	for _, cell := range r.cells {
		if cleanLine(cell) != "" {
			n++
		}
	}
	return n
}

// readTable takes a header and the records below it.
func readTable(header record, body []record, names mappings) ([]Row, error) {
	// A header may be repeated on each printed page.
	body = slices.DeleteFunc(body, func(r record) bool { return header.filled() > 1 && slices.Equal(r.cells, header.cells) })
	roles, err := assignRoles(header, body, names)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", header.place, err)
	}
	var found Problems
	rows := make([]Row, len(body))
	for i, record := range body {
		if rows[i], err = readRecord(record, roles); err != nil {
			found.Add(record.place, err)
		}
	}
	return rows, found.Err()
}

func assignRoles(header record, body []record, names mappings) ([]role, error) {
	if err := names.checkPresent(header.cells); err != nil {
		return nil, err
	}
	roles := make([]role, len(header.cells))
	for i, cell := range header.cells {
		r, _ := names.roleOf(cell)
		if cleanLine(cell) == "" {
			letter, _ := excelize.ColumnNumberToName(i + 1)
			r = role{field: "column " + strings.ToLower(letter)}
		}
		if first := slices.Index(roles[:i], r); first >= 0 && r.column != "" && !r.isList() {
			return nil, fmt.Errorf("the columns %q and %q both give the %s; rename one, or say which is meant with --map",
				header.cells[first], cell, r.column)
		}
		roles[i] = r
	}
	keepLookalikes(roles, body)
	return roles, nil
}

// keepLookalikes turns a keeper's own "ID", "Revision" or "Frequency" into a
// field, unless the table shows that it came from an export.
func keepLookalikes(roles []role, body []record) {
	has := func(column string) bool { return slices.Contains(roles, role{column: column}) }
	id := slices.Index(roles, role{column: sheet.ID})
	ourIDs := id >= 0 && (has(sheet.MergedIDs) || slices.ContainsFunc(body, func(r record) bool {
		return id < len(r.cells) && entry.IsID(cleanLine(r.cells[id]))
	}))
	exported := ourIDs || has(sheet.FoundVariants) || has(sheet.Confidence) && has(sheet.Frequency)
	for i, r := range roles {
		bookkeeping := r.column == sheet.Revision || slices.Contains(sheet.Derived, r.column)
		if r.column == sheet.ID && !ourIDs || bookkeeping && !exported {
			roles[i] = role{field: r.column}
		}
	}
}

func readRecord(record record, roles []role) (Row, error) {
	row := Row{Place: record.place}
	if term := slices.Index(roles, role{column: sheet.Term}); term < len(record.cells) {
		row.Term = cleanLine(record.cells[term])
	}
	for i, cell := range record.cells {
		if cleanLine(cell) == "" {
			continue
		}
		if i >= len(roles) {
			return row, fmt.Errorf("%.40q lies beyond the header's last column; put quotes around a cell that holds the separator", cell)
		}
		if err := row.set(roles[i], cell); err != nil {
			return row, err
		}
	}
	return row, row.finish()
}

func (r *Row) set(to role, cell string) (err error) {
	if to.field != "" {
		r.addField(to.field, cell)
	}
	switch to.column {
	case sheet.Status:
		r.Status, err = parseStatus(cell)
	case sheet.Definition:
		r.Definition = cleanText(cell)
	case sheet.UseInstead:
		r.UseInstead = cleanLine(cell)
	case sheet.Variants:
		for _, text := range sheet.SplitList(cell) {
			r.addVariant(text, entry.Synonym)
		}
	case sheet.Abbreviations:
		for _, text := range sheet.SplitList(cell) {
			if len(text) > len(r.Term) {
				r.addVariant(text, entry.LongForm)
			} else {
				r.addVariant(text, entry.Abbreviation)
			}
		}
	case sheet.ID:
		r.ID = cleanLine(cell)
		err = checkIDs(r.ID)
	case sheet.MergedIDs:
		r.MergedIDs = sheet.SplitList(cell)
		err = checkIDs(r.MergedIDs...)
	case sheet.Revision:
		r.Revision, err = parseRevision(cell)
	}
	return err
}

func checkIDs(ids ...string) error {
	for _, id := range ids {
		if !entry.IsID(id) {
			return fmt.Errorf("%.40q is not an id of this program's; leave the id of a new term blank", id)
		}
	}
	return nil
}

// parseRevision takes "7.0" too, which is how some tools write 7 back.
func parseRevision(cell string) (*uint64, error) {
	revision, err := strconv.ParseUint(strings.TrimSuffix(cleanLine(cell), ".0"), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("the revision %.40q is not a whole number; restore it or leave it blank", cell)
	}
	return &revision, nil
}

// readList takes records with no header, which must each be one term.
func readList(records []record, names mappings) ([]Row, error) {
	if len(records) == 0 {
		return nil, errors.New("it is empty; give one term a line, or a table with a column headed \"term\"")
	}
	if wide := slices.IndexFunc(records, func(r record) bool { return r.filled() > 1 }); wide >= 0 {
		if err := names.checkPresent(records[wide].cells); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("no column is headed \"term\", and %s has %s; add a header, or say which column is which, as in --map %q",
			records[wide].place, quoteAll(records[wide].cells), cleanLine(records[wide].cells[0])+"=term")
	}
	if len(names) > 0 {
		return nil, fmt.Errorf("--map finds no column of terms; the file starts with %s", quoteAll(records[0].cells))
	}
	for i, r := range records {
		records[i].cells = []string{strings.Join(r.cells, "")}
	}
	return readTable(record{cells: []string{sheet.Term}}, records, nil)
}
