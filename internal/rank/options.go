// Package rank runs the pipeline from counts to a ranking: it chooses the
// candidates to score, measures them, holds the vote and runs the loop.
package rank

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/general"
	"github.com/bootstrapd/bootstrapd/learner"
)

// The names of presets, methods and classifiers. A measure's name is a method too.
const (
	DefaultPreset = "default"
	PaperPreset   = "paper"

	Bootstrap = "bootstrap"
	Voting    = "voting"

	Logistic = "logistic"
	Forest   = "forest"
)

// DefaultMinConfidence is the confidence from which a candidate is in the glossary.
const DefaultMinConfidence = 0.3

// Options are the settings that change a ranking but no counts.
type Options struct {
	Preset, Method, Classifier string
	// MinFrequency leaves out the candidates that occur less often.
	MinFrequency int
	// MaxScored bounds time and memory: past it, the rarest candidates get
	// confidence 0 unmeasured. Zero means no bound.
	MaxScored int
	// No term holds one of StopWords, or is one of StopPhrases.
	StopWords, StopPhrases []string
	// Reference is the general language. Nil means built-in English.
	Reference *features.Reference
	// General is the model of what a term looks like. Nil means the embedded one.
	General *general.Model
}

// Defaults returns the options that rank best.
func Defaults() Options {
	return Options{Preset: DefaultPreset, Method: Bootstrap, Classifier: Logistic, MinFrequency: 1, MaxScored: 120_000}
}

// Presets lists the values of Options.Preset.
func Presets() []string { return []string{DefaultPreset, PaperPreset} }

// Classifiers lists the values of Options.Classifier.
func Classifiers() []string { return []string{Logistic, Forest} }

// Methods lists the values of Options.Method.
func Methods() []string {
	methods := []string{Bootstrap, Voting}
	for _, measure := range features.Measures() {
		methods = append(methods, string(measure))
	}
	return methods
}

// Validate names the first setting that has a bad value.
func (o Options) Validate() error {
	for _, choice := range []struct {
		setting, value string
		allowed        []string
	}{{"preset", o.Preset, Presets()}, {"method", o.Method, Methods()}, {"classifier", o.Classifier, Classifiers()}} {
		if !slices.Contains(choice.allowed, choice.value) {
			return fmt.Errorf("%s: %q is unknown; use one of %s", choice.setting, choice.value, strings.Join(choice.allowed, ", "))
		}
	}
	for _, word := range o.StopWords {
		if len(strings.Fields(word)) > 1 {
			return fmt.Errorf("stop_words: %q is more than one word; put it in stop_phrases", word)
		}
		if english.Key(word) == "" {
			return fmt.Errorf("stop_words: %q has no letter or digit; take it out", word)
		}
	}
	return nil
}

// Patterns returns the preset's patterns of word classes.
func (o Options) Patterns() []string {
	if o.Preset == PaperPreset {
		return candidate.PaperPatterns()
	}
	return candidate.WidePatterns()
}

// NewClassifier returns the classifier that the options name.
func (o Options) NewClassifier() learner.Classifier {
	if o.Classifier == Forest {
		return learner.Forest{}
	}
	return learner.Logistic{}
}
