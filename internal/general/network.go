package general

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/stat"
)

// network is one hidden layer of rectified units, whose outputs are summed.
type network []unit

type unit struct {
	Weights []float32 `json:"weights"`
	Bias    float32   `json:"bias"`
	Output  float32   `json:"output"`
}

var blas gonum.Implementation

func (n network) addTo(sums []float32, columns [][]float32) {
	inputs := make([]float32, len(sums))
	for _, unit := range n {
		for row := range inputs {
			inputs[row] = unit.Bias
		}
		for i, weight := range unit.Weights {
			blas.Saxpy(len(inputs), weight, columns[i], 1, inputs, 1)
		}
		for row, input := range inputs {
			if input > 0 {
				sums[row] += unit.Output * input
			}
		}
	}
}

// How the network is fitted: by AdamW (Loshchilov and Hutter 2019), with inputs
// dropped at random so that it leans on no one feature.
const (
	units        = 24
	steps        = 4000
	batchSize    = 128
	learningRate = 0.004
	weightDecay  = 0.15
	dropout      = 0.07
)

// trainee is a network over standardised features. Each row of parameters is a
// unit's weights, then its bias, then its output.
type trainee struct {
	parameters, gradient, momentum, variance [units][]float32
}

func fitNetwork(corpora []Labelled) network {
	random := rand.New(rand.NewPCG(1, 0))
	means, deviations := moments(corpora)
	width := len(means)
	t := newTrainee(width, random)
	rows, baseRates := make([][]float32, len(corpora)), make([]float32, len(corpora))
	for i, corpus := range corpora {
		rows[i], baseRates[i] = standardisedRows(corpus, means, deviations), corpus.baseRate()
	}
	input := make([]float32, width+1)
	input[width] = 1
	for step := 1; step <= steps; step++ {
		for range batchSize {
			corpus := random.IntN(len(corpora))
			row := random.IntN(len(corpora[corpus].Terms))
			copy(input, rows[corpus][row*width:][:width])
			for range int(dropout * float64(width)) {
				input[random.IntN(width)] = 0
			}
			t.learn(input, baseRates[corpus], corpora[corpus].Terms[row])
		}
		t.update(step)
	}
	return t.overRawFeatures(means, deviations)
}

// moments returns each feature's mean and deviation over equal samples of the corpora.
func moments(corpora []Labelled) (means, deviations []float32) {
	for i := range corpora[0].Columns {
		var values []float64
		for _, corpus := range corpora {
			for _, value := range corpus.Columns[i][:min(len(corpus.Terms), 5000)] {
				values = append(values, float64(value))
			}
		}
		mean, deviation := stat.MeanStdDev(values, nil)
		// The floor keeps a rare flag from being blown up.
		means, deviations = append(means, float32(mean)), append(deviations, float32(max(deviation, 0.1)))
	}
	return means, deviations
}

func standardisedRows(corpus Labelled, means, deviations []float32) []float32 {
	rows := make([]float32, len(corpus.Terms)*len(means))
	for i, column := range corpus.Columns {
		for row, value := range column {
			rows[row*len(means)+i] = (value - means[i]) / deviations[i]
		}
	}
	return rows
}

func newTrainee(width int, random *rand.Rand) *trainee {
	t := &trainee{}
	for u := range units {
		for _, rows := range []*[units][]float32{&t.parameters, &t.gradient, &t.momentum, &t.variance} {
			rows[u] = make([]float32, width+2)
		}
		for i := range width {
			t.parameters[u][i] = float32(random.NormFloat64() / math.Sqrt(float64(width)))
		}
		t.parameters[u][width+1] = float32(math.Pow(-1, float64(u)) / math.Sqrt(units))
	}
	return t
}

// learn adds one example's gradient. Its input ends with a 1, for the bias.
func (t *trainee) learn(input []float32, logOdds float32, term bool) {
	output := len(input)
	var activations [units]float32
	for u, parameters := range t.parameters {
		activations[u] = max(blas.Sdot(len(input), parameters, 1, input, 1), 0)
		logOdds += parameters[output] * activations[u]
	}
	missed := miss(logOdds, term) / batchSize
	for u, activation := range activations {
		if activation > 0 {
			blas.Saxpy(len(input), missed*t.parameters[u][output], input, 1, t.gradient[u], 1)
			t.gradient[u][output] += missed * activation
		}
	}
}

func (t *trainee) update(step int) {
	rate := learningRate * float32(steps-step) / steps
	warmth := 1 - math.Pow(0.99, float64(step))
	for u, parameters := range t.parameters {
		for i, gradient := range t.gradient[u] {
			t.momentum[u][i] = 0.9*t.momentum[u][i] + 0.1*gradient
			t.variance[u][i] = 0.99*t.variance[u][i] + 0.01*gradient*gradient
			scale := float32(math.Sqrt(float64(t.variance[u][i])/warmth)) + 1e-8
			parameters[i] -= rate * (t.momentum[u][i]/scale + weightDecay*parameters[i])
		}
		clear(t.gradient[u])
	}
}

// overRawFeatures folds the standardising into the weights.
func (t *trainee) overRawFeatures(means, deviations []float32) network {
	fitted := make(network, units)
	for u, parameters := range t.parameters {
		made := unit{Weights: make([]float32, len(means)), Bias: parameters[len(means)], Output: parameters[len(means)+1]}
		for i := range means {
			made.Weights[i] = rounded(parameters[i] / deviations[i])
			made.Bias -= made.Weights[i] * means[i]
		}
		fitted[u] = made
	}
	return fitted
}

// rounded keeps the file of weights small.
func rounded(weight float32) float32 { return float32(math.Round(float64(weight)*1e4) / 1e4) }
