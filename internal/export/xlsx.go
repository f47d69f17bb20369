package export

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

const (
	worksheet = "Glossary"
	// textFormat is the built-in number format "@". A cell that has it stays
	// text when it is edited, be it "=SUM(A1)" or "1-2".
	textFormat = 49
)

func writeXLSX(out *bytes.Buffer, entries []entry.Entry, options Options) error {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), worksheet); err != nil {
		return err
	}
	if err := book.SetDocProps(&excelize.DocProperties{Title: options.Title, Creator: sheet.Creator}); err != nil {
		return err
	}
	all := columns(entries, options)
	if err := addReviewAids(book, all, len(entries)); err != nil {
		return err
	}
	if err := streamRows(book, all, entries); err != nil {
		return err
	}
	return book.Write(out)
}

// addReviewAids puts filters on the header and a menu on each status.
func addReviewAids(book *excelize.File, all []column, rows int) error {
	for i, column := range all {
		if column.header != sheet.Status {
			continue
		}
		menu := excelize.NewDataValidation(true)
		menu.Sqref = fmt.Sprintf("%[1]c2:%[1]c%d", 'A'+i, excelize.TotalRows)
		statuses := []string{string(entry.Accepted), string(entry.Rejected), string(entry.Deprecated), string(entry.Undecided)}
		if err := menu.SetDropList(statuses); err != nil {
			return err
		}
		if err := book.AddDataValidation(worksheet, menu); err != nil {
			return err
		}
	}
	corner, err := excelize.CoordinatesToCellName(len(all), rows+1)
	if err != nil {
		return fmt.Errorf("%d entries do not fit a worksheet; select fewer or use csv: %w", rows, err)
	}
	return book.AutoFilter(worksheet, "A1:"+corner, nil)
}

func streamRows(book *excelize.File, all []column, entries []entry.Entry) error {
	headerStyle, err := book.NewStyle(&excelize.Style{
		NumFmt: textFormat, Font: &excelize.Font{Bold: true},
		Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8F3F1"}},
	})
	if err != nil {
		return err
	}
	textStyle, err := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{WrapText: true}})
	if err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(worksheet)
	if err != nil {
		return err
	}
	if err := stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}); err != nil {
		return err
	}
	cells := make([]any, len(all))
	for i, column := range all {
		cells[i] = excelize.Cell{StyleID: headerStyle, Value: column.header}
		if err := stream.SetColWidth(i+1, i+1, column.width); err != nil {
			return err
		}
	}
	if err := stream.SetRow("A1", cells); err != nil {
		return err
	}
	for row, e := range entries {
		for i, column := range all {
			if cells[i], err = workbookCell(column, e, textStyle); err != nil {
				return err
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(row+2), cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func workbookCell(column column, e entry.Entry, textStyle int) (excelize.Cell, error) {
	text := column.cell(e)
	if column.numeric {
		number, err := strconv.ParseFloat(text, 64)
		return excelize.Cell{Value: number}, err
	}
	// excelize would cut it short in silence.
	if len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
		return excelize.Cell{}, fmt.Errorf("the %s of %q is longer than a cell's %d characters; shorten it or use csv",
			oneLine(column.header), e.Term, excelize.TotalCellChars)
	}
	return excelize.Cell{StyleID: textStyle, Value: text}, nil
}
