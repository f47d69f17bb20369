// Quality measures the ranking on a folder of corpora, each with a general
// model fitted on the others, and prints the tables of docs/quality.md.
//
//	go run ./internal/cmd/quality [--glossary FILE] CORPORA
//	go run ./internal/cmd/quality --check CORPORA
//	go run ./internal/cmd/quality --fit FILE CORPORA
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

// floor is the mean AP below which --check fails.
const floor = 0.33

type flags struct {
	check         bool
	fit, glossary string
	top           int
}

func main() {
	var f flags
	flag.BoolVar(&f.check, "check", false, fmt.Sprintf("measure only the default ranking, and fail if its mean AP is below %.2f", floor))
	flag.StringVar(&f.fit, "fit", "", "write the general model of all the corpora to `FILE`")
	flag.StringVar(&f.glossary, "glossary", "", "also look for the headwords of `FILE` in the ranking of the rest of its folder")
	flag.IntVar(&f.top, "top", 0, "only list the first `N` terms of each corpus, with ? after those not in its gold list")
	flag.Parse()
	if err := f.run(context.Background(), os.Stdout, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "quality:", err)
		os.Exit(1)
	}
}

func (f flags) run(ctx context.Context, out io.Writer, args []string) error {
	if len(args) != 1 {
		return errors.New("name one folder of corpora, after the flags")
	}
	corpora, err := loadCorpora(ctx, args[0])
	if err != nil {
		return err
	}
	if f.fit != "" {
		weights, err := json.Marshal(fit(corpora, nil))
		if err != nil {
			return err
		}
		return os.WriteFile(f.fit, append(weights, '\n'), 0o644)
	}
	if err := holdOut(corpora); err != nil {
		return err
	}
	switch {
	case f.top > 0:
		return listTop(ctx, out, corpora, f.top)
	case f.check:
		return check(ctx, out, corpora)
	}
	for _, e := range experiments {
		if _, err := e.report(ctx, out, corpora); err != nil {
			return err
		}
	}
	if f.glossary == "" {
		return nil
	}
	return reportHeadwords(ctx, out, f.glossary)
}

func check(ctx context.Context, out io.Writer, corpora []*corpus) error {
	results, err := experiments[0].report(ctx, out, corpora)
	if err != nil {
		return err
	}
	if mean := results.mean(0); mean < floor {
		return fmt.Errorf("the mean AP is %.3f, below the floor of %.2f", mean, floor)
	}
	return nil
}

func listTop(ctx context.Context, out io.Writer, corpora []*corpus, count int) error {
	for _, c := range corpora {
		ranking, err := rankUnguided(ctx, c.measured)
		if err != nil {
			return err
		}
		terms, err := listed(ctx, ranking, top(count))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "## %s\n\n", c.name)
		for _, term := range terms {
			if !c.gold.Has(term) {
				term += " ?"
			}
			fmt.Fprintln(out, term)
		}
	}
	return nil
}
