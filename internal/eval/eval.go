// Package eval measures rankings against a gold list, and runs the experiments
// of Fedorenko et al. (2013) and Zhang et al. (2008) on any corpus.
package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// The names of the experiments.
const (
	Rankings        = "rankings"
	CrossValidation = "cross-validation"
	Transfer        = "transfer"
	TrainingSize    = "training-size"
	Subsets         = "subsets"
	Simulation      = "simulation"
	// All is every experiment, but Transfer only with a corpus to train on.
	All = "all"
)

// experiments are in the order in which they run.
var experiments = []struct {
	name string
	run  func(*evaluation, context.Context) error
}{
	{Rankings, (*evaluation).rankings},
	{CrossValidation, (*evaluation).crossValidation},
	{Transfer, (*evaluation).transfer},
	{TrainingSize, (*evaluation).trainingSize},
	{Subsets, (*evaluation).subsets},
	{Simulation, (*evaluation).simulation},
}

// Experiments lists the values of Options.Experiments.
func Experiments() []string {
	var names []string
	for _, experiment := range experiments {
		names = append(names, experiment.name)
	}
	return names
}

// Corpus is measured candidates, with the gold list that judges them.
type Corpus struct {
	*rank.Corpus
	Gold score.Gold
}

// Options say what to measure.
type Options struct {
	Experiments []string
	// At has the k of each precision at k and UAP.
	At []int
	// Top is where a list is cut for its recall and F1. With 0 it is as long as
	// the set of entries at or above MinConfidence.
	Top           int
	MinConfidence float64
	Folds         int
	// Classifier is the one that TrainingSize trains.
	Classifier string
	// Training is the corpus that Transfer learns from.
	Training   *Corpus
	Simulation SimulationOptions
	// Starting, if set, is told the name of each experiment before it runs.
	Starting func(experiment string)
}

// Defaults returns the options that score the rankings, and have the papers'
// values for the other experiments.
func Defaults() Options {
	return Options{
		Experiments: []string{Rankings}, At: []int{100, 1000}, MinConfidence: rank.DefaultMinConfidence,
		Folds: 4, Classifier: rank.Logistic, Simulation: SimulationOptions{Answers: 200, Batch: 20},
	}
}

// Validate names the first flag of the eval command that has a bad value.
func (o Options) Validate() error {
	const mostFolds = 100
	for _, name := range o.Experiments {
		if name != All && !slices.Contains(Experiments(), name) {
			return fmt.Errorf("--experiment: %q is unknown; use all, or some of %s", name, strings.Join(Experiments(), ", "))
		}
	}
	switch {
	case len(o.Experiments) == 0:
		return errors.New("--experiment: name at least one")
	case len(o.At) == 0 || slices.Min(o.At) < 1:
		return errors.New("--at: give numbers from 1 up")
	case o.Top < 0:
		return errors.New("--top: give a number from 1 up")
	case o.Folds < 2 || o.Folds > mostFolds:
		return fmt.Errorf("--folds: give a number from 2 to %d", mostFolds)
	case o.Simulation.Answers < 1:
		return errors.New("--answers: give a number from 1 up")
	case o.Simulation.Batch < 1:
		return errors.New("--batch: give a number from 1 up")
	}
	return nil
}

func (o Options) runs(experiment string) bool {
	return slices.Contains(o.Experiments, experiment) ||
		slices.Contains(o.Experiments, All) && (experiment != Transfer || o.Training != nil)
}

// Report is the results of the experiments that were run. Its JSON names are a
// promise to programs.
type Report struct {
	Documents  int `json:"documents"`
	Words      int `json:"words"`
	Candidates int `json:"candidates"`
	// Gold is the number of distinct gold terms.
	Gold int `json:"gold"`
	// Ceiling is the share of them that are listed at all.
	Ceiling float64 `json:"ceiling"`

	Rankings        []Ranking `json:"rankings,omitempty"`
	CrossValidation []Trial   `json:"cross_validation,omitempty"`
	Transfer        []Trial   `json:"transfer,omitempty"`
	TrainingSize    []Trial   `json:"training_size,omitempty"`
	Subsets         []Subset  `json:"subsets,omitempty"`
	Simulation      []Step    `json:"simulation,omitempty"`
	// Notes tell what could not be measured, and why.
	Notes []string `json:"notes,omitempty"`
}

// evaluation is one Run.
type evaluation struct {
	Corpus
	options Options
	report  Report
	// ranking is what extract would give, and rounds are the scores that led to it.
	ranking *rank.Ranking
	rounds  [][]float32
}

// Run runs the experiments that options name.
func Run(ctx context.Context, corpus Corpus, options Options) (Report, error) {
	if err := options.Validate(); err != nil {
		return Report{}, err
	}
	if len(corpus.Candidates) == 0 {
		return Report{}, errors.New("the documents hold no candidate, so there is nothing to score")
	}
	e := &evaluation{Corpus: corpus, options: options}
	var err error
	e.ranking, err = corpus.Trace(ctx, rank.Guidance{}, func(scores []float32) {
		e.rounds = append(e.rounds, slices.Clone(scores))
	})
	if err != nil {
		return Report{}, err
	}
	e.report = Report{
		Documents: corpus.Catalog.Documents(), Words: corpus.Catalog.Words(), Candidates: corpus.Catalog.Candidates(),
		Gold: len(corpus.Gold), Ceiling: corpus.Gold.Judge(formsOf(e.ranking)).Recall(),
	}
	if note := e.ranking.Training.Note; note != "" {
		e.note(note)
	}
	for _, experiment := range experiments {
		if !options.runs(experiment.name) {
			continue
		}
		if options.Starting != nil {
			options.Starting(experiment.name)
		}
		if err := experiment.run(e, ctx); err != nil {
			return Report{}, fmt.Errorf("%s: %w", experiment.name, err)
		}
	}
	return e.report, nil
}

func (e *evaluation) note(text string) {
	if !slices.Contains(e.report.Notes, text) {
		e.report.Notes = append(e.report.Notes, text)
	}
}

// formsOf returns every candidate of a ranking as it is most often written, best first.
func formsOf(ranking *rank.Ranking) []string {
	forms := make([]string, 0, len(ranking.Scored)+len(ranking.Rest()))
	for _, scored := range ranking.Scored {
		forms = append(forms, ranking.Catalog.Form(scored.Candidate))
	}
	for _, candidate := range ranking.Rest() {
		forms = append(forms, ranking.Catalog.Form(candidate))
	}
	return forms
}
