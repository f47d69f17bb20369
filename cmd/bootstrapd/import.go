package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/importer"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// changesListed is how many changed rows a real import lists. A dry run lists all.
const changesListed = 20

func newImportCommand(a *app) *cobra.Command {
	var (
		signed  signature
		reading importer.Options
		options glossary.ImportOptions
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Take decisions and definitions from a glossary file",
		Long: `Read a plain list, CSV, TSV, XLSX, TBX or a JSON export, and apply it wholly or
not at all, as one decision that undo takes back. A table needs a column "term",
and may have "status", "definition", "variants" and any of your own. No status
means accepted. An absent row or a blank cell erases nothing.`,
		Example: `  bootstrapd import --dry-run terms.xlsx
  bootstrapd import terms.csv --map Headword=term --map French=term:fr`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			content, err := importer.Load(args[0])
			if err != nil {
				return err
			}
			options.File, options.By, options.Reason = filepath.Base(args[0]), signed.name(), signed.reason
			connect := a.withWritingClient
			if options.DryRun {
				connect = a.withClient
			}
			return connect(cmd, func(ctx context.Context, client *api.Client) error {
				report, err := client.Import(ctx, content, reading, options)
				if err != nil {
					return err
				}
				if asJSON {
					return printJSON(cmd.OutOrStdout(), report)
				}
				for _, note := range report.Notes {
					teller(cmd)(note)
				}
				_, err = io.WriteString(cmd.OutOrStdout(), importText(report))
				return err
			})
		},
	}
	signed.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&options.DryRun, "dry-run", false, "only list what would change")
	flags.BoolVar(&options.Overwrite, "overwrite", false, "apply rows even if they are older than a decision on their entry")
	flags.StringArrayVar(&reading.Map, "map", nil, "say which column is which, as `HEADER=COLUMN`; may be repeated")
	flags.StringVar(&reading.Encoding, "encoding", "", "read text as `ENCODING`, such as windows-1252")
	flags.BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}

func importText(report glossary.ImportReport) string {
	var text strings.Builder
	for i, change := range report.Changed {
		if i == changesListed && !report.DryRun {
			fmt.Fprintf(&text, "and %d more\n", len(report.Changed)-i)
			break
		}
		fmt.Fprintln(&text, terminal.Escape(fmt.Sprintf("%s: %s: %s", change.Place, change.Term, change.Summary)))
	}
	switch rows := terminal.Count(report.Rows, "row"); {
	case len(report.Changed) == 0:
		fmt.Fprintf(&text, "Read %s; nothing was changed.\n", rows)
	case report.DryRun:
		fmt.Fprintf(&text, "Of %s, %d would change the glossary. Nothing was changed.\n", rows, len(report.Changed))
	default:
		fmt.Fprintf(&text, "Imported %d of %s as decision %d. 'bootstrapd undo' takes it back.\n", len(report.Changed), rows, report.Decision)
	}
	return text.String()
}
