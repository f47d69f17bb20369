package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/schedule"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newChangesCommand(a *app) *cobra.Command {
	var since string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "changes",
		Short: "List what entered and left the glossary",
		Long: `List the terms that entered and left the glossary, net over a period, with
people's decisions apart from the model's. A new term comes with the newest
documents that use it.`,
		Example: `  bootstrapd changes
  bootstrapd changes --since 36h
  bootstrapd changes --since 2026-01-31 --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			start, err := schedule.Since(since, time.Now())
			if err != nil {
				return usagef("--since: %w", err)
			}
			return a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
				changes, err := client.Changes(ctx, start)
				if err != nil {
					return err
				}
				out := cmd.OutOrStdout()
				if asJSON {
					return printJSON(out, changes)
				}
				_, err = io.WriteString(out, changesText(changes, terminal.ColoursFor(out)))
				return err
			})
		},
	}
	cmd.Flags().StringVar(&since, "since", "7d", "start at `WHEN`: a date, a time, or an age such as 36h, 7d or 2w")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func changesText(changes glossary.Changes, colours terminal.Colours) string {
	var text strings.Builder
	list := func(heading, sign string, changed []glossary.Change) {
		if len(changed) > 0 {
			fmt.Fprintf(&text, "\n%s\n", colours.Bold(fmt.Sprintf("%s: %d", heading, len(changed))))
		}
		for _, change := range changed {
			var about []string
			if change.Cause != "" {
				about = append(about, change.Cause)
			}
			if len(change.Documents) > 0 {
				about = append(about, "in "+strings.Join(change.Documents, ", "))
			}
			fmt.Fprintf(&text, "  %s %s  %s\n", sign, terminal.Escape(change.Term), colours.Faint(terminal.Escape("("+strings.Join(about, "; ")+")")))
		}
	}
	list("Entered by people's decisions", colours.Green("+"), changes.People.Entered)
	list("Left by people's decisions", colours.Red("-"), changes.People.Left)
	list("Confirmed by people", "=", changes.Confirmed)
	list("Entered by the model", colours.Green("+"), changes.Model.Entered)
	list("Left by the model", colours.Red("-"), changes.Model.Left)
	start := changes.Since.Local().Format("2006-01-02 15:04")
	if text.Len() == 0 {
		return "Nothing has changed since " + start + ".\n"
	}
	return "Since " + start + "\n" + text.String()
}
