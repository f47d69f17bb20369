package main

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// outputFlags choose the entries that a command prints, their format and their place.
type outputFlags struct {
	format, file, title    string
	order                  string
	minConfidence          float64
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
	flags.Float64Var(&o.minConfidence, "min-confidence", 0, "leave out undecided entries below `CONFIDENCE`")
	flags.StringVar(&o.order, "order", "", "sort by `ORDER`: "+strings.Join(words(glossary.Orders()), ", ")+" (default: the format's choice)")
	flags.StringVar(&o.title, "title", "", "give the glossary `TITLE`, in the formats that have one")
	completeWith(cmd, "order", words(glossary.Orders())...)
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
	case o.order != "" && !slices.Contains(glossary.Orders(), glossary.Order(o.order)):
		err = usagef("--order: %q is none of %s", o.order, strings.Join(words(glossary.Orders()), ", "))
	case !(o.minConfidence >= 0 && o.minConfidence <= 1):
		err = usagef("--min-confidence: %v is not between 0 and 1", o.minConfidence)
	case o.top > 0, o.all:
		query = glossary.Query{Scope: glossary.All, Top: o.top}
	case o.confident:
		query.Scope = glossary.Confident
	}
	query.Order, query.MinConfidence = glossary.Order(o.order), o.minConfidence
	return format, query, export.Options{Quotes: o.quotes, Title: o.title}, err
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

func words[Word ~string](values []Word) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
