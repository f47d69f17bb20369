//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/jdkato/prose/v2"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// site is a folder with docs/, in which the program keeps its store.
type site struct {
	binary, folder string
	size
}

func (b *bench) newSite(name string) *site {
	return &site{binary: b.binary, folder: filepath.Join(b.scratch, name)}
}

func (s *site) docs() string  { return filepath.Join(s.folder, "docs") }
func (s *site) store() string { return filepath.Join(s.folder, ".bootstrapd") }

func (s *site) command(args ...string) *exec.Cmd {
	cmd := exec.Command(s.binary, append(args, "--docs", "docs")...)
	cmd.Dir = s.folder
	return cmd
}

// timed runs a command, and returns how long it took.
func (s *site) timed(args ...string) (time.Duration, error) {
	began := time.Now()
	if output, err := s.command(args...).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", args[0], err, output)
	}
	return time.Since(began), nil
}

// build is one run --once on a new store.
type build struct {
	*site
	took                time.Duration
	memory, onDisk      uint64
	counted, candidates int
}

func (s *site) build() (build, error) {
	result := build{site: s}
	if err := os.RemoveAll(s.store()); err != nil {
		return result, err
	}
	// This process should have nothing left to collect or write meanwhile.
	runtime.GC()
	syscall.Sync()
	cmd, began := s.command("run", "--once"), time.Now()
	if err := cmd.Start(); err != nil {
		return result, err
	}
	stopWatching := watchMemory(cmd.Process.Pid)
	err := cmd.Wait()
	result.took, result.memory = time.Since(began), stopWatching()
	if err != nil {
		return result, fmt.Errorf("run --once: %w", err)
	}
	var status api.Status
	output, err := s.command("status", "--json").Output()
	if err == nil {
		err = json.Unmarshal(output, &status)
	}
	if err != nil {
		return result, err
	}
	result.counted, result.candidates = status.Words, status.Candidates
	return result, filepath.WalkDir(s.store(), func(_ string, file fs.DirEntry, err error) error {
		if info, statErr := file.Info(); err == nil && statErr == nil {
			result.onDisk += uint64(info.Size())
		}
		return err
	})
}

func (b build) String() string {
	return fmt.Sprintf("%.1f s and %s for %s words, of which %s are counted as prose, with %s candidates", b.took.Seconds(), humanize.Bytes(b.memory),
		humanize.Comma(int64(b.words)), humanize.Comma(int64(b.counted)), humanize.Comma(int64(b.candidates)))
}

// repeats is how often a short measurement is made. The median counts.
const repeats = 5

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func (b *bench) firstBuild() error {
	s := b.newSite("first")
	if err := s.write(s.docs(), b.texts...); err != nil {
		return err
	}
	// The two take turns, since a shared machine's pace drifts.
	var times []time.Duration
	var paces []float64
	var most uint64
	for range repeats {
		pace, err := baselinePace(paragraphs(b.texts))
		if err != nil {
			return err
		}
		if b.first, err = s.build(); err != nil {
			return err
		}
		times, paces, most = append(times, b.first.took), append(paces, pace), max(most, b.first.memory)
	}
	baseline := median(paces)
	b.first.took, b.first.memory = median(times), most
	b.row("baseline: prose's tagger on one core", "%s words a second", humanize.Comma(int64(baseline)))
	b.row("first `run --once`", "%.1f times the baseline: %v", float64(s.words)/b.first.took.Seconds()/baseline, b.first)
	b.row("the store", "%.0f%% of the text's %s", 100*float64(b.first.onDisk)/float64(s.bytes), humanize.Bytes(uint64(s.bytes)))
	return nil
}

// baselinePace returns the words a second that prose tags, on a sample.
func baselinePace(paragraphs []string) (float64, error) {
	const sample = 1500
	loaded, err := prose.NewDocument("model", prose.WithExtraction(false))
	if err != nil {
		return 0, err
	}
	words, began := 0, time.Now()
	for i := 0; i < len(paragraphs); i += len(paragraphs)/sample + 1 {
		if _, err := prose.NewDocument(paragraphs[i], prose.UsingModel(loaded.Model), prose.WithExtraction(false), prose.WithSegmentation(false)); err != nil {
			return 0, err
		}
		words += len(strings.Fields(paragraphs[i]))
	}
	return float64(words) / time.Since(began).Seconds(), nil
}

// usualText returns one of the median size.
func (b *bench) usualText() text {
	return slices.SortedStableFunc(slices.Values(b.texts), func(a, b text) int { return len(a.content) - len(b.content) })[len(b.texts)/2]
}

func (b *bench) smallExtract() (err error) {
	s := b.newSite("small")
	if err := s.write(s.docs(), b.usualText()); err != nil {
		return err
	}
	times := make([]time.Duration, repeats)
	for i := range times {
		if times[i], err = s.timed("extract"); err != nil {
			return err
		}
	}
	b.row("`extract` on one file of "+humanize.Bytes(uint64(s.bytes)), "%.2f s", median(times).Seconds())
	return nil
}
