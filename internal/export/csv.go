package export

import (
	"bytes"
	"encoding/csv"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/sheet"
)

func writeCSV(out *bytes.Buffer, entries []entry.Entry, options Options) error {
	records := make([][]string, 1+len(entries))
	for _, column := range columns(entries, options) {
		records[0] = append(records[0], sheet.Disarm(column.header))
		for i, e := range entries {
			records[1+i] = append(records[1+i], sheet.Disarm(column.cell(e)))
		}
	}
	return csv.NewWriter(out).WriteAll(records)
}
