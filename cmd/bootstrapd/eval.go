package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/eval"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/importer"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

type evalFlags struct {
	options         eval.Options
	gold, trainGold string
	train           []string
	reading         importer.Options
	format, output  string
	charts          string
}

func newEvalCommand(a *app) *cobra.Command {
	f := evalFlags{options: eval.Defaults()}
	cmd := &cobra.Command{
		Use:   "eval [PATH...] --gold FILE",
		Short: "Score the ranking against a list of right terms",
		Long: `Rank folders or files, or else the configured sources, as extract does, and
score the result against a gold list: any file that import reads.

The experiments are:
  rankings          each measure, both votes, each round, and the result
  cross-validation  classifiers that learn from the gold list, in k folds
  transfer          classifiers that learn from --train and --train-gold
  training-size     quality against the number of labelled candidates
  subsets           the best of all subsets of the paper's ten features
  simulation        the gold list answers the questions of the queue

The default preset's general model was fitted on GENIA, ACL RD-TEC, ACTER and
CoastTerm, so on those corpora its scores are too high.`,
		Example: `  bootstrapd eval ~/manuals --gold terms.txt
  bootstrapd eval ~/manuals --gold terms.csv --experiment simulation --svg charts
  bootstrapd eval genia/docs --gold genia/terms.txt --preset paper --experiment all`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := f.complete(cmd); err != nil {
				return err
			}
			report, err := a.evaluate(cmd, paths, f)
			if err != nil {
				return err
			}
			return f.write(cmd, report)
		},
	}
	f.addTo(cmd)
	a.addRankingFlags(cmd)
	return cmd
}

func (f *evalFlags) addTo(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &f.options
	flags.StringVar(&f.gold, "gold", "", "take the right terms from `FILE`")
	flags.StringArrayVar(&f.reading.Map, "map", nil, "read a gold list's column as another, given as `HEADER=COLUMN`")
	flags.StringVar(&f.reading.Encoding, "encoding", "", "read a gold list that is not UTF-8 as `ENCODING`")
	flags.StringSliceVar(&o.Experiments, "experiment", o.Experiments, "run the experiments `NAME,...`, or all")
	flags.IntSliceVar(&o.At, "at", o.At, "give precision and UAP at each of `K,...`")
	flags.IntVar(&o.Top, "top", 0, "give recall and F1 for the first `N` terms (default: as many as are confident)")
	flags.IntVar(&o.Folds, "folds", o.Folds, "cross-validate in `N` folds")
	flags.StringArrayVar(&f.train, "train", nil, "learn from the documents in `PATH` for transfer; may be repeated")
	flags.StringVar(&f.trainGold, "train-gold", "", "take the right terms of --train from `FILE`")
	flags.IntVar(&o.Simulation.Answers, "answers", o.Simulation.Answers, "simulate `N` answers")
	flags.IntVar(&o.Simulation.Batch, "batch", o.Simulation.Batch, "rank again after every `N` answers")
	flags.StringVar(&f.format, "format", "table", "print as `FORMAT`: table or json")
	flags.StringVar(&f.output, "output", "", "write to `FILE`, not standard output")
	flags.StringVar(&f.charts, "svg", "", "draw charts as SVG files in `DIR`")
	cmd.MarkFlagsRequiredTogether("train", "train-gold")
	cobra.CheckErr(cmp.Or(cmd.MarkFlagRequired("gold"), cmd.MarkFlagDirname("svg")))
	completeWith(cmd, "experiment", append(eval.Experiments(), eval.All)...)
	completeWith(cmd, "format", "table", "json")
}

// complete fills in what the flags imply, and refuses bad ones before any long work.
func (f *evalFlags) complete(cmd *cobra.Command) error {
	o, trains := &f.options, len(f.train) > 0
	if trains && !cmd.Flags().Changed("experiment") {
		o.Experiments = []string{eval.Transfer}
	}
	switch {
	case f.format != "table" && f.format != "json":
		return usagef("--format: %q is unknown; use table or json", f.format)
	case !trains && slices.Contains(o.Experiments, eval.Transfer):
		return usagef("--experiment transfer needs a corpus to learn from; give --train and --train-gold")
	case cmd.Flags().Changed("top") && o.Top < 1:
		return usagef("--top: give a number from 1 up")
	}
	if err := o.Validate(); err != nil {
		return usageError{err}
	}
	return nil
}

func (a *app) evaluate(cmd *cobra.Command, paths []string, f evalFlags) (eval.Report, error) {
	progress := terminal.NewProgress(cmd.ErrOrStderr())
	defer progress.Close()
	f.reading.Note = func(note string) { fmt.Fprintln(progress, terminal.Escape(note)) }
	corpus, settings, err := a.loadCorpus(cmd, paths, f.gold, f.reading, progress)
	if err != nil {
		return eval.Report{}, err
	}
	if len(f.train) > 0 {
		trainer := *a
		trainer.flags.Docs = nil // they belong to the corpus that is scored
		training, _, err := trainer.loadCorpus(cmd, f.train, f.trainGold, f.reading, progress)
		if err != nil {
			return eval.Report{}, fmt.Errorf("--train: %w", err)
		}
		f.options.Training = &training
	}
	f.options.MinConfidence, f.options.Classifier = settings.MinConfidence, settings.Classifier
	f.options.Starting = func(experiment string) { progress.Show("Running "+experiment, 0) }
	return eval.Run(cmd.Context(), corpus, f.options)
}

// loadCorpus reads the gold list first, since a fault in it shows at once.
func (a *app) loadCorpus(cmd *cobra.Command, paths []string, goldFile string, reading importer.Options,
	progress *terminal.Progress,
) (eval.Corpus, config.Config, error) {
	gold, err := eval.ReadGold(goldFile, reading)
	if err != nil {
		return eval.Corpus{}, config.Config{}, err
	}
	settings, loaded, err := a.loadPaths(cmd, paths, progress)
	if err != nil {
		return eval.Corpus{}, settings, err
	}
	defer loaded.Index.Close()
	options, _, err := intake.RankOptions(cmd.Context(), settings)
	if err != nil {
		return eval.Corpus{}, settings, err
	}
	counts, err := loaded.Index.Count(cmd.Context())
	if err != nil {
		return eval.Corpus{}, settings, err
	}
	measured, err := rank.Prepare(cmd.Context(), counts, options)
	return eval.Corpus{Corpus: measured, Gold: gold}, settings, err
}

func (f *evalFlags) write(cmd *cobra.Command, report eval.Report) (err error) {
	text := report.Tables()
	if f.format == "json" {
		if text, err = json.MarshalIndent(report, "", "  "); err != nil {
			return err
		}
		text = append(text, '\n')
	}
	if f.output == "" {
		_, err = cmd.OutOrStdout().Write(text)
	} else {
		_, err = export.WriteFile(f.output, text)
	}
	if err != nil || f.charts == "" {
		return err
	}
	paths, err := report.WriteCharts(f.charts)
	for _, path := range paths {
		teller(cmd)("Wrote " + path)
	}
	return err
}
