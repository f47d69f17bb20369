package eval

import (
	"bytes"
	"fmt"
	"strings"
	"text/tabwriter"
)

// Tables returns the report for people to read, a table for each experiment.
func (r Report) Tables() []byte {
	var t tables
	fmt.Fprintf(&t, "Documents: %d. Words: %d. Candidates: %d.\n", r.Documents, r.Words, r.Candidates)
	fmt.Fprintf(&t, "Gold terms: %d. Ceiling: %.3f of them are listed.\n", r.Gold, r.Ceiling)
	t.rankings(r.Rankings)
	t.trials("Cross-validation: AvP of the held-out fold", r.CrossValidation)
	t.trials("Transfer: AvP after training on the other corpus", r.Transfer)
	t.trials("Training size: AvP of the test set", r.TrainingSize)
	t.subsets(r.Subsets)
	t.simulation(r.Simulation)
	if len(r.Notes) > 0 {
		t.WriteString("\nNote: " + strings.Join(r.Notes, "\nNote: ") + "\n")
	}
	return t.Bytes()
}

type tables struct{ bytes.Buffer }

// table aligns a header and rows whose cells are parted by tabs.
func (t *tables) table(title, header string, rows []string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(t, "\n%s\n\n", title)
	columns := tabwriter.NewWriter(t, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, header+"\n"+strings.Join(rows, "\n"))
	columns.Flush()
}

func (t *tables) rankings(rankings []Ranking) {
	if len(rankings) == 0 {
		return
	}
	var precisions, uaps string
	for _, at := range rankings[0].At {
		precisions, uaps = precisions+fmt.Sprintf("P@%d\t", at.K), uaps+fmt.Sprintf("UAP@%d\t", at.K)
	}
	header := "ranking\tAP\tAvP\t" + precisions + uaps + "precision\trecall\tF1"
	var rows []string
	for _, r := range rankings {
		precisions, uaps = "", ""
		for _, at := range r.At {
			precisions, uaps = precisions+cells(at.Precision), uaps+cells(at.UAP)
		}
		rows = append(rows, r.Name+cells(r.AP, r.AvP)+precisions+uaps+cells(r.Precision, r.Recall, r.F1))
	}
	t.table(fmt.Sprintf("Rankings: precision, recall and F1 are those of the first %d terms", rankings[0].Top), header, rows)
}

func (t *tables) trials(title string, trials []Trial) {
	var rows []string
	var longest []Slice
	for _, trial := range trials {
		if len(trial.Top) > len(longest) {
			longest = trial.Top
		}
	}
	header := "ranker\tcandidates\ttrained\ttested\tAvP"
	for _, slice := range longest {
		header += fmt.Sprintf("\ttop %d", slice.K)
	}
	for _, trial := range trials {
		candidates := "all"
		if trial.TestSet != "" {
			candidates = trial.TestSet
		} else if trial.MinFrequency > 1 {
			candidates = fmt.Sprintf("frequency %d+", trial.MinFrequency)
		}
		row := fmt.Sprintf("%s\t%s\t%d\t%d%s", trial.Ranker, candidates, trial.Trained, trial.Tested, cells(trial.AvP))
		for _, slice := range trial.Top {
			row += cells(slice.AvP)
		}
		rows = append(rows, row+strings.Repeat("\t-", len(longest)-len(trial.Top)))
	}
	t.table(title, header, rows)
}

func (t *tables) subsets(subsets []Subset) {
	var rows []string
	for _, s := range subsets {
		names := make([]string, len(s.Features))
		for i, feature := range s.Features {
			names[i] = string(feature)
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%d%s\t%s", s.Ranker, s.Tried, s.K, cells(s.All, s.Best), strings.Join(names, ", ")))
	}
	t.table("Subsets: AvP with all features and with the best", "ranker\ttried\ttop\tall\tbest\tfeatures", rows)
}

func (t *tables) simulation(steps []Step) {
	var rows []string
	for _, s := range steps {
		rows = append(rows, fmt.Sprintf("%d\t%d%s\t%+.1f%%", s.Answers, s.Accepted, cells(s.Untaught, s.Taught), 100*s.Gain()))
	}
	t.table("Simulation: AP of the unanswered candidates", "answers\taccepted\tuntaught\ttaught\tgain", rows)
}

// cells puts each score in a cell of its own, after those before.
func cells(scores ...float64) string {
	var row strings.Builder
	for _, score := range scores {
		fmt.Fprintf(&row, "\t%.3f", score)
	}
	return row.String()
}
