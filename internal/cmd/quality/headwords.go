package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// reportHeadwords counts the headwords of a manual's own glossary in the top
// 1,000 of the rest of that manual, which the embedded model has not seen.
func reportHeadwords(ctx context.Context, out io.Writer, glossaryFile string) error {
	headwords, err := readHeadwords(ctx, glossaryFile)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "## Of the glossary's %d headwords, in the top 1,000\n\n| ranking | headwords |\n|---|---|\n", len(headwords))
	for _, way := range []struct{ name, preset, method string }{
		{"default", rank.DefaultPreset, rank.Bootstrap}, {"paper's vote", rank.PaperPreset, rank.Voting},
	} {
		settings := settingsFor(filepath.Dir(glossaryFile))
		settings.Sources[0].Exclude = []string{filepath.Base(glossaryFile)}
		settings.Preset, settings.Method = way.preset, way.method
		measured, err := prepare(ctx, settings, nil)
		if err != nil {
			return err
		}
		ranking, err := rankUnguided(ctx, measured)
		if err != nil {
			return err
		}
		terms, err := listed(ctx, ranking, top(1000))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "| %s | %d |\n", way.name, headwords.Judge(terms).Top(1000).Found())
	}
	return nil
}

func readHeadwords(ctx context.Context, path string) (score.Gold, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader, err := ingest.NewReader(ingest.ReadOptions{})
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	document, err := reader.Read(ctx, path, content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var headwords []string
	for _, block := range document.Blocks {
		if block.Kind == ingest.DefinedTerm {
			headwords = append(headwords, block.Text)
		}
	}
	return score.NewGold(headwords), nil
}
