package general

import (
	"math"
	"math/rand/v2"
	"slices"
)

// How the trees are boosted (Friedman 2001), by Newton steps over histograms.
const (
	treeCount     = 250
	depth         = 5
	shrinkage     = 0.12
	leafPenalty   = 30
	bins          = 16
	triedFeatures = 20
	// rowsOfCorpus is the most that are taken of one corpus.
	rowsOfCorpus = 14000
)

// tree asks the same question of every node on a level, so that a row's leaf
// is found without branching: each answer is a bit of the leaf's number.
type tree struct {
	Features   [depth]int          `json:"features"`
	Thresholds [depth]float32      `json:"thresholds"`
	Leaves     [1 << depth]float32 `json:"leaves"`
}

func addTrees(sums []float32, columns [][]float32, trees []tree) {
	// above is 1 if value > threshold: the sign of their difference.
	above := func(value, threshold float32) uint32 { return math.Float32bits(threshold-value) >> 31 }
	for i := range trees {
		t, n := &trees[i], len(sums)
		a, b, c := columns[t.Features[0]][:n], columns[t.Features[1]][:n], columns[t.Features[2]][:n]
		d, e, at := columns[t.Features[3]][:n], columns[t.Features[4]][:n], t.Thresholds
		for row := range sums {
			leaf := above(a[row], at[0]) | above(b[row], at[1])<<1 | above(c[row], at[2])<<2 | above(d[row], at[3])<<3 | above(e[row], at[4])<<4
			sums[row] += t.Leaves[leaf%(1<<depth)]
		}
	}
}

// booster holds the examples of every corpus together.
type booster struct {
	// binned[f][row] counts the thresholds[f] that the row's value is above.
	thresholds [][]float32
	binned     [][]uint8
	terms      []bool
	weights    []float32
	logOdds    []float32
	slopes     []slope
	leaves     []uint8
}

// slope is the first and second derivative of a loss.
type slope struct {
	gradient, curvature float32
}

func (s *slope) add(other slope) {
	s.gradient += other.gradient
	s.curvature += other.curvature
}

// gain is how far one Newton step lowers the loss, times two.
func (s slope) gain() float32 { return s.gradient * s.gradient / (s.curvature + leafPenalty) }

func fitTrees(corpora []Labelled) []tree {
	b, random := newBooster(corpora), rand.New(rand.NewPCG(2, 0))
	trees := make([]tree, treeCount)
	for i := range trees {
		trees[i] = b.grow(random)
	}
	return trees
}

func newBooster(corpora []Labelled) *booster {
	b := &booster{}
	for _, corpus := range corpora {
		rows := min(len(corpus.Terms), rowsOfCorpus)
		b.terms = append(b.terms, corpus.Terms[:rows]...)
		b.weights = append(b.weights, slices.Repeat([]float32{rowsOfCorpus / float32(rows)}, rows)...)
		b.logOdds = append(b.logOdds, slices.Repeat([]float32{corpus.baseRate()}, rows)...)
	}
	b.slopes, b.leaves = make([]slope, len(b.terms)), make([]uint8, len(b.terms))
	for feature := range corpora[0].Columns {
		var values []float32
		for _, corpus := range corpora {
			values = append(values, corpus.Columns[feature][:min(len(corpus.Terms), rowsOfCorpus)]...)
		}
		thresholds, binned := thresholdsOf(values), make([]uint8, len(values))
		for row, value := range values {
			bin, _ := slices.BinarySearch(thresholds, value)
			binned[row] = uint8(bin)
		}
		b.thresholds, b.binned = append(b.thresholds, thresholds), append(b.binned, binned)
	}
	return b
}

// thresholdsOf returns quantiles that lie closer at the ends, where the best terms are.
func thresholdsOf(values []float32) []float32 {
	sorted := slices.Sorted(slices.Values(values))
	thresholds := make([]float32, bins-1)
	for i := range thresholds {
		quantile := (1 - math.Cos(math.Pi*float64(i+1)/bins)) / 2
		thresholds[i] = rounded(sorted[int(quantile*float64(len(sorted)))] + 1e-4)
	}
	return slices.Compact(thresholds)
}

func (b *booster) grow(random *rand.Rand) tree {
	for row, logOdds := range b.logOdds {
		probability := miss(logOdds, false)
		b.slopes[row] = slope{b.weights[row] * miss(logOdds, b.terms[row]), b.weights[row] * probability * (1 - probability)}
	}
	clear(b.leaves)
	var t tree
	for level := range depth {
		var bestBin int
		bestGain := float32(-1)
		for _, feature := range random.Perm(len(b.binned))[:min(triedFeatures, len(b.binned))] {
			if bin, gain := b.bestSplit(feature, level); gain > bestGain {
				t.Features[level], bestBin, bestGain = feature, bin, gain
			}
		}
		t.Thresholds[level] = b.thresholds[t.Features[level]][bestBin]
		for row, bin := range b.binned[t.Features[level]] {
			if int(bin) > bestBin {
				b.leaves[row] |= 1 << level
			}
		}
	}
	var sums [1 << depth]slope
	for row, leaf := range b.leaves {
		sums[leaf].add(b.slopes[row])
	}
	for leaf, sum := range sums {
		t.Leaves[leaf] = rounded(-shrinkage * sum.gradient / (sum.curvature + leafPenalty))
	}
	for row, leaf := range b.leaves {
		b.logOdds[row] += t.Leaves[leaf]
	}
	return t
}

// bestSplit returns the last bin of the low side that gains most over all nodes of a level.
func (b *booster) bestSplit(feature, level int) (bin int, gain float32) {
	var histograms [1 << depth][bins]slope
	for row, bin := range b.binned[feature] {
		histograms[b.leaves[row]%(1<<depth)][bin%bins].add(b.slopes[row])
	}
	gains := make([]float32, len(b.thresholds[feature]))
	for _, histogram := range histograms[:1<<level] {
		var low, all slope
		for _, sum := range histogram {
			all.add(sum)
		}
		for bin := range gains {
			low.add(histogram[bin])
			gains[bin] += low.gain() + slope{all.gradient - low.gradient, all.curvature - low.curvature}.gain()
		}
	}
	gain = slices.Max(gains)
	return slices.Index(gains, gain), gain
}
