package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"
)

// experiment gives the same figures, in the same order, for any corpus.
type experiment struct {
	title string
	run   func(context.Context, *corpus) ([]figure, error)
}

// figure is NaN where it cannot be measured.
type figure struct {
	name  string
	value float64
}

// table has a column of figures for each corpus.
type table [][]figure

func (t table) mean(row int) float64 {
	var sum, count float64
	for _, column := range t {
		if value := column[row].value; !math.IsNaN(value) {
			sum += value
			count++
		}
	}
	return sum / count
}

// report runs the experiment on each corpus and prints a Markdown table.
func (e experiment) report(ctx context.Context, out io.Writer, corpora []*corpus) (table, error) {
	var t table
	header := "| |"
	for _, c := range corpora {
		column, err := e.run(ctx, c)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
		t, header = append(t, column), header+" "+c.name+" |"
	}
	fmt.Fprintf(out, "## %s\n\n%s mean |\n|%s\n", e.title, header, strings.Repeat("---|", len(corpora)+2))
	for row, first := range t[0] {
		line := "| " + first.name + " |"
		for _, column := range t {
			line += cell(column[row].value)
		}
		fmt.Fprintln(out, line+cell(t.mean(row)))
	}
	fmt.Fprintln(out)
	return t, nil
}

func cell(value float64) string {
	if math.IsNaN(value) {
		return " |"
	}
	return fmt.Sprintf(" %.3f |", value)
}
