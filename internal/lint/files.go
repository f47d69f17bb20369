package lint

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/bootstrapd/bootstrapd/ingest"
)

// Options say which files of a folder to check, and how to read them.
type Options struct {
	Scan ingest.ScanOptions
	Read ingest.ReadOptions
}

// Report is the outcome of checking files.
type Report struct {
	// Findings follow the order of the paths, and then of the files in a folder.
	Findings []Finding
	Checked  int
	Skipped  []Skip
}

// Err says why the check is incomplete, so that a build does not pass on files
// that nobody read.
func (r Report) Err() error {
	if i := slices.IndexFunc(r.Skipped, func(s Skip) bool { return s.Named }); i >= 0 {
		return fmt.Errorf("%s could not be checked", r.Skipped[i].Path)
	}
	if r.Checked == 0 {
		return errors.New("found no document to check")
	}
	return nil
}

// Skip is a file or folder that could not be checked.
type Skip struct {
	Path   string
	Reason error
	// Named is set if the caller named it, and it was not just met in a folder.
	Named bool
}

type target struct {
	path     string
	named    bool
	findings []Finding
	err      error
}

// CheckPaths checks files, and the files in folders that options choose.
func (c *Checker) CheckPaths(ctx context.Context, paths []string, options Options) (Report, error) {
	targets, err := listTargets(paths, options.Scan)
	if err != nil {
		return Report{}, err
	}
	reader, err := ingest.NewReader(options.Read)
	if err != nil {
		return Report{}, err
	}
	defer reader.Close()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range targets {
		if t := &targets[i]; t.err == nil {
			group.Go(func() error {
				t.findings, t.err = c.checkFile(ctx, reader, t.path)
				return ctx.Err()
			})
		}
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	report := Report{Findings: []Finding{}}
	for _, t := range targets {
		if t.err != nil {
			report.Skipped = append(report.Skipped, Skip{t.path, t.err, t.named})
			continue
		}
		report.Checked++
		report.Findings = append(report.Findings, t.findings...)
	}
	return report, nil
}

func listTargets(paths []string, scan ingest.ScanOptions) ([]target, error) {
	var targets []target
	listed := map[string]bool{}
	add := func(t target) {
		if t.path = filepath.Clean(t.path); !listed[t.path] {
			listed[t.path] = true
			targets = append(targets, t)
		}
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		}
		if !info.IsDir() {
			add(target{path: path, named: true})
			continue
		}
		listing, err := ingest.Scan(path, scan)
		if err != nil {
			return nil, err
		}
		for _, file := range listing.Files {
			add(target{path: filepath.Join(path, file.Path)})
		}
		for _, folder := range listing.Unreadable {
			add(target{path: filepath.Join(path, folder.Path), err: folder.Err})
		}
	}
	return targets, nil
}

func (c *Checker) checkFile(ctx context.Context, reader *ingest.Reader, path string) ([]Finding, error) {
	content, _, err := reader.Load(path)
	if err != nil {
		return nil, err
	}
	document, err := reader.Read(ctx, path, content)
	if err != nil {
		return nil, err
	}
	findings := c.Check(document)
	for i := range findings {
		findings[i].Path = path
	}
	return findings, nil
}
