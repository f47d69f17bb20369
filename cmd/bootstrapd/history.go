package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newHistoryCommand(a *app) *cobra.Command {
	var limit uint16
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "history",
		Short:   "List the decisions, newest first",
		Long:    `List who decided what, when and why. The numbers are those that undo --number takes.`,
		Example: `  bootstrapd history --limit 100`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
				page, err := client.Decisions(ctx, 0, int(limit))
				if err != nil {
					return err
				}
				out := cmd.OutOrStdout()
				if asJSON {
					return printJSON(out, page.Decisions)
				}
				for _, event := range page.Decisions {
					fmt.Fprintln(out, describeEvent(event, terminal.ColoursFor(out)))
				}
				return nil
			})
		},
	}
	cmd.Flags().Uint16Var(&limit, "limit", 20, "list the last `N`, or with 0 all")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
