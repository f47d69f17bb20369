package seeds_test

import (
	"fmt"
	"testing"

	"github.com/bootstrapd/bootstrapd/seeds"
)

func TestTiesShareTheirMeanRank(t *testing.T) {
	if got := fmt.Sprint(seeds.Ballots([]float32{5, -1, 7, 5})); got != "[[2.5 4 1 2.5]]" {
		t.Errorf("got %s", got)
	}
}

func TestVote(t *testing.T) {
	ballots := []seeds.Ballot{{1, 2, 4}, {4, 1, 2}}
	if got := fmt.Sprint(seeds.Vote(ballots, nil)); got != "[1.25 1.5 0.75]" {
		t.Errorf("the plain vote is %s", got)
	}
	if got := fmt.Sprint(seeds.Vote(ballots, []float64{0.75, 0.25})); got != "[0.8125 0.625 0.3125]" {
		t.Errorf("the weighted vote is %s", got)
	}
}

func TestWeightsAreSharesOfPrecision(t *testing.T) {
	ballots := []seeds.Ballot{{1, 2, 3}, {3, 2, 1}}
	for _, c := range []struct {
		known seeds.Examples
		want  string
	}{
		{seeds.Examples{Positive: []int{0}, Negative: []int{1, 2}}, "[0.75 0.25]"}, // precisions 1 and 1/3
		{seeds.Examples{Positive: []int{0}}, "[0.50 0.50]"},
		{seeds.Examples{Negative: []int{0}}, "[0.50 0.50]"},
	} {
		if got := fmt.Sprintf("%.2f", seeds.Weights(ballots, c.known)); got != c.want {
			t.Errorf("%v: got %s, want %s", c.known, got, c.want)
		}
	}
}

func TestDraw(t *testing.T) {
	votes := []float32{0.5, 0.8, 0.1, 0.9, 0.2}
	for options, want := range map[seeds.Options]string{
		{Positives: 2, Negatives: 2}: "{[3 1] [0 2]}",
		{Positives: 9, Negatives: 9}: "{[3 1 0 4 2] []}",
	} {
		if got := fmt.Sprint(seeds.Draw(votes, options)); got != want {
			t.Errorf("%+v: got %s, want %s", options, got, want)
		}
	}
}
