package ingest

import (
	"slices"
	"strings"
)

// cells gathers the lines of a table's row by the column at which each cell starts.
type cells map[int][]line

func (c cells) add(column int, l line) {
	if l.text = strings.TrimRight(l.text, " \t"); l.text != "" {
		c[column] = append(c[column], l)
	}
}

// writeRow adds the cells of a row and empties it.
func (r *rstReader) writeRow(row cells) {
	columns := make([]int, 0, len(row))
	for column := range row {
		columns = append(columns, column)
	}
	slices.Sort(columns)
	for _, column := range columns {
		r.writeBlock(asTableCell, row[column])
	}
	clear(row)
}

// readGridTable reads a table whose cells are boxed in by "+", "-" and "|".
func (r *rstReader) readGridTable(run []line) []line {
	row := cells{}
	for ; len(run) > 0 && (run[0].text[0] == '+' || run[0].text[0] == '|'); run = run[1:] {
		l := run[0]
		if l.text[0] == '+' || strings.Contains(l.text, "+--") {
			r.writeRow(row)
		}
		for l.text != "" {
			column := l.indent
			l = l.from(1)
			size := cellSize(l.text)
			row.add(column, line{text: strings.Trim(l.text[:size], "-="), start: l.start + size - len(strings.TrimLeft(l.text[:size], "-="))})
			l = l.from(size)
		}
	}
	r.writeRow(row)
	return run
}

// cellSize returns how much of text comes before the next wall of a grid table.
func cellSize(text string) int {
	for i := range len(text) {
		if text[i] == '|' || text[i] == '+' && (strings.HasPrefix(text[i:], "+-") || strings.HasPrefix(text[i:], "+=")) {
			return i
		}
	}
	return len(strings.TrimSuffix(text, "+"))
}

// isTableBorder reports whether text is a border of a simple table, such as "=== =====".
func isTableBorder(text string) bool {
	return text[0] == '=' && strings.ContainsAny(text, " \t") && strings.Trim(text, "= \t") == ""
}

// readSimpleTable reads a run of the lines of a table whose borders tell its columns.
func (r *rstReader) readSimpleTable(run []line) []line {
	if r.columns == nil {
		for l := run[0]; l.text != ""; l = l.from(len(l.text) - len(strings.TrimLeft(l.text, "="))) {
			r.columns = append(r.columns, l.indent)
		}
		// A table that is never closed must not take the rest of the file.
		if border := run[0]; !strings.Contains(r.source[border.end():min(len(r.source), border.end()+maxBlock)], "= ") {
			defer func() { r.columns = nil }()
		}
		run = run[1:]
	}
	row := cells{}
	for _, l := range run {
		if len(r.columns) < 2 || l.indent < r.columns[1] {
			r.writeRow(row)
		}
		for l.text != "" {
			column, exact := slices.BinarySearch(r.columns, l.indent)
			if !exact {
				column--
			}
			cell := l
			for l.text != "" && (column+1 == len(r.columns) || l.indent < r.columns[column+1]) {
				size := strings.IndexAny(l.text, " \t")
				if size < 0 {
					size = len(l.text)
				}
				l = l.from(size)
			}
			cell.text = cell.text[:l.start-cell.start]
			row.add(column, cell)
		}
	}
	r.writeRow(row)
	if len(run) > 0 && strings.Trim(run[len(run)-1].text, "= \t") == "" {
		r.columns = nil
	}
	return nil
}
