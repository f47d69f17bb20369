package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newBackupCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Save all that people entered",
		Long: `Write the decisions, definitions, IDs and history to one file, whether or not the
daemon runs. The counts are left out, since the documents can rebuild them.`,
		Example: `  bootstrapd backup /mnt/safe/glossary.backup`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
				content, err := client.Backup(ctx)
				if err != nil {
					return err
				}
				if _, err := export.WriteFile(args[0], content); err != nil {
					return err
				}
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s.\n", terminal.Escape(args[0]))
				return err
			})
		},
	}
}
