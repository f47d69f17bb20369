package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/daemon"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

func newExtractCommand(a *app) *cobra.Command {
	var output outputFlags
	cmd := &cobra.Command{
		Use:   "extract PATH...",
		Short: "Rank the terms of folders or files once",
		Long: `Read folders or files, rank their terms as the daemon would, and print the
glossary. No store is used, so no decision applies and nothing is left behind.
Files that are not counted are listed on standard error.`,
		Example: `  bootstrapd extract ~/manuals
  bootstrapd extract guide.pdf notes/ --top 50 --format txt
  bootstrapd extract ~/manuals --output glossary.xlsx`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			format, query, options, err := output.choice(cmd)
			if err != nil {
				return err
			}
			progress := terminal.NewProgress(cmd.ErrOrStderr())
			defer progress.Close()
			settings, loaded, err := a.loadPaths(cmd, paths, progress)
			if err != nil {
				return err
			}
			defer loaded.Index.Close()
			progress.Show("Ranking", 0)
			keeper, training, err := daemon.Extract(cmd.Context(), settings, loaded.Index)
			if err != nil {
				return err
			}
			if training.Note != "" {
				fmt.Fprintln(progress, training.Note)
			}
			var content bytes.Buffer
			if err := keeper.Export(cmd.Context(), &content, format, query, options); err != nil {
				return err
			}
			progress.Close()
			return output.write(cmd, content.Bytes())
		},
	}
	output.addTo(cmd)
	a.addRankingFlags(cmd)
	return cmd
}
