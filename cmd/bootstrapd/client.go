package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/daemon"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// withClient runs a command against the daemon or, if none runs, the store
// itself. A store that does not exist answers as an empty one.
func (a *app) withClient(cmd *cobra.Command, use func(context.Context, *api.Client) error) error {
	return a.connect(cmd, daemon.ConnectOptions{}, use)
}

// withWritingClient is withClient for a command that makes the store if need be.
func (a *app) withWritingClient(cmd *cobra.Command, use func(context.Context, *api.Client) error) error {
	return a.connect(cmd, daemon.ConnectOptions{Create: true}, use)
}

func (a *app) connect(cmd *cobra.Command, options daemon.ConnectOptions, use func(context.Context, *api.Client) error) error {
	settings, err := a.settingsOfStore()
	if err != nil {
		return err
	}
	options.Tell = teller(cmd)
	client, err := daemon.Connect(cmd.Context(), settings, options)
	if err != nil {
		return err
	}
	err = use(cmd.Context(), client)
	return errors.Join(err, client.Close())
}

// settingsOfStore returns the settings, completed from the store's last run.
func (a *app) settingsOfStore() (config.Config, error) {
	settings, err := config.Load(a.flags)
	if err != nil {
		return settings, err
	}
	return daemon.Recall(settings), nil
}

// teller returns a function that prints a remark on standard error.
func teller(cmd *cobra.Command) func(string) {
	return func(remark string) { fmt.Fprintln(cmd.ErrOrStderr(), terminal.Escape(remark)) }
}
