package learner

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"
)

// regression is the logistic loss of a set of examples plus half the squared
// parameters. Those are a coefficient for each column, then one for each
// indicator, then the intercept, which is not penalised.
type regression struct {
	examples []Example
	// offsets, if there are any, are added to the examples' log-odds.
	offsets []float64
	// columns have a row for each example, less means and times scales.
	columns       [][]float64
	means, scales []float64
	indicators    []indicator

	// The optimiser asks for the loss and the gradient apart, so the last are kept.
	at, gradient, residuals []float64
	loss                    float64
}

// indicator is a column that is scale for some examples and 0 for the rest.
type indicator struct {
	examples []int
	scale    float64
}

func valuesOf(column []float32, examples []Example) []float64 {
	values := make([]float64, len(examples))
	for i, example := range examples {
		values[i] = float64(column[example.Row])
	}
	return values
}

// addColumn takes values over. The larger its scale, the weaker a column's penalty.
func (r *regression) addColumn(values []float64, scale float64) {
	if !(scale < 1e9) {
		scale = 0 // a constant tells nothing
	}
	mean := stat.Mean(values, nil)
	floats.AddConst(-mean, values)
	floats.Scale(scale, values)
	r.columns, r.means, r.scales = append(r.columns, values), append(r.means, mean), append(r.scales, scale)
}

// linearModel returns a solution's coefficients for the columns as they came.
// It predicts 0 for the mean example.
func (r *regression) linearModel(solution []float64) *linearModel {
	model := &linearModel{coefficients: make([]float32, len(r.columns))}
	var intercept float64
	for i, scale := range r.scales {
		model.coefficients[i] = float32(solution[i] * scale)
		intercept -= solution[i] * scale * r.means[i]
	}
	model.intercept = float32(intercept)
	return model
}

func (r *regression) solve(ctx context.Context) ([]float64, error) {
	r.gradient, r.residuals = make([]float64, len(r.columns)+len(r.indicators)+1), make([]float64, len(r.examples))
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

// evaluate sets the loss and its gradient at x, both for an example of mean weight.
func (r *regression) evaluate(x []float64) {
	if floats.Equal(x, r.at) {
		return
	}
	r.at = append(r.at[:0], x...)
	penalised := x[:len(x)-1]
	r.loss = floats.Dot(penalised, penalised) / 2
	var weight float64
	for i, logOdds := range r.logOdds(x) {
		example := r.examples[i]
		loss, slope := logisticLoss(logOdds, example.Term)
		r.loss += example.weight() * loss
		r.residuals[i] = example.weight() * slope
		weight += example.weight()
	}
	copy(r.gradient, penalised)
	for i, column := range r.columns {
		r.gradient[i] += floats.Dot(column, r.residuals)
	}
	for i, indicator := range r.indicators {
		for _, example := range indicator.examples {
			r.gradient[len(r.columns)+i] += indicator.scale * r.residuals[example]
		}
	}
	r.gradient[len(penalised)] = floats.Sum(r.residuals)
	r.loss /= weight
	floats.Scale(1/weight, r.gradient)
}

// logOdds returns those of the examples at x, in the room of the residuals.
func (r *regression) logOdds(x []float64) []float64 {
	sums := r.residuals
	clear(sums)
	copy(sums, r.offsets)
	floats.AddConst(x[len(x)-1], sums)
	for i, column := range r.columns {
		floats.AddScaled(sums, x[i], column)
	}
	for i, indicator := range r.indicators {
		for _, example := range indicator.examples {
			sums[example] += indicator.scale * x[len(r.columns)+i]
		}
	}
	return sums
}

// logisticLoss returns a prediction's loss and its derivative, without overflow.
func logisticLoss(logOdds float64, term bool) (loss, slope float64) {
	sign := 1.0
	if term {
		sign = -1
	}
	wrongness := sign * logOdds
	odds := math.Exp(-math.Abs(wrongness))
	miss := 1 / (1 + odds)
	if wrongness < 0 {
		miss *= odds
	}
	return max(wrongness, 0) + math.Log(1+odds), sign * miss
}
