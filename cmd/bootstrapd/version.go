package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/version"
)

const otherCredits = `The part-of-speech model is from prose 2.0.0 by Joseph Kato, under the MIT licence.
PDF files are read by PDFium, under the BSD 3-Clause and Apache 2.0 licences.
The file NOTICE, which comes with bootstrapd, credits all that it embeds in full.`

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version, and credits for the embedded data",
		Example: `  bootstrapd version`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "bootstrapd %s (%s, %s/%s)\n\n%s\n\n%s\n",
				version.Name(), runtime.Version(), runtime.GOOS, runtime.GOARCH, english.Credits, otherCredits)
			return err
		},
	}
}
