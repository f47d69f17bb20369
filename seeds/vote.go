// Package seeds holds a vote among measures, and draws from it the examples
// that a classifier starts from. Values come in columns, a row a candidate.
package seeds

import (
	"github.com/bootstrapd/bootstrapd/internal/order"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Ballot is one voter's rank for each row, from 1. Tied rows share their mean rank.
type Ballot []float32

// Ballots ranks the rows by each column, the highest value first.
func Ballots(columns ...[]float32) []Ballot {
	ballots := make([]Ballot, len(columns))
	parallel.Each(len(columns), func(i int) { ballots[i] = newBallot(columns[i]) })
	return ballots
}

func newBallot(values []float32) Ballot {
	rows, ballot := order.Descending(values), make(Ballot, len(values))
	for from := 0; from < len(rows); {
		to := from + 1
		for to < len(rows) && values[rows[to]] == values[rows[from]] {
			to++
		}
		for _, row := range rows[from:to] {
			ballot[row] = float32(from+1+to) / 2
		}
		from = to
	}
	return ballot
}

// Vote returns for each row the sum of weight / rank over the ballots (Zhang et
// al. 2008). With nil weights each is 1: the plain vote of Fedorenko et al. (2013).
func Vote(ballots []Ballot, weights []float64) []float32 {
	if len(ballots) == 0 {
		return nil
	}
	votes := make([]float32, len(ballots[0]))
	for i, ballot := range ballots {
		weight := float32(1)
		if weights != nil {
			weight = float32(weights[i])
		}
		for row, rank := range ballot {
			votes[row] += weight / rank
		}
	}
	return votes
}

// Weights returns each ballot's share of their summed precisions (Zhang et al.
// 2008). A ballot's precision is its average precision over the known examples,
// so with no positive or no negative one the shares are equal.
func Weights(ballots []Ballot, known Examples) []float64 {
	weights := make([]float64, len(ballots))
	var total float64
	for i, ballot := range ballots {
		weights[i] = averagePrecision(ballot, known)
		total += weights[i]
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}

func averagePrecision(ballot Ballot, known Examples) float64 {
	if len(known.Positive) == 0 {
		return 1
	}
	// Negatives come first, so that a tie earns nothing.
	scores := make([]float32, 0, len(known.Negative)+len(known.Positive))
	for _, rows := range [][]int{known.Negative, known.Positive} {
		for _, row := range rows {
			scores = append(scores, -ballot[row])
		}
	}
	var found, sum float64
	for place, example := range order.Descending(scores) {
		if int(example) >= len(known.Negative) {
			found++
			sum += found / float64(place+1)
		}
	}
	return sum / found
}
