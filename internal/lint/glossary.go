package lint

import (
	"cmp"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

// ReadGlossary returns the entries that importing a file would make.
func ReadGlossary(path string, options importer.Options) ([]entry.Entry, error) {
	rows, err := importer.ReadFile(path, options)
	if err != nil {
		return nil, err
	}
	entries := make([]entry.Entry, len(rows))
	for i, row := range rows {
		entries[i] = entry.Entry{Term: row.Term, Status: cmp.Or(row.Status, entry.Accepted), Variants: row.Variants}
		if row.UseInstead != "" {
			entries[i].UseInstead = &entry.Link{Term: row.UseInstead}
		}
	}
	return entries, nil
}
