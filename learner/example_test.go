package learner_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

var manual = map[string]string{
	"mill.md":   "# Tide mill\n\nThe sluice gate of a tide mill is shut at night. A man opens the sluice gate in the morning.",
	"pond.html": "<p>The millpond lies behind the sluice gate. People like the millpond in the summer.</p>",
	"wheel.txt": "Water from the millpond drives the tide mill for part of the day, as a rule.",
}

// The five packages together: documents are read and counted, their candidates
// measured and voted on, and a classifier is bootstrapped from the vote.
func Example() {
	ctx := context.Background()
	reader := must(ingest.NewReader(ingest.ReadOptions{}))
	defer reader.Close()
	documents := must(index.Open("", index.Options{Patterns: []string{"noun+"}})) // in memory
	defer documents.Close()
	for name, text := range manual {
		file := index.File{Path: name, Content: index.Identify("example", []byte(text))}
		check(documents.Put(file, must(reader.Read(ctx, name, []byte(text)))))
	}
	counts := must(documents.Count(ctx))
	catalog := counts.Catalog()
	candidates := slices.SortedFunc(catalog.All(), catalog.Compare)

	statistics := features.New(counts, features.Options{})
	columns := must(statistics.Measure(candidates, features.CValue, features.Relevance, features.TermEx))
	votes := seeds.Vote(seeds.Ballots(columns...), nil)
	drawn := seeds.Draw(votes, seeds.Options{Positives: 2, Negatives: 10})
	result := must(learner.Bootstrap(ctx, learner.Data{Columns: columns}, drawn, learner.Options{}))

	for _, row := range seeds.Draw(result.LogOdds, seeds.Options{Positives: 3}).Positive {
		fmt.Println(catalog.Form(candidates[row]))
	}
	// Output:
	// sluice gate
	// tide mill
	// millpond
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
