package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/importer"
	"github.com/bootstrapd/bootstrapd/internal/lint"
	"github.com/bootstrapd/bootstrapd/internal/store"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newLintCommand(a *app) *cobra.Command {
	var (
		file    string
		reading importer.Options
		scan    ingest.ScanOptions
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "lint PATH...",
		Short: "Find uses of deprecated terms",
		Long: `Report each use of a deprecated term in files and folders as file:line:column,
with the term to use instead, and exit 3 if there is one.

With --glossary the terms come from a file that import reads. That needs no store
and no settings, so it suits a documentation repository's CI.`,
		Example: `  bootstrapd lint docs README.md
  bootstrapd lint --glossary glossary.csv --exclude CHANGELOG.md .`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := scan.Validate(); err != nil {
				return usageError{err}
			}
			if file == "" && (len(reading.Map) > 0 || reading.Encoding != "") {
				return usagef("--map and --encoding say how to read the file of --glossary, and none is given")
			}
			settings, entries, err := a.lintTerms(cmd, file, reading)
			if err != nil {
				return err
			}
			scan.Ignore = settings.Outputs()
			if file != "" {
				scan.Ignore = append(scan.Ignore, file)
			}
			checker := lint.NewChecker(entries)
			report, err := checker.CheckPaths(cmd.Context(), paths, lint.Options{Scan: scan, Read: settings.ReadOptions()})
			if err != nil {
				return err
			}
			if err := printFindings(cmd.OutOrStdout(), report.Findings, asJSON); err != nil {
				return err
			}
			return concludeLint(teller(cmd), report, checker.Deprecated())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&file, "glossary", "", "take the terms from `FILE`, with no store")
	flags.StringArrayVar(&reading.Map, "map", nil, "say which of its columns is which, as `HEADER=COLUMN`; may be repeated")
	flags.StringVar(&reading.Encoding, "encoding", "", "read it as `ENCODING`, such as windows-1252")
	flags.StringArrayVar(&scan.Include, "include", nil, "in a folder, check only the files that match `GLOB`; may be repeated")
	flags.StringArrayVar(&scan.Exclude, "exclude", nil, "in a folder, leave out the files that match `GLOB`; may be repeated")
	flags.BoolVar(&asJSON, "json", false, "print the findings as JSON")
	return cmd
}

// lintTerms returns the entries of a glossary file or, given none, of the store.
func (a *app) lintTerms(cmd *cobra.Command, file string, reading importer.Options) (settings config.Config, entries []entry.Entry, err error) {
	// Beside a glossary file, ./config.toml is more likely a site generator's.
	settings = config.Default()
	if file == "" || a.flags.File != "" {
		if settings, err = a.settingsOfStore(); err != nil {
			return settings, nil, err
		}
	}
	if file != "" {
		reading.Note = teller(cmd)
		entries, err = lint.ReadGlossary(file, reading)
		return settings, entries, err
	}
	// A missing store would answer as an empty one, and every check would pass.
	if !store.Folder(settings.Store).Exists() {
		return settings, nil, usagef("there is no store at %s: name one with --store, or a file of terms with --glossary", settings.Store)
	}
	err = a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
		page, err := client.Terms(ctx, glossary.Query{Scope: glossary.Accepted})
		entries = page.Entries
		return err
	})
	return settings, entries, err
}

func printFindings(out io.Writer, findings []lint.Finding, asJSON bool) error {
	if asJSON {
		return printJSON(out, findings)
	}
	for _, finding := range findings {
		if _, err := fmt.Fprintln(out, terminal.Escape(finding.String())); err != nil {
			return err
		}
	}
	return nil
}

// concludeLint sums a report up, and returns the error that gives its exit code.
func concludeLint(tell func(string), report lint.Report, deprecated int) error {
	for _, skip := range report.Skipped {
		tell(fmt.Sprintf("skipped %s: %v", skip.Path, skip.Reason))
	}
	tell(fmt.Sprintf("Checked %s for %s: %s.", terminal.Count(report.Checked, "file"),
		terminal.Count(deprecated, "deprecated term"), terminal.Count(len(report.Findings), "use")))
	if err := report.Err(); err != nil || len(report.Findings) == 0 {
		return err
	}
	return errFindings
}
