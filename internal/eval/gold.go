package eval

import (
	"fmt"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

// ReadGold reads a gold list from any file that can be imported. Of a glossary
// with statuses it takes the accepted terms.
func ReadGold(path string, options importer.Options) (score.Gold, error) {
	options.AllowRepeats = true
	rows, err := importer.ReadFile(path, options)
	if err != nil {
		return nil, fmt.Errorf("read the gold list %w", err)
	}
	var terms []string
	for _, row := range rows {
		if row.Status == "" || row.Status == entry.Accepted {
			terms = append(terms, row.Term)
		}
	}
	gold := score.NewGold(terms)
	if len(gold) == 0 {
		return nil, fmt.Errorf("the gold list %q holds no accepted term; give one term a line", path)
	}
	return gold, nil
}
