package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// readJSON takes what people entered from a json export.
func readJSON(text string) ([]Row, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	if start, _ := decoder.Token(); start != json.Delim('[') {
		return nil, errors.New("it is not a JSON array of entries, as the json export is")
	}
	var rows []Row
	var found Problems
	for decoder.More() {
		place := fmt.Sprintf("entry %d", len(rows)+1)
		var e entry.Entry
		if err := decoder.Decode(&e); err != nil {
			return nil, fmt.Errorf("%s: %w", place, err)
		}
		row, err := entryRow(e)
		if err != nil {
			found.Add(place, err)
		}
		row.Place = place
		if rows = append(rows, row); len(rows) > maxRows {
			return nil, errTooManyRows
		}
	}
	if _, err := decoder.Token(); err != nil {
		return nil, fmt.Errorf("it is cut short after entry %d", len(rows))
	}
	return rows, found.Err()
}

func entryRow(e entry.Entry) (row Row, err error) {
	row = Row{Term: cleanLine(e.Term), Definition: cleanText(e.Definition)}
	if e.ID != "" {
		row.ID, row.MergedIDs, row.Revision = e.ID, e.MergedIDs, &e.Revision
		if err := checkIDs(append([]string{e.ID}, e.MergedIDs...)...); err != nil {
			return row, err
		}
	}
	if row.Status, err = parseStatus(string(e.Status)); err != nil {
		return row, err
	}
	if e.UseInstead != nil {
		row.UseInstead = cleanLine(e.UseInstead.Term)
	}
	for _, variant := range e.Variants {
		if variant.Kind != entry.Abbreviation && variant.Kind != entry.LongForm {
			variant.Kind = entry.Synonym
		}
		if variant.Entered {
			row.addVariant(variant.Text, variant.Kind)
		}
	}
	for _, field := range e.Fields {
		row.addField(cleanLine(field.Name), field.Value)
	}
	return row, row.finish()
}
