package general

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/testenv/counted"
)

// field makes a corpus in which a term is a row whose two features agree in sign.
func field(seed uint64) Labelled {
	random := rand.New(rand.NewPCG(seed, 0))
	corpus := Labelled{Description: features.Description{Names: []string{"a", "b"}, Columns: make([][]float32, 2)}}
	for range 3000 {
		a, b := float32(random.NormFloat64()), float32(random.NormFloat64())
		corpus.Columns[0], corpus.Columns[1] = append(corpus.Columns[0], a), append(corpus.Columns[1], b)
		corpus.Terms = append(corpus.Terms, a*b > 0)
	}
	return corpus
}

func TestAFittedModelCarriesOverToAnotherCorpus(t *testing.T) {
	unseen := field(3)
	predict := func() []float32 {
		logOdds, err := Fit([]Labelled{field(1), field(2)}).LogOdds(unseen.Description)
		if err != nil {
			t.Fatal(err)
		}
		return logOdds
	}
	logOdds, right := predict(), 0
	for row, term := range unseen.Terms {
		if logOdds[row] > 0 == term {
			right++
		}
	}
	if right < 2700 {
		t.Errorf("%d of 3000 are right", right)
	}
	if !slices.Equal(logOdds, predict()) {
		t.Error("the same corpora gave another model")
	}
}

func TestTheEmbeddedModelTakesTodaysFeaturesAndNoOthers(t *testing.T) {
	counts := counted.Texts(t, index.Options{}, "The gear pump is in the tank.")
	described := features.New(counts, features.Options{}).Describe(slices.Collect(counts.Catalog().All()))
	if _, err := Embedded().LogOdds(described); err != nil {
		t.Error(err)
	}
	if _, err := Embedded().LogOdds(field(1).Description); err == nil {
		t.Error("other features were taken")
	}
}
