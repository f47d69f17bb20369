package eval

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

var paper = withPreset(rank.PaperPreset, rank.Bootstrap)

func TestRankingsCoverMeasuresVotesAndRounds(t *testing.T) {
	corpus, _ := invented(t, paper)
	byName := map[string]Ranking{}
	for _, r := range run(t, corpus, nil, Rankings).Rankings {
		byName[r.Name] = r
	}
	want := []string{"voting", "weighted voting", "round 1", "result"}
	for _, measure := range features.Measures() {
		want = append(want, string(measure))
	}
	for _, name := range want {
		if byName[name].AP == 0 {
			t.Errorf("no score for %q", name)
		}
	}
	if telling, blind := byName["weirdness"].AP, byName["frequency"].AP; telling < blind+0.2 {
		t.Errorf("AP is %.2f by weirdness and %.2f by frequency, though only weirdness tells the terms", telling, blind)
	}
	if weighted, plain := byName["weighted voting"].AP, byName["voting"].AP; weighted <= plain {
		t.Errorf("the gold list's weights take AP from %.3f to %.3f", plain, weighted)
	}
}

func TestAMeasureScoresAsTheResultOfItsMethod(t *testing.T) {
	corpus, _ := invented(t, withPreset(rank.DefaultPreset, "cvalue"))
	rankings := run(t, corpus, nil, Rankings).Rankings
	measure := rankings[slices.IndexFunc(rankings, func(r Ranking) bool { return r.Name == "cvalue" })]
	result := rankings[len(rankings)-1]
	if measure.Name, measure.Kind = result.Name, result.Kind; !reflect.DeepEqual(measure, result) {
		t.Errorf("as a measure: %+v\nas the result: %+v", measure, result)
	}
}

func TestFoldsHoldEachCandidateOutOnce(t *testing.T) {
	corpus, _ := invented(t, paper)
	const folds = 7
	all, heldOut := corpus.dataset(1), []int(nil)
	for number := range folds {
		fold, rest := all.fold(number, folds)
		if both := slices.Sorted(slices.Values(slices.Concat(fold.rows, rest.rows))); !slices.Equal(both, all.rows) {
			t.Errorf("fold %d and its training set do not part the candidates", number)
		}
		heldOut = append(heldOut, fold.rows...)
	}
	if !slices.Equal(heldOut, all.rows) {
		t.Error("the folds do not part the candidates")
	}
}

func supervised(t *testing.T, trials []Trial) []Trial {
	t.Helper()
	trials = slices.DeleteFunc(trials, func(trial Trial) bool { return trial.Trained == 0 })
	if len(trials) != len(rank.Classifiers())*len(frequencyFilters) {
		t.Fatalf("want each classifier with and without the filter, got %+v", trials)
	}
	return trials
}

func skipForests(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("grows many forests")
	}
}

func inTwoFolds(o *Options) { o.Folds = 2 }

func TestCrossValidationLearnsWhatTheFeaturesTell(t *testing.T) {
	skipForests(t)
	corpus, _ := invented(t, paper)
	for _, trial := range supervised(t, run(t, corpus, inTwoFolds, CrossValidation).CrossValidation) {
		filtered := trial.Trained+trial.Tested < len(corpus.Candidates)
		if trial.AvP < 0.95 || filtered != (trial.MinFrequency > 1) {
			t.Errorf("%+v", trial)
		}
	}
}

// A classifier that saw its test set would beat chance here.
func TestCrossValidationCannotLearnCoinTosses(t *testing.T) {
	skipForests(t)
	corpus, _ := invented(t, paper)
	random := rand.New(rand.NewPCG(3, 4))
	corpus.Gold = score.Gold{}
	for _, candidate := range corpus.Candidates {
		if random.IntN(2) == 0 {
			corpus.Gold[score.Key(corpus.Catalog.Form(candidate))] = true
		}
	}
	for _, trial := range supervised(t, run(t, corpus, inTwoFolds, CrossValidation).CrossValidation) {
		if math.Abs(trial.AvP-0.5) > 0.06 {
			t.Errorf("%+v", trial)
		}
	}
}

func TestTransferLearnsFromTheOtherGoldList(t *testing.T) {
	skipForests(t)
	corpus, everyday := invented(t, paper)
	contrary := Corpus{corpus.Corpus, score.NewGold(everyday)}
	for _, trial := range supervised(t, run(t, corpus, func(o *Options) { o.Training = &contrary }, Transfer).Transfer) {
		if trial.Top[0].AvP > 0.1 {
			t.Errorf("taught the opposite, yet %+v", trial)
		}
	}
}

