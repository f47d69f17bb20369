package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newExportCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "export",
		Short: "Write the configured exports now",
		Long: `Write each [[export]] from the last ranking, whatever its schedule. A running
daemon writes those of its own settings. A file that would not change is left
untouched, and one that fails does not stop the others.`,
		Example: `  bootstrapd export
  bootstrapd terms --output glossary.tbx   # one file that is not configured`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
				status, err := client.Status(ctx)
				if err != nil {
					return err
				}
				if len(status.Exports) == 0 {
					teller(cmd)("No export is configured. Add an [[export]] to config.toml, or use 'bootstrapd terms --output FILE'.")
					return nil
				}
				results, err := client.WriteExports(ctx)
				if err == nil && len(results) == 0 {
					teller(cmd)("Nothing is ranked yet, so no export was written. Run 'bootstrapd run --once' first.")
				}
				for _, result := range results {
					if result.Changed {
						fmt.Fprintln(cmd.OutOrStdout(), "wrote", terminal.Escape(result.Path))
					} else if result.Error == "" {
						fmt.Fprintln(cmd.OutOrStdout(), "unchanged", terminal.Escape(result.Path))
					}
				}
				if err != nil {
					return err
				}
				return api.ExportErrors(results)
			})
		},
	}
}
