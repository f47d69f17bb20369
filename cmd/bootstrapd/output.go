package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// outputFlags choose the entries that a command prints, their format and their place.
type outputFlags struct {
	format, file           string
	top                    int
	confident, all, quotes bool
}

func (o *outputFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.format, "format", "", "write `FORMAT` (default: table, or what the extension of --output says): "+strings.Join(export.Names(), ", "))
	flags.StringVarP(&o.file, "output", "o", "", "write to `FILE`, not to standard output")
	flags.IntVar(&o.top, "top", 0, "take the `N` best entries, whatever their confidence")
	flags.BoolVar(&o.confident, "confident", false, "take the glossary without its cap")
	flags.BoolVar(&o.all, "all", false, "take every entry that is not rejected")
	flags.BoolVar(&o.quotes, "quotes", false, "quote the documents: contexts and found definitions")
	cmd.MarkFlagsMutuallyExclusive("top", "confident", "all")
	completeWith(cmd, "format", export.Names()...)
}

// choice returns what the flags ask for, or a usage error.
func (o *outputFlags) choice(cmd *cobra.Command) (format export.Format, query glossary.Query, options export.Options, err error) {
	if o.format == "" && !o.toStandardOutput() {
		format, err = export.ForPath(o.file)
	} else {
		format, err = export.Lookup(cmp.Or(o.format, "table"))
	}
	switch {
	case err != nil:
		err = usagef("--format: %w", err)
	case format.Binary && o.toStandardOutput() && terminal.Is(cmd.OutOrStdout()):
		err = usagef("%s is not for a terminal: name a file with --output", format.Name)
	case cmd.Flags().Changed("top") && o.top < 1:
		err = usagef("--top: %d is not 1 or more", o.top)
	case o.top > 0, o.all:
		query = glossary.Query{Scope: glossary.All, Top: o.top}
	case o.confident:
		query.Scope = glossary.Confident
	}
	return format, query, export.Options{Quotes: o.quotes}, err
}

func (o *outputFlags) toStandardOutput() bool { return o.file == "" || o.file == "-" }

func (o *outputFlags) write(cmd *cobra.Command, content []byte) (err error) {
	if o.toStandardOutput() {
		_, err = cmd.OutOrStdout().Write(content)
	} else {
		_, err = export.WriteFile(o.file, content)
	}
	return err
}
