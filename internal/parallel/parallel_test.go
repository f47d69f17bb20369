package parallel

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
)

func TestEachNumberIsWorkedOnOnce(t *testing.T) {
	for _, n := range []int{0, 1, 7, 100_003} {
		visits := make([]int, n)
		Each(n, func(i int) { visits[i]++ })
		Ranges(n, func(from, to int) {
			for i := from; i < to; i++ {
				visits[i] += 10
			}
		})
		if !slices.Equal(visits, slices.Repeat([]int{11}, n)) {
			t.Errorf("n = %d: a number was missed or repeated", n)
		}
	}
}

func TestInOrderStopsAtTheFirstError(t *testing.T) {
	broken := errors.New("broken")
	var produced atomic.Int64
	var got []int
	err := InOrder(t.Context(), 1_000_000, func(i int) (int, error) {
		if produced.Add(1); i == 4 {
			return 0, broken
		}
		return i * i, nil
	}, func(_, made int) error {
		got = append(got, made)
		return nil
	})
	if !errors.Is(err, broken) || !slices.Equal(got, []int{0, 1, 4, 9}) || produced.Load() > 10_000 {
		t.Errorf("got %v and %v, after %d were produced", got, err, produced.Load())
	}
}
