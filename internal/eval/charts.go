package eval

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/eval/plot"
)

// WriteCharts draws each experiment that has a chart into dir, as NAME.svg,
// making dir if need be, and returns the files' paths.
func (r Report) WriteCharts(dir string) ([]string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("make a folder for the charts: %w", err)
	}
	var paths []string
	for _, c := range []struct {
		name string
		plot.Chart
	}{
		{"precision", precisionChart(r.Rankings)},
		{"rounds", roundsChart(r.Rankings)},
		{CrossValidation, slicesChart("Cross-validation", r.CrossValidation)},
		{Transfer, slicesChart("Training on another corpus", r.Transfer)},
		{TrainingSize, sizeChart(r.TrainingSize)},
		{Simulation, simulationChart(r.Simulation)},
	} {
		if len(c.Lines) == 0 {
			continue
		}
		path := filepath.Join(dir, c.name+".svg")
		if err := os.WriteFile(path, c.SVG(), 0o666); err != nil {
			return paths, fmt.Errorf("write a chart: %w", err)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func ofKind(rankings []Ranking, kind Kind) []Ranking {
	return slices.DeleteFunc(slices.Clone(rankings), func(r Ranking) bool { return r.Kind != kind })
}

// addPoint extends the line of the given name, or starts it.
func addPoint(chart *plot.Chart, name string, x int, y float64) {
	at := slices.IndexFunc(chart.Lines, func(line plot.Line) bool { return line.Name == name })
	if at < 0 {
		at, chart.Lines = len(chart.Lines), append(chart.Lines, plot.Line{Name: name})
	}
	chart.Lines[at].Points = append(chart.Lines[at].Points, plot.Point{X: float64(x), Y: y})
}

func precisionChart(rankings []Ranking) plot.Chart {
	chart := plot.Chart{Title: "Precision of the first k terms", X: plot.Axis{Label: "k", Log: true}, Y: plot.Axis{Label: "precision"}}
	measures := ofKind(rankings, measureKind)
	slices.SortStableFunc(measures, func(a, b Ranking) int { return cmp.Compare(a.AP, b.AP) })
	for i, r := range slices.Concat(measures, ofKind(rankings, voteKind), ofKind(rankings, resultKind)) {
		line := plot.Line{Name: r.Name, Points: r.curve}
		if i < len(measures)-1 {
			line.Name, line.Faint = "other measures", true
		}
		chart.Lines = append(chart.Lines, line)
	}
	return chart
}

// roundsChart draws the loop from the vote that seeds it.
func roundsChart(rankings []Ranking) plot.Chart {
	chart := plot.Chart{Title: "The loop's rounds", X: plot.Axis{Label: "round (0 is the vote)", Whole: true}, Y: plot.Axis{Label: "score"}}
	rounds := ofKind(rankings, roundKind)
	if len(rounds) == 0 {
		return chart
	}
	for number, r := range slices.Concat(ofKind(rankings, voteKind)[:1], rounds) {
		addPoint(&chart, "AP", number, r.AP)
		addPoint(&chart, "AvP", number, r.AvP)
		for _, at := range r.At {
			addPoint(&chart, fmt.Sprintf("P@%d", at.K), number, at.Precision)
		}
	}
	return chart
}

func slicesChart(title string, trials []Trial) plot.Chart {
	chart := plot.Chart{Title: title, X: plot.Axis{Label: "k", Log: true}, Y: plot.Axis{Label: "AvP of the first k candidates"}}
	for _, trial := range trials {
		for _, slice := range trial.Top {
			if trial.MinFrequency == 1 {
				addPoint(&chart, trial.Ranker, slice.K, slice.AvP)
			}
		}
	}
	return chart
}

func sizeChart(trials []Trial) plot.Chart {
	chart := plot.Chart{Title: "Quality against training size", X: plot.Axis{Label: "labelled candidates", Log: true}, Y: plot.Axis{Label: "AvP"}}
	for _, trial := range trials {
		addPoint(&chart, "test set: "+trial.TestSet, trial.Trained, trial.AvP)
	}
	return chart
}

func simulationChart(steps []Step) plot.Chart {
	chart := plot.Chart{Title: "What answers teach", X: plot.Axis{Label: "answers", Whole: true}, Y: plot.Axis{Label: "AP of the unanswered candidates"}}
	for _, step := range steps {
		addPoint(&chart, "taught", step.Answers, step.Taught)
		addPoint(&chart, "untaught", step.Answers, step.Untaught)
	}
	return chart
}
