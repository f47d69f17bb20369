package plot

import (
	"math"
	"slices"
	"strconv"
)

// Axis says how values are laid out along one side of a chart. It spans the
// values drawn, widened to round numbers.
type Axis struct {
	Label string
	// Log lays out positive values by their logarithm.
	Log bool
	// Whole keeps ticks on whole numbers.
	Whole bool
}

// scale maps the values from its first tick to its last onto pixels.
type scale struct {
	ticks    []float64
	log      bool
	from, to float64
}

func (a Axis) scale(values []float64, from, to float64) scale {
	low, high := 1.0, 1.0
	if len(values) > 0 {
		low, high = slices.Min(values), slices.Max(values)
	}
	if a.Log {
		return scale{powersOfTen(low, high), true, from, to}
	}
	leastStep := 0.001
	if a.Whole {
		leastStep = 1
	}
	return scale{roundTicks(low, high, leastStep), false, from, to}
}

func (s scale) pixel(value float64) float64 {
	low, high := s.ticks[0], s.ticks[len(s.ticks)-1]
	if s.log {
		value, low, high = math.Log(value), math.Log(low), math.Log(high)
	}
	return s.from + (s.to-s.from)*(value-low)/(high-low)
}

// powersOfTen returns at least two ticks that span low and high.
func powersOfTen(low, high float64) []float64 {
	var ticks []float64
	for power := int(math.Floor(math.Log10(low))); len(ticks) < 2 || ticks[len(ticks)-1] < high; power++ {
		ticks = append(ticks, math.Pow10(power))
	}
	return ticks
}

// roundTicks returns at least two ticks that span low and high, a step apart
// that is 1, 2 or 5 times a power of ten.
func roundTicks(low, high, step float64) []float64 {
	const mostSteps = 8
	for i := 0; (high-low)/step > mostSteps; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	var ticks []float64
	for n := math.Floor(low / step); len(ticks) < 2 || ticks[len(ticks)-1] < high-step/1000; n++ {
		ticks = append(ticks, n*step)
	}
	return ticks
}

// label writes a tick without the noise of binary fractions.
func label(tick float64) string { return strconv.FormatFloat(tick, 'f', -1, 32) }
