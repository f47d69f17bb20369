package learner

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/stat"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Logistic is logistic regression with an intercept, fitted by L-BFGS.
type Logistic struct {
	// Penalty weighs half the squared coefficients of the standardised features
	// against the examples' summed loss. Zero means 1.
	Penalty float64
}

var blas gonum.Implementation

// linearModel has a coefficient for each column as it comes.
type linearModel struct {
	coefficients []float32
	intercept    float32
}

// Train fits a model to the examples.
func (l Logistic) Train(ctx context.Context, data Data, examples []Example) (Model, error) {
	if !hasBothClasses(examples) {
		return nil, ErrOneClass
	}
	problem := &regression{examples: examples}
	for _, column := range data.Columns {
		values := valuesOf(column, examples)
		problem.addColumn(values, 1/(stat.PopStdDev(values, nil)*math.Sqrt(cmp.Or(l.Penalty, 1))))
	}
	solution, err := problem.solve(ctx)
	if err != nil {
		return nil, err
	}
	model := problem.linearModel(solution)
	model.intercept += float32(solution[len(solution)-1])
	return model, nil
}

func (m *linearModel) Predict(data Data) []float32 {
	logOdds := make([]float32, data.rows())
	parallel.Ranges(len(logOdds), func(from, to int) {
		sums := logOdds[from:to]
		for row := range sums {
			sums[row] = m.intercept
		}
		for i, coefficient := range m.coefficients {
			blas.Saxpy(len(sums), coefficient, data.Columns[i][from:to], 1, sums, 1)
		}
	})
	return logOdds
}
