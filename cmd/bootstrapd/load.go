package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// addRankingFlags adds the flags of the commands that rank without a store.
func (a *app) addRankingFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&a.flags.Preset, "preset", "", "rank by `PRESET`: "+strings.Join(rank.Presets(), " or "))
	flags.StringVar(&a.flags.Method, "method", "", "rank by `METHOD`: bootstrap, voting or the name of a measure")
	flags.StringVar(&a.flags.Classifier, "classifier", "", "train `CLASSIFIER`: "+strings.Join(rank.Classifiers(), " or "))
	completeWith(cmd, "preset", rank.Presets()...)
	completeWith(cmd, "method", rank.Methods()...)
	completeWith(cmd, "classifier", rank.Classifiers()...)
}

// loadPaths reads folders and files into memory or, given none, the configured
// sources. What it does not count it lists above the progress line.
func (a *app) loadPaths(cmd *cobra.Command, paths []string, progress *terminal.Progress) (config.Config, intake.Loaded, error) {
	settings, err := config.Load(a.flags)
	if err != nil {
		return settings, intake.Loaded{}, err
	}
	if len(paths) > 0 {
		settings.Sources = settings.SourcesFor(append(paths, a.flags.Docs...))
	}
	if len(settings.Sources) == 0 {
		return settings, intake.Loaded{}, usagef("name a folder or file, as in '%s ~/manuals'", cmd.CommandPath())
	}
	loaded, err := intake.Load(cmd.Context(), settings, func(p intake.Progress) { showWork(progress, p.Scanning, p.Backlog) })
	if err != nil {
		return settings, loaded, err
	}
	for _, skip := range loaded.Report.Skipped {
		fmt.Fprintln(progress, terminal.Escape(fmt.Sprintf("skipped %s: %s", skip.Path, skip.Reason)))
	}
	if unknown := loaded.Report.UnknownTypes; len(unknown) > 0 {
		fmt.Fprintln(progress, "left out files of unknown types:", describeUnknown(unknown))
	}
	if err := loaded.Check(); err != nil {
		return settings, intake.Loaded{}, errors.Join(err, loaded.Index.Close())
	}
	return settings, loaded, nil
}
