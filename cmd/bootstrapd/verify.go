package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newVerifyCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "verify",
		Short: "Check the store against itself and the folders",
		Long: `Check the glossary and the automatic backups, count every stored document afresh
and hold the totals against that, and compare the documents with the files, byte
for byte. Each finding names the command that repairs it, and makes it exit 3.`,
		Example: `  bootstrapd verify`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var result api.Verification
			err := a.withClient(cmd, func(ctx context.Context, client *api.Client) (err error) {
				progress := terminal.NewProgress(cmd.ErrOrStderr())
				defer progress.Close()
				progress.Show("Verifying", 0)
				result, err = client.Verify(ctx)
				return err
			})
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			for _, finding := range result.Findings {
				fmt.Fprintf(out, "%s\n  To repair it, run: %s\n", terminal.Escape(finding.Problem), terminal.Escape(finding.Repair))
			}
			checked := fmt.Sprintf("Checked %s and %s", terminal.Count(result.Files, "file"), terminal.Count(result.Backups, "backup"))
			if len(result.Findings) > 0 {
				fmt.Fprintf(out, "%s: %s.\n", checked, terminal.Count(len(result.Findings), "finding"))
				return errFindings
			}
			_, err = fmt.Fprintf(out, "%s: all is in order.\n", checked)
			return err
		},
	}
}
