package eval

import (
	"context"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// dataset is some of a corpus's candidates, labelled by its gold list. They
// keep the order of their hashes, so any run of them is a random sample.
type dataset struct {
	// rows are the candidates' rows in the corpus.
	rows  []int
	terms []bool
	// measures has a column for each of rank.PaperFeatures, and data the same as
	// a classifier takes them.
	measures [][]float32
	data     learner.Data
}

// dataset returns the candidates that occur at least minFrequency times.
func (c Corpus) dataset(minFrequency int) dataset {
	all := dataset{data: c.Data(rank.PaperFeatures())}
	for _, measure := range rank.PaperFeatures() {
		all.measures = append(all.measures, c.Measure(measure))
	}
	var kept []int
	for row, candidate := range c.Candidates {
		all.rows, all.terms = append(all.rows, row), append(all.terms, c.Gold.Has(c.Catalog.Form(candidate)))
		if c.Catalog.Frequency(candidate) >= minFrequency {
			kept = append(kept, row)
		}
	}
	return all.pick(kept)
}

func (d dataset) len() int { return len(d.rows) }

// run returns count candidates from start on, going round at the end.
func (d dataset) run(start, count int) dataset {
	places := make([]int, count)
	for i := range places {
		places[i] = (start + i) % d.len()
	}
	return d.pick(places)
}

// fold returns one of some equal parts, and all that is not in it.
func (d dataset) fold(number, folds int) (fold, rest dataset) {
	from, to := d.len()*number/folds, d.len()*(number+1)/folds
	return d.run(from, to-from), d.run(to, d.len()-(to-from))
}

func (d dataset) pick(places []int) dataset {
	picked := dataset{rows: pick(d.rows, places), terms: pick(d.terms, places)}
	for i := range d.measures {
		picked.measures = append(picked.measures, pick(d.measures[i], places))
		picked.data.Columns = append(picked.data.Columns, pick(d.data.Columns[i], places))
	}
	return picked
}

func pick[T any, Place int | int32](values []T, places []Place) []T {
	picked := make([]T, len(places))
	for i, place := range places {
		picked[i] = values[place]
	}
	return picked
}

// withFeatures returns the dataset as a classifier that sees only some features has it.
func (d dataset) withFeatures(chosen []int) dataset {
	d.data = learner.Data{Columns: pick(d.data.Columns, chosen)}
	return d
}

// train fits a classifier to the gold list's labels.
func (d dataset) train(ctx context.Context, classifier learner.Classifier) (learner.Model, error) {
	examples := make([]learner.Example, d.len())
	for row, term := range d.terms {
		examples[row] = learner.Example{Row: row, Term: term}
	}
	return classifier.Train(ctx, d.data, examples)
}

// ballots returns those of the paper's vote. Each belongs to the feature of its
// index, since the one that does not vote comes last.
func (d dataset) ballots() []seeds.Ballot {
	var voters [][]float32
	for i, measure := range rank.PaperFeatures() {
		if measure != features.Words {
			voters = append(voters, d.measures[i])
		}
	}
	return seeds.Ballots(voters...)
}

// judge orders the candidates by their scores, equal ones by chance.
func (d dataset) judge(scores []float32) score.List {
	return score.List{Hits: pick(d.terms, order.Descending(scores))}
}
