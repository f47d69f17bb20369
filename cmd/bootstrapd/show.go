package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newShowCommand(a *app) *cobra.Command {
	var uses, asJSON bool
	cmd := &cobra.Command{
		Use:   "show TERM",
		Short: "Print one entry with its evidence and history",
		Long: `Find an entry by any of its forms or IDs, and print its forms, definition, a few
contexts with file and line, why it ranks where it does, and the decisions on it.`,
		Example: `  bootstrapd show "wind turbine"
  bootstrapd show --uses LVEF`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			term, out := strings.Join(args, " "), cmd.OutOrStdout()
			return a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
				if uses {
					return printUses(ctx, out, client, term, asJSON)
				}
				detail, err := client.Entry(ctx, term)
				if err != nil {
					return err
				}
				if asJSON {
					return printJSON(out, detail)
				}
				_, err = io.WriteString(out, entryText(detail, terminal.ColoursFor(out)))
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&uses, "uses", false, "list every use, a line each")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printUses(ctx context.Context, out io.Writer, client *api.Client, term string, asJSON bool) error {
	page, err := client.Uses(ctx, term, 0, 0)
	if err != nil {
		return err
	}
	if asJSON {
		return printJSON(out, page.Uses)
	}
	var text strings.Builder
	colours := terminal.ColoursFor(out)
	for _, use := range page.Uses {
		fmt.Fprintf(&text, "%s: %s\n", colours.Faint(place(use)), highlighted(use, colours))
	}
	_, err = io.WriteString(out, text.String())
	return err
}
