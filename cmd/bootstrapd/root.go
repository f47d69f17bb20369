package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/config"
)

// app is what every command shares.
type app struct {
	flags config.Flags
	// parsed is set once cobra has accepted the command line.
	parsed bool
}

func newRootCommand(a *app) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "bootstrapd",
		Short: "Keep a glossary current for folders of documents",
		Long: `Bootstrapd finds the terms of your documents, ranks them with no labelled
examples, and keeps a glossary of them current as the documents change.

Exit codes: 0 done, 1 failed, 2 wrong usage or settings, 3 findings.`,
		Example: `  bootstrapd extract ~/manuals        # rank the terms once
  bootstrapd init --docs ~/manuals    # write config.toml
  bootstrapd run                      # keep the glossary current
  bootstrapd terms                    # read it`,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			err := cmp.Or(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
			a.parsed = err == nil
			return err
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.flags.File, "config", "", "read settings from `FILE` (default: ./config.toml if there is one)")
	flags.StringArrayVar(&a.flags.Docs, "docs", nil, "take documents from `DIR`, not the configured sources; may be repeated")
	flags.StringVar(&a.flags.Store, "store", "", "keep the store in `DIR` (default: .bootstrapd)")
	cobra.CheckErr(cmp.Or(
		root.MarkPersistentFlagFilename("config", "toml"),
		root.MarkPersistentFlagDirname("docs"),
		root.MarkPersistentFlagDirname("store"),
	))

	addGroup(root, "Finding terms:",
		newExtractCommand(a), newInitCommand(a), newRunCommand(a), newStatusCommand(a), newEvalCommand(a))
	addGroup(root, "Reading the glossary:",
		newTermsCommand(a), newShowCommand(a), newChangesCommand(a), newHistoryCommand(a), newExportCommand(a), newLintCommand(a))
	addGroup(root, "Deciding:",
		newReviewCommand(a), newAcceptCommand(a), newRejectCommand(a), newResetCommand(a), newDefineCommand(a), newDeprecateCommand(a),
		newPreferCommand(a), newMergeCommand(a), newSplitCommand(a), newImportCommand(a), newUndoCommand(a))
	addGroup(root, "Looking after the store:",
		newBackupCommand(a), newRestoreCommand(a), newVerifyCommand(a), newReindexCommand(a))
	root.AddCommand(newVersionCommand(), newManCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// completeWith offers a flag's values to the shell.
func completeWith(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}
