package main

import (
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newStatusCommand(a *app) *cobra.Command {
	var asJSON, check bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Say whether all is well and current",
		Long: `Report on the documents, the backlog, skipped files, the last training and the
exports, whether or not the daemon runs. It exits 0 whenever it could report.

With --check it exits 3 if something needs a person, such as a missing folder, a
failed export or a full disk. A skipped file or a stopped daemon does not count.`,
		Example: `  bootstrapd status
  bootstrapd status --json | jq .settled
  bootstrapd status --check >/dev/null || echo 'bootstrapd needs a look'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var status api.Status
			err := a.withClient(cmd, func(ctx context.Context, client *api.Client) (err error) {
				status, err = client.Status(ctx)
				return err
			})
			if err != nil {
				return err
			}
			if out := cmd.OutOrStdout(); asJSON {
				err = printJSON(out, status)
			} else {
				_, err = io.WriteString(out, statusText(status, time.Now(), terminal.ColoursFor(out)))
			}
			if err == nil && check && !status.Healthy {
				return errFindings
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every skipped file")
	cmd.Flags().BoolVar(&check, "check", false, "exit 3 if something needs a person")
	return cmd
}
