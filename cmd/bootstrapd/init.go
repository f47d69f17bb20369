package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newInitCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Write a commented config.toml",
		Long: `Write config.toml, or the file that --config names, with every setting, its
default and a comment. Each --docs folder becomes a [[source]]. A file that
exists is never overwritten.`,
		Example: `  bootstrapd init --docs ~/manuals
  bootstrapd init --docs guides --docs reference --store /var/lib/bootstrapd`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			path, err := config.Create(a.flags)
			if err != nil {
				return err
			}
			next := "Start the daemon"
			if len(a.flags.Docs) == 0 {
				next = "Name your documents' folder in its [[source]], then start the daemon"
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. %s with 'bootstrapd run'.\n", terminal.Escape(path), next)
			return err
		},
	}
}
