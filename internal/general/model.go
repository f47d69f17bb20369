// Package general is a model of what a term looks like in any field. It is
// fitted once, on gold lists, over features of which none is a word's identity.
package general

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

//go:generate go run ../cmd/quality --fit weights.json ../../../shared/corpora

//go:embed weights.json
var weights []byte

// Model averages a small neural network and boosted trees, whose errors differ.
// The zero Model knows nothing, and takes any features.
type Model struct {
	Features []string `json:"features"`
	// BaseRate is the log-odds of a term among the candidates of an average corpus.
	BaseRate float32 `json:"base_rate"`
	Network  network `json:"network"`
	Trees    []tree  `json:"trees"`
}

// Embedded returns the model that ships with the program.
var Embedded = sync.OnceValue(func() *Model {
	var model Model
	if err := json.Unmarshal(weights, &model); err != nil {
		panic(fmt.Errorf("the embedded general model: %w", err))
	}
	return &model
})

// LogOdds returns for each described candidate the log-odds that it is a term.
func (m *Model) LogOdds(described features.Description) ([]float32, error) {
	if len(described.Columns) == 0 {
		return nil, nil
	}
	if m.Features != nil && !slices.Equal(m.Features, described.Names) {
		return nil, fmt.Errorf("the general model was fitted on other features: run go generate ./internal/general")
	}
	logOdds := make([]float32, len(described.Columns[0]))
	parallel.Ranges(len(logOdds), func(from, to int) {
		// A block of every column fits the processor's cache.
		const blockRows = 512
		block := make([][]float32, len(described.Columns))
		for ; from < to; from += blockRows {
			sums := logOdds[from:min(from+blockRows, to)]
			for i, column := range described.Columns {
				block[i] = column[from : from+len(sums)]
			}
			m.Network.addTo(sums, block)
			addTrees(sums, block, m.Trees)
			for row := range sums {
				sums[row] = m.BaseRate + sums[row]/2
			}
		}
	})
	return logOdds, nil
}

// Labelled is the candidates of one corpus, in a random order, and which of
// them are in its gold list.
type Labelled struct {
	features.Description
	Terms []bool
}

// baseRate is the log-odds of a term in the corpus. Some gold lists take every
// noun phrase of the field and some few; each corpus is learned relative to its own.
func (l Labelled) baseRate() float32 {
	terms := 0.0
	for _, term := range l.Terms {
		if term {
			terms++
		}
	}
	return float32(math.Log((terms + 1) / (float64(len(l.Terms)) - terms + 1)))
}

// Fit learns from corpora, each weighing the same whatever its size. Equal
// corpora give an equal model.
func Fit(corpora []Labelled) *Model {
	model := &Model{Features: corpora[0].Names}
	for _, corpus := range corpora {
		model.BaseRate += corpus.baseRate() / float32(len(corpora))
	}
	tasks := []func(){func() { model.Trees = fitTrees(corpora) }, func() { model.Network = fitNetwork(corpora) }}
	parallel.Each(len(tasks), func(i int) { tasks[i]() })
	return model
}

// miss returns a prediction's probability less the truth, the gradient of its loss.
func miss(logOdds float32, term bool) float32 {
	probability := float32(1 / (1 + math.Exp(-float64(logOdds))))
	if term {
		return probability - 1
	}
	return probability
}
