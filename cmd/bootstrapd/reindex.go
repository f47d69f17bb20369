package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newReindexCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "reindex",
		Short: "Rebuild the counts from the documents",
		Long: `Drop the index, read every document again and rank. Decisions, definitions, IDs
and history are kept. A running daemon does the work, and goes on answering from
the last ranking. It is refused while a folder is missing.`,
		Example: `  bootstrapd reindex`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withWritingClient(cmd, func(ctx context.Context, client *api.Client) error {
				progress := terminal.NewProgress(cmd.ErrOrStderr())
				stopShowing := keepShowing(cmd, progress, func() (api.Status, error) { return client.Status(ctx) })
				status, err := reindex(ctx, client)
				stopShowing()
				progress.Close()
				if err != nil {
					return err
				}
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "Rebuilt the index from %s. The glossary has %s.\n",
					terminal.Count(status.Documents, "document"), terminal.Count(status.Terms, "term"))
				return err
			})
		},
	}
}

// reindex returns once the new index is ranked.
func reindex(ctx context.Context, client *api.Client) (api.Status, error) {
	status, err := client.Reindex(ctx)
	for err == nil && status.Rebuilding {
		for _, problem := range status.Problems {
			if problem.Kind == api.DiskFull || problem.Kind == api.StoreFailed || problem.Kind == api.RankingFailed {
				return status, errors.New("the daemon cannot finish rebuilding yet: " + problem.Message)
			}
		}
		time.Sleep(statusPoll)
		status, err = client.Status(ctx)
	}
	return status, err
}
