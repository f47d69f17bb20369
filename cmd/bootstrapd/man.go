package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/manpage"
)

func newManCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man",
		Short:   "Print the manual page",
		Example: "  bootstrapd man > ~/.local/share/man/man1/bootstrapd.1",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), manpage.Roff(cmd.Root()))
			return err
		},
	}
}
