//go:build linux

// Soak runs a bootstrapd binary through many kills and many changes, and fails
// if anything is lost or keeps growing. docs/faults.md has its results.
//
//	go run ./internal/cmd/soak [-kills 200] [-changes 10000] BINARY
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/bootstrapd/bootstrapd/internal/faults"
)

var (
	kills     = flag.Int("kills", 200, "kill the daemon this many times")
	changes   = flag.Int("changes", 10_000, "make this many changes under one daemon")
	documents = flag.Int("documents", 100, "keep about this many documents")
	seed      = flag.Uint64("seed", 1, "draw the documents, changes and decisions from this seed")
)

func main() {
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: soak [flags] BINARY")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 || *documents < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "soak:", err)
		os.Exit(1)
	}
}

func run(program string) error {
	binary, err := exec.LookPath(program)
	if err != nil {
		return err
	}
	if binary, err = filepath.Abs(binary); err != nil {
		return err
	}
	if *kills > 0 {
		if err := atNewSite(binary, soakKills); err != nil {
			return err
		}
	}
	if *changes > 0 {
		return atNewSite(binary, soakChanges)
	}
	return nil
}

// atNewSite keeps the folder of a soak that fails.
func atNewSite(binary string, soak func(*faults.Site) error) error {
	folder, err := os.MkdirTemp("", "bootstrapd-soak")
	if err != nil {
		return err
	}
	site, err := faults.NewSite(binary, folder, *documents, *seed)
	if err == nil {
		err = soak(site)
	}
	if err != nil {
		return fmt.Errorf("%w\nThe documents, the store and the log are in %s", err, folder)
	}
	return os.RemoveAll(folder)
}
