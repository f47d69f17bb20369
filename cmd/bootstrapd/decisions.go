package main

import (
	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// The commands that make one decision each.

func onEach(action decision.Action) func([]string) glossary.Request {
	return func(terms []string) glossary.Request {
		return glossary.Request{Action: action, Targets: targets(terms)}
	}
}

func onForms(action decision.Action) func([]string) glossary.Request {
	return func(args []string) glossary.Request {
		return glossary.Request{Action: action, Targets: targets(args[:1]), Forms: args[1:]}
	}
}

func newAcceptCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:   "accept TERM...",
		Short: "Keep terms in the glossary",
		Long: `An accepted term stays in the glossary whatever the cap, even if no document
holds it. Each argument is one term, so put a phrase in quotes.`,
		Example: `  bootstrapd accept "wind turbine" nacelle`,
		Args:    cobra.MinimumNArgs(1),
	}, onEach(decision.Accept))
}

func newRejectCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:   "reject TERM...",
		Short: "Keep terms out of the glossary",
		Long: `A rejected term never returns in any of its forms. Longer terms that hold it are
not affected. Each argument is one term, so put a phrase in quotes.`,
		Example: `  bootstrapd reject "following example" --reason "not a term"`,
		Args:    cobra.MinimumNArgs(1),
	}, onEach(decision.Reject))
}

func newResetCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:     "reset TERM...",
		Short:   "Make terms undecided again",
		Long:    `Leave it to the model whether the terms are in the glossary. Their definitions and fields are kept.`,
		Example: `  bootstrapd reset nacelle`,
		Args:    cobra.MinimumNArgs(1),
	}, onEach(decision.Reset))
}

func newDefineCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:     "define TERM DEFINITION",
		Short:   "Write a term's definition",
		Long:    `Defining an undecided term accepts it. An empty definition removes the one that it has.`,
		Example: `  bootstrapd define nacelle "The housing on top of the tower."`,
		Args:    cobra.ExactArgs(2),
	}, func(args []string) glossary.Request {
		return glossary.Request{Action: decision.Define, Targets: targets(args[:1]), Definition: args[1]}
	})
}

func newDeprecateCommand(a *app) *cobra.Command {
	var other string
	cmd := a.deciding(&cobra.Command{
		Use:   "deprecate TERM... --use OTHER",
		Short: "Mark terms as not to be used",
		Long: `A deprecated term stays in the glossary, points to its replacement, and is what
lint reports. The replacement is accepted. If both are forms of one entry, the
deprecated one becomes an entry of its own.`,
		Example: `  bootstrapd deprecate "white list" --use "allow list"
  bootstrapd deprecate e-mail --use email`,
		Args: cobra.MinimumNArgs(1),
	}, func(terms []string) glossary.Request {
		return glossary.Request{Action: decision.Deprecate, Targets: targets(terms), UseInstead: other}
	})
	cmd.Flags().StringVar(&other, "use", "", "point to `OTHER` as the term to use")
	return cmd
}

func newPreferCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:   "prefer [TERM] FORM",
		Short: "Choose an entry's preferred form",
		Long:  `Make FORM the name of its entry. Give TERM too if the entry has no such form yet.`,
		Example: `  bootstrapd prefer LVEF
  bootstrapd prefer "log in" "sign in"`,
		Args: cobra.RangeArgs(1, 2),
	}, onForms(decision.Prefer))
}

func newMergeCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:   "merge TERM OTHER...",
		Short: "Make one entry of several",
		Long: `The first entry keeps its preferred form and ID, takes in the others' forms,
definitions and fields, and answers to their IDs too.`,
		Example: `  bootstrapd merge "wind turbine" "wind generator"`,
		Args:    cobra.MinimumNArgs(2),
	}, onEach(decision.Merge))
}

func newSplitCommand(a *app) *cobra.Command {
	return a.deciding(&cobra.Command{
		Use:   "split [TERM] FORM...",
		Short: "Take forms out of an entry",
		Long: `The forms become one new, undecided entry. The part with the preferred form
keeps the ID, the status and the definition.`,
		Example: `  bootstrapd split PP
  bootstrapd split "wind turbine" "wind generator" WTG`,
		Args: cobra.MinimumNArgs(1),
	}, onForms(decision.Split))
}

func newUndoCommand(a *app) *cobra.Command {
	var number uint64
	cmd := a.deciding(&cobra.Command{
		Use:   "undo [TERM]",
		Short: "Take back a decision or a whole import",
		Long: `Take back your last decision, the last one on TERM, or the one with a number
that history and show give. It stays in the history, marked as undone.`,
		Example: `  bootstrapd undo
  bootstrapd undo nacelle
  bootstrapd undo --number 42`,
		Args: cobra.MaximumNArgs(1),
	}, func(terms []string) glossary.Request {
		return glossary.Request{Action: decision.Undo, Targets: targets(terms), Number: number}
	})
	cmd.Flags().Uint64Var(&number, "number", 0, "take back decision `N`")
	return cmd
}
