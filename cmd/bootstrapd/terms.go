package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

// queueLength is how much of the queue is listed when --top does not say.
const queueLength = 50

func newTermsCommand(a *app) *cobra.Command {
	var (
		output                   outputFlags
		filter                   glossary.Query
		statuses                 []string
		queue, decided, accepted bool
	)
	cmd := &cobra.Command{
		Use:   "terms",
		Short: "Print the glossary",
		Long: `Print the glossary of the last ranking, with the decisions made since, whether
or not the daemon runs. It is the confident entries up to max_terms, and every
accepted or deprecated one. The filters narrow whichever list is chosen.`,
		Example: `  bootstrapd terms --top 100
  bootstrapd terms --queue --path manuals/network   # what is most worth a look
  bootstrapd terms --status accepted --undefined
  bootstrapd terms --all --text turbine
  bootstrapd terms --decided --output glossary.csv  # all that people entered`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			format, query, options, err := output.choice(cmd)
			if err != nil {
				return err
			}
			switch {
			case queue:
				if query.Scope = glossary.Queue; query.Top == 0 && !output.all {
					query.Top = queueLength
				}
			case decided:
				query.Scope = glossary.Decided
			case accepted:
				query.Scope = glossary.Accepted
			}
			query.Text, query.Undefined, query.Unused = filter.Text, filter.Undefined, filter.Unused
			for _, status := range statuses {
				query.Status = append(query.Status, entry.Status(strings.ToLower(status)))
			}
			if query.Path, err = a.citedPath(filter.Path); err != nil {
				return err
			}
			return a.withClient(cmd, func(ctx context.Context, client *api.Client) error {
				content, err := client.Download(ctx, format, query, options)
				if err != nil {
					return err
				}
				return output.write(cmd, content)
			})
		},
	}
	output.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&queue, "queue", false, "take the undecided entries most worth a look (50, or as --top says)")
	flags.BoolVar(&decided, "decided", false, "take every entry on which a person has entered something")
	flags.BoolVar(&accepted, "accepted", false, "take the accepted and the deprecated entries")
	flags.StringSliceVar(&statuses, "status", nil, "keep the entries with `STATUS`: "+strings.Join(words(glossary.Statuses()), ", "))
	flags.StringVar(&filter.Text, "text", "", "keep the entries with `TEXT` in a form, the definition or a field")
	flags.StringVar(&filter.Path, "path", "", "keep the entries that a document at or under `PATH` uses")
	flags.BoolVar(&filter.Undefined, "undefined", false, "keep the entries with no written definition")
	flags.BoolVar(&filter.Unused, "unused", false, "keep the entries that no document uses")
	cmd.MarkFlagsMutuallyExclusive("queue", "decided", "accepted", "confident")
	completeWith(cmd, "status", words(glossary.Statuses())...)
	return cmd
}

// citedPath returns a path in a watched folder as quotes cite it, and any other as it is.
func (a *app) citedPath(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	settings, err := a.settingsOfStore()
	return settings.Cite(path), err
}
