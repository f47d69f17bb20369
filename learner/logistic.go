package learner

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Logistic is logistic regression with an intercept, fitted by L-BFGS.
type Logistic struct {
	// Penalty weighs half the squared coefficients of the standardised features
	// against the examples' summed loss. Zero means 1.
	Penalty float64
}

// linearModel has a coefficient for each column as it comes.
type linearModel struct {
	coefficients []float32
	intercept    float32
}

// Train fits a model to the examples.
func (l Logistic) Train(ctx context.Context, data Data, examples []Example) (Model, error) {
	if err := checkClasses(examples); err != nil {
		return nil, err
	}
	problem := newRegression(data, examples, cmp.Or(l.Penalty, 1))
	solution, err := problem.solve(ctx)
	if err != nil {
		return nil, err
	}
	model := &linearModel{coefficients: make([]float32, len(data.Columns))}
	intercept := solution[len(data.Columns)]
	for i := range model.coefficients {
		model.coefficients[i] = float32(solution[i] / problem.deviations[i])
		intercept -= solution[i] * problem.means[i] / problem.deviations[i]
	}
	model.intercept = float32(intercept)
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
			for row, value := range data.Columns[i][from:to] {
				sums[row] += coefficient * value
			}
		}
	})
	return logOdds
}

// regression is the loss of a set of examples. Its parameters are a coefficient
// for each column and then the intercept.
type regression struct {
	examples []Example
	// columns have a row for each example, and are standardised.
	columns           [][]float64
	means, deviations []float64
	penalty, weight   float64

	// The optimiser asks for the loss and the gradient apart, so the last are kept.
	at, gradient, residuals []float64
	loss                    float64
}

func newRegression(data Data, examples []Example, penalty float64) *regression {
	r := &regression{examples: examples, penalty: penalty, residuals: make([]float64, len(examples))}
	for _, example := range examples {
		r.weight += example.weight()
	}
	for _, column := range data.Columns {
		values := make([]float64, len(examples))
		for i, example := range examples {
			values[i] = float64(column[example.Row])
		}
		mean, deviation := stat.PopMeanStdDev(values, nil)
		if !(deviation > 1e-9) {
			deviation = math.Inf(1) // a constant tells nothing
		}
		floats.AddConst(-mean, values)
		floats.Scale(1/deviation, values)
		r.columns, r.means, r.deviations = append(r.columns, values), append(r.means, mean), append(r.deviations, deviation)
	}
	r.gradient = make([]float64, len(r.columns)+1)
	return r
}

func (r *regression) solve(ctx context.Context) ([]float64, error) {
	result, err := optimize.Minimize(optimize.Problem{
		Func:   func(x []float64) float64 { r.evaluate(x); return r.loss },
		Grad:   func(gradient, x []float64) { r.evaluate(x); copy(gradient, r.gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}, make([]float64, len(r.gradient)), &optimize.Settings{GradientThreshold: 1e-4, MajorIterations: 200}, &optimize.LBFGS{})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// A line search that stalls next to the optimum is an error that still has a result.
	if result == nil || math.IsNaN(result.F) || math.IsInf(result.F, 0) {
		return nil, fmt.Errorf("fitting a logistic regression: %w", err)
	}
	return result.X, nil
}

// evaluate sets the mean loss and its gradient at x.
func (r *regression) evaluate(x []float64) {
	if floats.Equal(x, r.at) {
		return
	}
	r.at = append(r.at[:0], x...)
	intercept := len(r.columns)
	for i := range r.residuals {
		r.residuals[i] = x[intercept]
	}
	for i, column := range r.columns {
		floats.AddScaled(r.residuals, x[i], column)
	}
	r.loss = r.penalty / 2 * floats.Dot(x[:intercept], x[:intercept])
	for i, example := range r.examples {
		sign := 1.0
		if example.Term {
			sign = -1
		}
		wrongness := sign * r.residuals[i]
		odds := math.Exp(-math.Abs(wrongness))
		r.loss += example.weight() * (max(wrongness, 0) + math.Log(1+odds))
		miss := 1 / (1 + odds)
		if wrongness < 0 {
			miss *= odds
		}
		r.residuals[i] = sign * example.weight() * miss
	}
	for i, column := range r.columns {
		r.gradient[i] = floats.Dot(column, r.residuals) + r.penalty*x[i]
	}
	r.gradient[intercept] = 0
	for _, residual := range r.residuals {
		r.gradient[intercept] += residual
	}
	r.loss /= r.weight
	floats.Scale(1/r.weight, r.gradient)
}
