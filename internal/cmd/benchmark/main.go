//go:build linux

// Benchmark measures the built program on a folder of text files, beside prose's
// own tagger in the same run, and prints the tables of docs/performance.md.
//
//	go run ./internal/cmd/benchmark [--large] FOLDER
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

type flags struct {
	large, stagesOnly bool
	profile           string
}

func main() {
	var f flags
	flag.BoolVar(&f.large, "large", false, "also measure ten times the words, 100,000 small files and one file of 100 MB")
	flag.BoolVar(&f.stagesOnly, "stages", false, "measure only each stage's share")
	flag.StringVar(&f.profile, "profile", "", "write a CPU profile of the stages to `FILE`")
	flag.Parse()
	if err := f.run(os.Stdout, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

// bench is what the measurements share.
type bench struct {
	out             io.Writer
	binary, scratch string
	texts           []text
	// first is the first build on the texts, to which the rest is compared.
	first build
}

func (f flags) run(out io.Writer, args []string) (err error) {
	if len(args) != 1 {
		return errors.New("name one folder of text files, after the flags")
	}
	b := &bench{out: out}
	if b.scratch, err = os.MkdirTemp("", "benchmark"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if b.texts, err = readTexts(args[0]); err != nil {
		return err
	}
	steps := []func() error{b.compile, b.firstBuild, b.smallExtract, b.daemon}
	if f.large {
		steps = append(steps, b.largeInputs)
	}
	if f.stagesOnly {
		steps = nil
	}
	// The stages come last, or their garbage would be collected while the program is timed.
	for _, step := range append(steps, func() error { return b.stages(args[0], f.profile) }) {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) compile() error {
	b.binary = filepath.Join(b.scratch, "bootstrapd")
	if output, err := exec.Command("go", "build", "-o", b.binary, "github.com/bootstrapd/bootstrapd/cmd/bootstrapd").CombinedOutput(); err != nil {
		return fmt.Errorf("building: %w\n%s", err, output)
	}
	b.heading("work", "measured")
	return nil
}

func (b *bench) heading(columns ...string) {
	fmt.Fprintf(b.out, "\n| %s |\n|%s\n", strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
}

func (b *bench) row(work, format string, args ...any) {
	fmt.Fprintf(b.out, "| %s | %s |\n", work, fmt.Sprintf(format, args...))
}

// share is a time as a percentage of the first build's.
func (b *bench) share(took time.Duration) float64 {
	return 100 * took.Seconds() / b.first.took.Seconds()
}
