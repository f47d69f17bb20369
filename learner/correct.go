package learner

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

const (
	// columnSpread is the usual correction for one standard deviation of a
	// feature. With halfTrusted examples it is half that.
	columnSpread = 0.2
	halfTrusted  = 20
	// mostFromColumns bounds what the features together add. People are asked about
	// a narrow slice of the rows, from which a line can run far astray.
	mostFromColumns = 1.0
)

// Correct returns logOdds as amended by examples that people gave: a logistic
// regression on the columns and the families learns where they err. Its penalty
// is strong, so that a few examples move little. It learns only what tells the
// examples apart, not their share of terms, which depends on how they were
// picked; so examples of one class change nothing.
//
// The first rows of data should be a sample of them all.
func Correct(ctx context.Context, data Data, logOdds []float32, examples []Example) ([]float32, error) {
	if !hasBothClasses(examples) {
		return logOdds, nil
	}
	problem := &regression{examples: examples, offsets: valuesOf(logOdds, examples)}
	trust := float64(len(examples)) / float64(len(examples)+halfTrusted)
	for _, column := range data.Columns {
		problem.addColumn(valuesOf(column, examples), trust*columnSpread/spreadOf(column))
	}
	numbers := make([][]int32, len(data.Families))
	for i, families := range data.Families {
		numbers[i] = problem.addFamilies(families)
	}
	solution, err := problem.solve(ctx)
	if err != nil {
		return nil, err
	}
	corrected := slices.Clone(logOdds)
	for row, amount := range problem.linearModel(solution).Predict(data) {
		corrected[row] += mostFromColumns * float32(math.Tanh(float64(amount/mostFromColumns)))
	}
	for i, families := range data.Families {
		for row, family := range families.Of {
			if parameter := numbers[i][family]; parameter > 0 {
				corrected[row] += float32(solution[parameter-1] * families.Spread)
			}
		}
	}
	return corrected, nil
}

// spreadOf is a column's standard deviation, with a floor that keeps a rare flag from being blown up.
func spreadOf(column []float32) float64 {
	sample := make([]float64, min(len(column), 4096))
	for row := range sample {
		sample[row] = float64(column[row])
	}
	return max(stat.PopStdDev(sample, nil), (floats.Max(sample)-floats.Min(sample))/8)
}

// addFamilies adds an indicator for each family that has an example, after all
// columns. It returns for each family the number of its parameter, from 1, or 0.
func (r *regression) addFamilies(families Families) []int32 {
	numbers := make([]int32, families.limit())
	for i, example := range r.examples {
		family := families.Of[example.Row]
		if family == 0 {
			continue
		}
		if numbers[family] == 0 {
			r.indicators = append(r.indicators, indicator{scale: families.Spread})
			numbers[family] = int32(len(r.columns) + len(r.indicators))
		}
		members := &r.indicators[int(numbers[family])-len(r.columns)-1].examples
		*members = append(*members, i)
	}
	return numbers
}
