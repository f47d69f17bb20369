package index

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// Verify counts every stored document afresh and holds the saved totals against
// the result. It returns a line for each kind of difference.
func (x *Index) Verify(ctx context.Context) (problems []string, err error) {
	x.counting.Lock()
	defer x.counting.Unlock()
	contents, files := x.current()
	fresh := newTotals()
	saved, err := x.loadCheckpoint()
	if err == nil {
		err = x.reconcile(ctx, saved, contents)
	}
	if err == nil {
		err = x.reconcile(ctx, fresh, contents)
	}
	if errors.Is(err, ErrDamaged) {
		return []string{err.Error()}, nil
	}
	if err != nil {
		return nil, err
	}
	return differences(&Counts{saved, x.newCatalog(saved, contents, files)}, &Counts{fresh, x.newCatalog(fresh, contents, files)}), nil
}

func differences(saved, fresh *Counts) (problems []string) {
	compare := func(what string, saved, fresh int) {
		if saved != fresh {
			problems = append(problems, fmt.Sprintf("the totals have %d %s, and the documents %d", saved, what, fresh))
		}
	}
	compare("words", saved.catalog.Words(), fresh.catalog.Words())
	compare("candidates", saved.catalog.Candidates(), fresh.catalog.Candidates())
	compare("abbreviations", len(saved.catalog.abbreviations), len(fresh.catalog.abbreviations))
	var wrong []string
	for c := range fresh.catalog.All() {
		key := fresh.catalog.Key(c)
		twin, ok := saved.catalog.Find(key)
		if !ok || saved.Traits(twin) != fresh.Traits(c) || saved.Entropy(twin) != fresh.Entropy(c) ||
			saved.catalog.DocumentFrequency(twin) != fresh.catalog.DocumentFrequency(c) ||
			!slices.Equal(saved.catalog.Forms(twin), fresh.catalog.Forms(c)) {
			wrong = append(wrong, key)
		}
	}
	for word, text := range fresh.catalog.words {
		twin := saved.totals.wordNumbers.Find(text)
		if twin == nil || saved.totals.wordTallies[*twin] != fresh.totals.wordTallies[word] {
			wrong = append(wrong, text)
		}
	}
	if len(wrong) > 0 {
		problems = append(problems, fmt.Sprintf("the totals of %d words and candidates, such as %q, differ from the documents'",
			len(wrong), slices.Min(wrong)))
	}
	return problems
}
