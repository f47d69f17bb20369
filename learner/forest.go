package learner

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/sjwhitworth/golearn/base"
	"github.com/sjwhitworth/golearn/trees"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Forest is a random forest (Breiman 2001) of golearn's trees.
type Forest struct {
	// Trees and Depth default to 40 and 8.
	Trees, Depth int
	// Sample is the most examples that one tree draws. It defaults to 600.
	Sample int
}

// forestModel averages its trees' probabilities.
type forestModel []tree

// tree is a list of nodes, the root first.
type tree []node

type node struct {
	// A leaf has no children, and a probability.
	column, low, high int32
	threshold         float64
	probability       float32
}

// Train grows each tree on a sample of the examples, drawn by their weights.
func (f Forest) Train(ctx context.Context, data Data, examples []Example) (Model, error) {
	if !hasBothClasses(examples) {
		return nil, ErrOneClass
	}
	model, failures := make(forestModel, cmp.Or(f.Trees, 40)), make([]error, cmp.Or(f.Trees, 40))
	parallel.Each(len(model), func(i int) {
		if failures[i] = ctx.Err(); failures[i] != nil {
			return
		}
		sample := drawByWeight(examples, min(len(examples), cmp.Or(f.Sample, 600)), uint64(i))
		var grid *base.DenseInstances
		if grid, failures[i] = newGrid(data, sample); failures[i] == nil {
			rules := &sampledRules{seed: uint64(i), columns: len(data.Columns), depth: cmp.Or(f.Depth, 8)}
			model[i].flatten(trees.InferID3Tree(grid, rules))
		}
	})
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	return model, nil
}

func drawByWeight(examples []Example, size int, seed uint64) []Example {
	ends := make([]float64, len(examples))
	var total float64
	for i, example := range examples {
		total += example.weight()
		ends[i] = total
	}
	random, sample := rand.New(rand.NewPCG(seed, 0)), make([]Example, size)
	for i := range sample {
		at, _ := slices.BinarySearch(ends, random.Float64()*total)
		sample[i] = examples[at]
	}
	return sample
}

// newGrid names each attribute by the number of its column, and adds a spare
// one, since golearn never splits on the last that is left.
func newGrid(data Data, examples []Example) (*base.DenseInstances, error) {
	grid := base.NewDenseInstances()
	specs := make([]base.AttributeSpec, len(data.Columns)+1)
	for i := range specs {
		specs[i] = grid.AddAttribute(base.NewFloatAttribute(strconv.Itoa(i)))
	}
	class := base.NewCategoricalAttribute()
	class.SetName("term")
	classSpec := grid.AddAttribute(class)
	if err := cmp.Or(grid.AddClassAttribute(class), grid.Extend(len(examples))); err != nil {
		return nil, err
	}
	for row, example := range examples {
		for i, column := range data.Columns {
			grid.Set(specs[i], row, base.PackFloatToBytes(float64(column[example.Row])))
		}
		grid.Set(classSpec, row, class.GetSysValFromString(strconv.FormatBool(example.Term)))
	}
	return grid, nil
}

// sampledRules splits a node on the best of a few of its attributes, down to a depth.
type sampledRules struct {
	trees.InformationGainRuleGenerator
	seed           uint64
	columns, depth int
}

func (s *sampledRules) GenerateSplitRule(grid base.FixedDataGrid) *trees.DecisionTreeRule {
	var unused []base.Attribute
	for _, attribute := range base.NonClassAttributes(grid) {
		if columnOf(attribute) < s.columns {
			unused = append(unused, attribute)
		}
	}
	// Each split takes its attribute away from the nodes below it.
	if s.columns-len(unused) >= s.depth {
		return nil
	}
	// Nodes are grown and attributes listed in map order, so each node seeds its own draw.
	slices.SortFunc(unused, func(a, b base.Attribute) int { return columnOf(a) - columnOf(b) })
	_, rows := grid.Size()
	random := rand.New(rand.NewPCG(s.seed, uint64(rows)<<16|uint64(len(unused))))
	random.Shuffle(len(unused), func(i, j int) { unused[i], unused[j] = unused[j], unused[i] })
	tried := min(len(unused), int(math.Ceil(math.Sqrt(float64(s.columns)))))
	rule := s.GetSplitRuleFromSelection(unused[:tried], termFirst{grid})
	// golearn judges a split with ties on the high side, but makes it with them on the low.
	rule.SplitVal = math.Nextafter(rule.SplitVal, math.Inf(-1))
	return rule
}

// termFirst shows golearn a term before any other row. It numbers the classes as
// it meets them, in map order, and their order changes how its entropies round,
// and so which of two equal splits wins. The row that comes twice only overwrites itself.
type termFirst struct{ base.FixedDataGrid }

func (g termFirst) MapOverRows(specs []base.AttributeSpec, visit func([][]byte, int) (bool, error)) error {
	row := 0
	for base.GetClass(g, row) != "true" { // A node that is split has both classes.
		row++
	}
	if _, err := visit([][]byte{g.Get(specs[0], row)}, row); err != nil {
		return err
	}
	return g.FixedDataGrid.MapOverRows(specs, visit)
}

func columnOf(attribute base.Attribute) int {
	column, _ := strconv.Atoi(attribute.GetName()) // newGrid named it
	return column
}

// flatten appends a grown node and those below it, and returns its place.
func (t *tree) flatten(grown *trees.DecisionTreeNode) int32 {
	if len(grown.Children) == 1 { // a split that parted nothing
		return t.flatten(cmp.Or(grown.Children["0"], grown.Children["1"]))
	}
	terms, others := float32(grown.ClassDist["true"]), float32(grown.ClassDist["false"])
	place := int32(len(*t))
	*t = append(*t, node{probability: (terms + 1) / (terms + others + 2)}) // Laplace's rule
	if len(grown.Children) > 0 {
		low, high := t.flatten(grown.Children["0"]), t.flatten(grown.Children["1"])
		(*t)[place] = node{column: int32(columnOf(grown.SplitRule.SplitAttr)), threshold: grown.SplitRule.SplitVal, low: low, high: high}
	}
	return place
}

func (m forestModel) Predict(data Data) []float32 {
	logOdds := make([]float32, data.rows())
	parallel.Ranges(len(logOdds), func(from, to int) {
		for _, nodes := range m {
			for row := from; row < to; row++ {
				logOdds[row] += nodes.probability(data, row)
			}
		}
		for row := from; row < to; row++ {
			sum := float64(logOdds[row])
			logOdds[row] = float32(math.Log(sum / (float64(len(m)) - sum)))
		}
	})
	return logOdds
}

func (t tree) probability(data Data, row int) float32 {
	at := &t[0]
	for at.low != 0 {
		if float64(data.Columns[at.column][row]) > at.threshold {
			at = &t[at.high]
		} else {
			at = &t[at.low]
		}
	}
	return at.probability
}
