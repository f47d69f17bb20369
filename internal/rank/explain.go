package rank

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/learner"
)

// Reason is how a candidate fares by one measure.
type Reason struct {
	Name  string
	Value float64
	// Rank is 1 more than the number of scored candidates with a higher value.
	Rank int
}

// Explain returns how a scored candidate fares by each measure, its best rank first.
func (r *Ranking) Explain(c index.Candidate) []Reason {
	if r.rows[c] == 0 {
		return nil
	}
	var reasons []Reason
	for measure, column := range r.measures {
		if measure == features.Words {
			continue
		}
		own := column[r.rows[c]-1]
		reason := Reason{Name: string(measure), Value: float64(own), Rank: 1}
		for _, value := range column {
			if value > own {
				reason.Rank++
			}
		}
		reasons = append(reasons, reason)
	}
	slices.SortFunc(reasons, func(a, b Reason) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.Name, b.Name)) })
	return reasons
}

// stage is the log-odds of every row once some evidence has been weighed.
type stage struct {
	evidence string
	logOdds  []float32
}

// Why says in a few lines how a scored candidate came by its confidence. It has
// nothing to add to Explain for a ranking that follows the measures alone.
func (r *Ranking) Why(c index.Candidate) (lines []string) {
	if r.rows[c] == 0 || len(r.stages) == 0 {
		return nil
	}
	row := r.rows[c] - 1
	steps := make([]string, len(r.stages))
	for i, s := range r.stages {
		steps[i] = fmt.Sprintf("%.2f with %s", learner.Probability(s.logOdds[row]), s.evidence)
	}
	lines = append(lines, strings.Join(steps, ", "))
	m := r.marks[row]
	for _, sign := range []struct {
		holds bool
		text  string
	}{
		{m.defined, "raised: a document defines it"}, {m.heading, "raised: it stands in a heading"},
		{m.emphasis, "raised: it stands in emphasis"}, {!m.free, "lowered: it is always part of a longer phrase"},
		{m.identifier > 0.5, "lowered: it is written like a name in a program"},
	} {
		if sign.holds {
			lines = append(lines, sign.text)
		}
	}
	return lines
}
