package main

import (
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/daemon"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newRunCommand(a *app) *cobra.Command {
	var once bool
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Keep the glossary current",
		Long: `Watch the folders, rank again after each change, and write the exports on their
schedules. The daemon stays in the foreground and logs to standard error. SIGINT
and SIGTERM stop it; SIGHUP makes it read the settings again.

With --once it reads what has changed, ranks, writes every export and exits. It
then exits 1 if an export failed or a folder is missing.`,
		Example: `  bootstrapd run --docs ~/manuals
  bootstrapd run --listen 127.0.0.1:8417
  bootstrapd run --once --config /etc/bootstrapd/config.toml`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if once {
				return a.runOnce(cmd)
			}
			return a.serve(cmd, func() (config.Config, error) { return config.Load(a.flags) }, nil)
		},
	}
	cmd.Flags().BoolVar(&once, "once", false, "catch up, rank, export and exit")
	cmd.Flags().StringVar(&a.flags.Listen, "listen", "", "serve the review page, the API and metrics at `HOST:PORT`")
	cmd.MarkFlagsMutuallyExclusive("once", "listen")
	return cmd
}

// serve runs the daemon until it is stopped, with the settings that load gives
// now and at each SIGHUP. Unless ready is nil it is called once the daemon answers.
func (a *app) serve(cmd *cobra.Command, load func() (config.Config, error), ready func(*daemon.Daemon)) error {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer signal.Stop(hangups)
	settings, err := load()
	if err != nil {
		return err
	}
	parallel.StayResponsive()
	var level slog.LevelVar
	level.Set(settings.LogLevel)
	return daemon.Run(cmd.Context(), settings, daemon.Options{
		Log:   slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: &level})),
		Ready: ready, Hangups: hangups, Reload: load,
		Reloaded: func(settings config.Config) { level.Set(settings.LogLevel) },
	})
}

func (a *app) runOnce(cmd *cobra.Command) error {
	settings, err := config.Load(a.flags)
	if err != nil {
		return err
	}
	progress := terminal.NewProgress(cmd.ErrOrStderr())
	defer progress.Close()
	stopShowing := func() {}
	defer func() { stopShowing() }()
	return daemon.Run(cmd.Context(), settings, daemon.Options{
		Once: true,
		Log:  slog.New(slog.NewTextHandler(progress, &slog.HandlerOptions{Level: settings.LogLevel})),
		Ready: func(d *daemon.Daemon) {
			stopShowing = keepShowing(cmd, progress, func() (api.Status, error) { return d.Status(), nil })
		},
	})
}
