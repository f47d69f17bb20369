package rank

import (
	"context"
	"fmt"

	"github.com/bootstrapd/bootstrapd/features"
	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/learner"
	"github.com/bootstrapd/bootstrapd/seeds"
)

// Training records how a ranking came about.
type Training struct {
	// Method is the one that was used, and Note says why if another was asked for.
	Method     string `json:"method"`
	Note       string `json:"note,omitempty"`
	Classifier string `json:"classifier,omitempty"`
	// Seeds counts the vote's positive examples, and Decisions the candidates that people decided on.
	Seeds     int             `json:"seeds"`
	Decisions int             `json:"decisions"`
	Rounds    []learner.Round `json:"rounds"`
	// Stopped is why the loop ended.
	Stopped string `json:"stopped,omitempty"`
}

// leastToTrain is the number of candidates below which seeds would be mostly wrong.
const leastToTrain = 1000

// Rank measures and ranks the counted candidates.
func Rank(ctx context.Context, counts *index.Counts, options Options, guidance Guidance) (*Ranking, error) {
	corpus, err := Prepare(ctx, counts, options)
	if err != nil {
		return nil, err
	}
	return corpus.Rank(ctx, guidance)
}

// Rank ranks by the method of the corpus's options.
func (c *Corpus) Rank(ctx context.Context, guidance Guidance) (*Ranking, error) {
	return c.Trace(ctx, guidance, nil)
}

// Trace is Rank that gives observe, if it is not nil, the scores after each round.
func (c *Corpus) Trace(ctx context.Context, guidance Guidance, observe func(scores []float32)) (*Ranking, error) {
	known := c.known(guidance)
	training := Training{Method: c.options.Method, Decisions: len(known.Positive) + len(known.Negative), Rounds: []learner.Round{}}
	if training.Method == Bootstrap && len(c.Candidates) < leastToTrain {
		training.Method = Voting
		training.Note = fmt.Sprintf("ranked by the vote: training needs %d candidates, and there are %d", leastToTrain, len(c.Candidates))
	}
	switch training.Method {
	case Bootstrap:
	case Voting:
		return c.rankByPlace(c.Vote(known), known, training), nil
	default:
		return c.rankByPlace(c.Measure(features.Measure(training.Method)), known, training), nil
	}
	drawn := seeds.Draw(c.Vote(known), seeds.Options{Positives: 100, Negatives: 1000})
	options := learner.Options{Classifier: c.options.NewClassifier(), Observe: observe}
	for _, row := range known.Positive {
		options.Known = append(options.Known, learner.Example{Row: row, Term: true, Weight: 3})
	}
	for _, row := range known.Negative {
		options.Known = append(options.Known, learner.Example{Row: row, Weight: 3})
	}
	result, err := learner.Bootstrap(ctx, c.Data(PaperFeatures()), drawn, options)
	if err != nil {
		return nil, fmt.Errorf("training: %w", err)
	}
	training.Classifier, training.Seeds = c.options.Classifier, len(drawn.Positive)
	training.Rounds, training.Stopped = result.Rounds, string(result.Stopped)
	return c.rankByPlace(result.LogOdds, known, training), nil
}

func (c *Corpus) rankByPlace(scores []float32, known seeds.Examples, training Training) *Ranking {
	return c.newRanking(scores, known, training, func(place int, _ float32) float32 {
		return 1 / (1 + float32(place+1)/(float32(len(scores))/10+10))
	})
}
