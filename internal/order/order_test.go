package order

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDescendingEqualsAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	special := []float32{0, float32(math.Copysign(0, -1)), 1, -1, float32(math.Inf(1)), float32(math.Inf(-1))}
	for _, size := range []int{0, 1, 2, 50, 5000} {
		values, want := make([]float32, size), make([]int32, size)
		for row := range values {
			if values[row], want[row] = float32(random.NormFloat64()), int32(row); random.IntN(3) == 0 {
				values[row] = special[random.IntN(len(special))]
			}
		}
		slices.SortStableFunc(want, func(a, b int32) int { return cmp.Compare(values[b], values[a]) })
		if !slices.Equal(Descending(values), want) {
			t.Errorf("%d values are out of order", size)
		}
	}
}
