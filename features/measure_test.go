package features_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/testenv/counted"
)

var nouns = index.Options{Patterns: []string{"noun+"}}

// pumps has N = 28 words in D = 3 documents. "fuel pump" has TF = 3 and DF = 2,
// and "fuel" and "pump" each TF = 4.
var pumps = []string{
	"The fuel pump is in the tank. The fuel pump is in the shed.",
	"The fuel pump shaft is in the fuel.",
	"The pump is in the tank.",
}

// general has 22 words: "fuel pump" twice, and "fuel" and "pump" 3 times each.
const general = "The fuel pump is in the barn. The fuel pump is in the yard. The fuel is here. It is the pump."

func measure(t *testing.T, counts *index.Counts, options features.Options, key string, name features.Measure) float64 {
	t.Helper()
	candidate, found := counts.Catalog().Find(key)
	if !found {
		t.Fatalf("%q is no candidate", key)
	}
	columns, err := features.New(counts, options).Measure([]index.Candidate{candidate}, name)
	if err != nil {
		t.Fatal(err)
	}
	return float64(columns[0][0])
}

func TestEachMeasureAgainstAWorkedValue(t *testing.T) {
	counts := counted.Texts(t, nouns, pumps...)
	options := features.Options{Reference: features.NewReference(counted.Texts(t, nouns, general))}
	worked := map[features.Measure]float64{
		features.Frequency:       3,
		features.Words:           2,
		features.TFIDF:           2.0794,  // 3 ln(4/2)
		features.CValue:          2.1408,  // log2 2.1 (3 - 1/1)
		features.Consensus:       0.9183,  // -2/3 log2 2/3 - 1/3 log2 1/3
		features.DomainRelevance: 0.6,     // 3 / (3 + 2)
		features.Cohesion:        0.3578,  // 2 * 3 log10 3 / (4 + 4)
		features.LogLikelihood:   10.1540, // 2 (3 ln 84/16 + 2 ln 28/96 + 23 ln 644/576)
		features.TTest:           3.2460,  // (3/28 - p) / sqrt(p (1-p) / 28), p = (4/28)^2
		features.Relevance:       0.5693,  // 1 - 1 / log2(2 + 3 * 2 / 2)
		features.Weirdness:       1.1786,  // (3/28) / (2/22)
		features.GlossEx:         0.1962,  // 0.2 ln(22/21) / ln 2e8 + 0.8 * 0.3578 / log10 29
		features.TermEx:          0.4346,  // (0.6 + 0.9183 / log2 4 + 0.3578 / log10 29) / 3
		features.ResidualIDF:     -0.0768, // log2 3/2 + log2(1 - 1/e)
		features.ComboBasic:      3.1472,  // 2 ln 3 + 0.75 * 1 + 0.1 * 2
	}
	for _, name := range features.Measures() {
		if got := measure(t, counts, options, "fuel pump", name); math.Abs(got-worked[name]) > 1e-4 {
			t.Errorf("%s = %.5f, want %v", name, got, worked[name])
		}
	}
}

func TestSingleWords(t *testing.T) {
	counts := counted.Texts(t, nouns, pumps...)
	for name, want := range map[features.Measure]float64{
		features.TTest:         0,
		features.LogLikelihood: 0,
		features.CValue:        0.3209, // log2 1.1 (4 - (3 + 1 + 1) / 3)
	} {
		if got := measure(t, counts, features.Options{}, "pump", name); math.Abs(got-want) > 1e-4 {
			t.Errorf("%s = %.5f, want %v", name, got, want)
		}
	}
}

func TestAPairRarerThanChanceHasANegativeLikelihood(t *testing.T) {
	counts := counted.Texts(t, nouns, strings.Repeat("The fuel. The pump. ", 20)+"The fuel pump is here.")
	if got := measure(t, counts, features.Options{}, "fuel pump", features.LogLikelihood); got >= 0 {
		t.Errorf("got %v", got)
	}
}

func TestBuiltInEnglishTellsRareWordsFromCommonOnes(t *testing.T) {
	counts := counted.Texts(t, nouns, "The nacelle is near the house.")
	rare := measure(t, counts, features.Options{}, "nacelle", features.Weirdness)
	if common := measure(t, counts, features.Options{}, "house", features.Weirdness); rare < 1000*common {
		t.Errorf("nacelle has weirdness %v, and house %v", rare, common)
	}
}

func TestValuesAreFiniteForAnyCorpus(t *testing.T) {
	for _, text := range []string{"turbine", "pump pump pump pump", "Fuel pump", pumps[0]} {
		counts := counted.Texts(t, index.Options{}, text)
		candidates, corpus := slices.Collect(counts.Catalog().All()), features.New(counts, features.Options{})
		columns, err := corpus.Measure(candidates, features.Measures()...)
		if err != nil || len(candidates) == 0 {
			t.Fatalf("%q: %d candidates, %v", text, len(candidates), err)
		}
		for i, column := range slices.Concat(columns, corpus.Describe(candidates).Columns) {
			if slices.ContainsFunc(column, func(v float32) bool { return math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) }) {
				t.Errorf("%q: column %d is %v", text, i, column)
			}
		}
	}
}

func TestAnUnknownMeasureIsNamed(t *testing.T) {
	_, err := features.New(counted.Texts(t, nouns), features.Options{}).Measure(nil, "best")
	if err == nil || !strings.Contains(err.Error(), `"best"`) {
		t.Errorf("got %v", err)
	}
}
