package export

import (
	"bytes"
	"encoding/json"
	"math"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// jsonVersion is that of docs/glossary.schema.json. It rises only when a field
// goes or changes its meaning.
const jsonVersion = 1

type jsonEntry struct {
	entry.Entry
	SchemaVersion int `json:"schema_version"`
}

// writeJSON writes an array with one entry a line, which keeps diffs small.
func writeJSON(out *bytes.Buffer, entries []entry.Entry, _ Options) error {
	out.WriteString("[")
	for i, e := range entries {
		e.Confidence = roundConfidence(e.Confidence)
		object, err := json.Marshal(jsonEntry{e, jsonVersion})
		if err != nil {
			return err
		}
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n  ")
		out.Write(object)
	}
	if len(entries) > 0 {
		out.WriteString("\n")
	}
	out.WriteString("]\n")
	return nil
}

// roundConfidence drops the digits that every new document would change.
func roundConfidence(confidence float64) float64 {
	return math.Round(confidence*100) / 100
}
