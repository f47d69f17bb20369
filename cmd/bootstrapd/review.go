package main

import (
	"context"
	"fmt"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/daemon"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

func newReviewCommand(a *app) *cobra.Command {
	var noBrowser bool
	cmd := &cobra.Command{
		Use:   "review",
		Short: "Open the review page",
		Long: `Print the address of the review page with its token, and open it in a browser.
A running daemon turns the page on for this machine. With none running, this
command runs one until it is interrupted.`,
		Example: `  bootstrapd review
  bootstrapd review --docs ~/manuals --no-browser`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			invitation, running, err := a.inviteFromDaemon(cmd)
			if err != nil {
				return err
			}
			if running {
				welcome(cmd, invitation, noBrowser)
				return nil
			}
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			cmd.SetContext(ctx)
			var uninvited error
			err = a.serve(cmd, a.settingsOfStore, func(d *daemon.Daemon) {
				if invitation, uninvited = d.Invite(); uninvited != nil {
					stop()
					return
				}
				teller(cmd)("Serving the review page until interrupted.")
				go welcome(cmd, invitation, noBrowser) // A browser's launcher may wait for it.
			})
			if uninvited != nil {
				return uninvited
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, "only print the address")
	cmd.Flags().StringVar(&a.flags.Listen, "listen", "", "with no daemon running, serve at `HOST:PORT`")
	return cmd
}

func (a *app) inviteFromDaemon(cmd *cobra.Command) (invitation api.Invitation, running bool, err error) {
	settings, err := a.settingsOfStore()
	if err != nil || !store.Folder(settings.Store).Exists() {
		return invitation, false, err
	}
	err = a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
		status, err := client.Status(ctx)
		if running = status.Running; running {
			invitation, err = client.Invite(ctx)
		}
		return err
	})
	return invitation, running, err
}

func welcome(cmd *cobra.Command, invitation api.Invitation, noBrowser bool) {
	fmt.Fprintln(cmd.OutOrStdout(), invitation.URL)
	if noBrowser {
		return
	}
	browser.Stdout = cmd.ErrOrStderr()
	if browser.OpenURL(invitation.OneTimeURL) != nil {
		teller(cmd)("No browser could be started: open the address above in one.")
	}
}
