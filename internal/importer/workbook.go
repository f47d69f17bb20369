package importer

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

// readWorkbook reads every visible sheet that has a term column. If none has,
// the first that holds anything must be a list.
func readWorkbook(content []byte, names mappings, note func(string)) ([]Row, error) {
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: maxUnpacked})
	if err == nil && book.SheetCount == 0 {
		err = excelize.ErrWorkbookFileFormat
	}
	if err != nil {
		return nil, fmt.Errorf("it is not a readable .xlsx workbook (%w); save it as .xlsx or CSV", err)
	}
	defer book.Close()
	sheets := slices.DeleteFunc(book.GetSheetList(), func(name string) bool {
		visible, _ := book.GetSheetVisible(name)
		if !visible {
			note(fmt.Sprintf("passed over the hidden sheet %q", name))
		}
		return !visible
	})
	var rows []Row
	var list []record
	var headless []string
	var hasTable bool
	for _, name := range sheets {
		records, err := sheetRecords(book, name, len(sheets) > 1)
		if err != nil {
			return nil, err
		}
		header, score := names.findHeader(records)
		if score == 0 {
			if len(list) == 0 {
				list = records
			}
			if len(records) > 0 {
				headless = append(headless, name)
			}
			continue
		}
		more, err := readTable(records[header], records[header+1:], names)
		if err != nil {
			return nil, err
		}
		if rows, hasTable = append(rows, more...), true; len(rows) > maxRows {
			return nil, errTooManyRows
		}
	}
	for i, name := range headless {
		if hasTable || i > 0 {
			note(fmt.Sprintf(`passed over the sheet %q, which has no column headed "term"`, name))
		}
	}
	if !hasTable {
		return readList(list, names)
	}
	return rows, nil
}

// sheetRecords pads the records to one width, so that a column with no header
// is a column all the same.
func sheetRecords(book *excelize.File, name string, nameInPlace bool) ([]record, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, fmt.Errorf("sheet %q: %w", name, err)
	}
	defer rows.Close()
	// An exported workbook's cells are exact; any other may be an exported CSV
	// file that was saved again.
	properties, err := book.GetDocProps()
	exact := err == nil && properties.Creator == sheet.Creator
	var records []record
	var width int
	for number := 1; rows.Next(); number++ {
		r := record{place: fmt.Sprintf("row %d", number)}
		if nameInPlace {
			r.place += fmt.Sprintf(" of sheet %q", name)
		}
		if r.cells, err = rows.Columns(); err == nil {
			r.cells, err = trimCells(r.cells)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.place, err)
		}
		for i := 0; i < len(r.cells) && !exact; i++ {
			r.cells[i] = sheet.Restore(r.cells[i])
		}
		if r.filled() > 0 {
			records, width = append(records, r), max(width, len(r.cells))
		}
		if len(records) > maxRows {
			return nil, errTooManyRows
		}
	}
	for i, r := range records {
		records[i].cells = slices.Concat(r.cells, make([]string, width-len(r.cells)))
	}
	return records, rows.Error()
}
