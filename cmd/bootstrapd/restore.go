package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/daemon"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newRestoreCommand(a *app) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in a store",
		Long: `Check a backup, and make it the store's glossary. No daemon may be running. A
store that has a glossary is refused without --force, and even then the old one
is kept beside the new.`,
		Example: `  bootstrapd restore glossary.backup --store ~/new-store
  bootstrapd restore --force .bootstrapd/backups/glossary-20260131T000000Z.backup`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			settings, err := config.Load(a.flags)
			if err != nil {
				return err
			}
			backup, err := os.ReadFile(args[0])
			if err != nil {
				return err
			}
			if err := glossary.CheckBackup(backup); err != nil {
				return fmt.Errorf("%s cannot be restored, and nothing was changed: %w", args[0], err)
			}
			kept, err := daemon.Restore(cmd.Context(), settings, backup, daemon.RestoreOptions{Force: force, Tell: teller(cmd)})
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			if kept != "" {
				fmt.Fprintf(out, "The store's old glossary is kept in %s.\n", terminal.Escape(kept))
			}
			_, err = fmt.Fprintf(out, "Restored %s. 'bootstrapd run' ranks the documents with it.\n", terminal.Escape(settings.Store))
			return err
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace the glossary that the store has")
	return cmd
}
