package eval

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/testenv/counted"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func withPreset(preset, method string) rank.Options {
	options := rank.Defaults()
	options.Preset, options.Method = preset, method
	return options
}

// measure makes a document of each text.
func measure(t *testing.T, options rank.Options, texts ...string) *rank.Corpus {
	t.Helper()
	counts := counted.Texts(t, index.Options{Patterns: options.Patterns()}, texts...)
	corpus, err := rank.Prepare(t.Context(), counts, options)
	check(t, err)
	return corpus
}

var (
	everydayNouns = strings.Fields(`house water family school money city country business student door
		morning child government history music office party river street teacher village window winter
		kitchen garden hospital island church market weather`)
	coinedStems = strings.Fields(`bral dren flum grot klim plon quar snev trul vond zarn mold`)
)

// invented returns a corpus of over a thousand candidates, and the everyday
// phrases in it. Its gold list is those made of coined words, which only their
// rarity in English gives away.
func invented(t *testing.T, options rank.Options) (corpus Corpus, everyday []string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	oneOf := func(words []string) string { return words[random.IntN(len(words))] }
	var terms, texts []string
	for range 30 {
		var text strings.Builder
		for range 45 {
			term := oneOf(coinedStems[:4]) + oneOf(coinedStems[:6]) + "ation " + oneOf(coinedStems) + oneOf(coinedStems[:2]) + "ometer"
			phrase := oneOf(everydayNouns) + " " + oneOf(everydayNouns)
			fmt.Fprintf(&text, "The %s is in the %s. ", term, phrase)
			terms = append(append(terms, term), strings.Fields(term)...)
			everyday = append(append(everyday, phrase), strings.Fields(phrase)...)
		}
		texts = append(texts, text.String())
	}
	return Corpus{measure(t, options, texts...), score.NewGold(terms)}, everyday
}

// run runs experiments with the default options, as changed by change if it is not nil.
func run(t *testing.T, corpus Corpus, change func(*Options), experiments ...string) Report {
	t.Helper()
	options := Defaults()
	options.Experiments = experiments
	if change != nil {
		change(&options)
	}
	report, err := Run(t.Context(), corpus, options)
	check(t, err)
	return report
}