func TestTrainingSizeKeepsTestSetsApart(t *testing.T) {
	corpus, _ := invented(t, paper)
	count, seen := len(corpus.Candidates), map[string]bool{}
	for _, trial := range run(t, corpus, func(o *Options) { o.Training = &corpus }, TrainingSize).TrainingSize {
		seen[trial.TestSet] = true
		want := map[string]int{fixedTest: count / 10, restTest: count - trial.Trained, transferTest: count}[trial.TestSet]
		if trial.Tested != want || trial.TestSet == fixedTest && trial.Trained+trial.Tested > count {
			t.Errorf("of %d candidates: %+v", count, trial)
		}
	}
	if len(seen) != 3 {
		t.Errorf("test sets: %v", seen)
	}
}

func TestSubsetsKeepsTheSmallestOfTheBest(t *testing.T) {
	test := dataset{rows: []int{0, 1, 2}, terms: []bool{false, false, true}}
	got, err := searchSubsets("r", test, 4, func(chosen []int) ([]float32, error) {
		if slices.Contains(chosen, 2) && !slices.Contains(chosen, 0) {
			return []float32{1, 2, 3}, nil
		}
		return []float32{3, 2, 1}, nil
	})
	check(t, err)
	want := []Subset{{Ranker: "r", K: 100, Tried: 15, All: 1. / 3, Best: 1, Features: rank.PaperFeatures()[2:3]}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestSimulationAsksInBatches(t *testing.T) {
	corpus, _ := invented(t, paper)
	steps, err := Simulate(t.Context(), corpus.Corpus, corpus.Gold, SimulationOptions{Answers: 50, Batch: 20})
	check(t, err)
	var answers []int
	for _, step := range steps {
		answers = append(answers, step.Answers)
	}
	if last := steps[len(steps)-1]; !slices.Equal(answers, []int{0, 20, 40, 50}) || steps[0].Gain() != 0 || last.Gain() == 0 {
		t.Errorf("%+v", steps)
	}
}

func TestAnswersEarnNothingByThemselves(t *testing.T) {
	corpus, _ := invented(t, withPreset(rank.PaperPreset, "frequency"))
	steps, err := Simulate(t.Context(), corpus.Corpus, corpus.Gold, SimulationOptions{Answers: 200, Batch: 200})
	check(t, err)
	if last := steps[1]; last.Accepted == 0 || last.Taught != last.Untaught || last.Untaught == steps[0].Untaught {
		t.Errorf("a measure cannot learn, and answered terms leave the score, yet %+v", steps)
	}
}

func TestEveryExperimentCopesWithTinyCorpora(t *testing.T) {
	for _, text := range []string{"It is a rotor.", "The rotor blade hit the tower. The tower held the rotor."} {
		for _, gold := range []string{"rotor", "absent"} {
			corpus := Corpus{measure(t, rank.Defaults(), text), score.NewGold([]string{gold})}
			report := run(t, corpus, func(o *Options) { o.Training = &corpus }, All)
			if _, err := json.Marshal(report); err != nil { // which refuses NaN
				t.Errorf("%q: %v", text, err)
			}
			if (report.Ceiling == 1) != (gold == "rotor") || !strings.Contains(string(report.Tables()), "\nNote: ") {
				t.Errorf("%q against %q:\n%s", text, gold, report.Tables())
			}
			_, err := report.WriteCharts(t.TempDir())
			check(t, err)
		}
	}
}

func TestEveryExperimentStopsWhenCancelled(t *testing.T) {
	corpus, _ := invented(t, paper)
	for _, name := range Experiments() {
		ctx, cancel := context.WithCancel(t.Context())
		options := Defaults()
		options.Experiments, options.Training, options.Starting = []string{name}, &corpus, func(string) { cancel() }
		if _, err := Run(ctx, corpus, options); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
	}
}

func TestChartsDrawWhatWasMeasured(t *testing.T) {
	corpus, _ := invented(t, paper)
	report := run(t, corpus, func(o *Options) { o.Simulation.Answers = 40 }, Rankings, Simulation)
	paths, err := report.WriteCharts(filepath.Join(t.TempDir(), "new"))
	check(t, err)
	var got []string
	for _, path := range paths {
		var chart struct {
			Lines []struct {
				Points string `xml:"points,attr"`
			} `xml:"polyline"`
		}
		content, err := os.ReadFile(path)
		check(t, err)
		check(t, xml.Unmarshal(content, &chart))
		got = append(got, fmt.Sprint(filepath.Base(path), " ", len(chart.Lines), " ", len(strings.Fields(chart.Lines[0].Points))))
	}
	rounds := len(ofKind(report.Rankings, roundKind))
	want := []string{
		fmt.Sprint("precision.svg ", len(report.Rankings)-rounds, " ", len(report.Rankings[0].curve)),
		fmt.Sprint("rounds.svg 4 ", rounds+1),
		"simulation.svg 2 3",
	}
	if !slices.Equal(got, want) {
		t.Errorf("file, lines and points:\n got %q\nwant %q", got, want)
	}
}
