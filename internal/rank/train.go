package rank

import (
	"context"
	"errors"
	"fmt"

	"github.com/bootstrapd/bootstrapd/features"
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
		return c.bootstrap(ctx, known, training, observe)
	case Voting:
		if c.options.Preset == PaperPreset {
			return c.rankByPlace(c.Vote(known), known, training), nil
		}
		return c.rankCorrected(ctx, known, training, stage{"the vote", c.asLogOdds(c.Vote(known))})
	}
	return c.rankByPlace(c.Measure(features.Measure(training.Method)), known, training), nil
}

// RankBy returns the ranking by any column of scores.
func (c *Corpus) RankBy(scores []float32) *Ranking {
	return c.rankByPlace(scores, seeds.Examples{}, Training{Rounds: []learner.Round{}})
}

// decisionWeight is how many seeds a decision counts for.
const decisionWeight = 3

func (c *Corpus) bootstrap(ctx context.Context, known seeds.Examples, training Training, observe func([]float32)) (*Ranking, error) {
	votes := c.Vote(known)
	options := learner.Options{Classifier: c.options.NewClassifier(), Known: examplesOf(known, decisionWeight), Observe: observe}
	var data learner.Data
	draw := seeds.Options{Positives: 100, Negatives: 1000}
	if c.options.Preset == PaperPreset {
		data = c.Data(PaperFeatures())
	} else {
		// The classifier sees a candidate's kin and not its own features, from
		// which it could only learn to repeat the vote.
		data = learner.Data{Families: c.families}
		draw = seeds.Options{Positives: len(votes) / 20, Negatives: 5000}
		options.Prior, options.Growth, options.MaxRounds = c.asLogOdds(votes), draw.Positives/5, 4
	}
	drawn := seeds.Draw(votes, draw)
	result, err := learner.Bootstrap(ctx, data, drawn, options)
	if errors.Is(err, learner.ErrOneClass) {
		training.Method, training.Note = Voting, "ranked by the vote: the decisions leave training with examples of one kind"
		return c.rankByPlace(votes, known, training), nil
	}
	if err != nil {
		return nil, fmt.Errorf("training: %w", err)
	}
	training.Classifier, training.Seeds = c.options.Classifier, len(drawn.Positive)
	training.Rounds, training.Stopped = result.Rounds, string(result.Stopped)
	if c.options.Preset == PaperPreset {
		return c.rankByPlace(result.LogOdds, known, training), nil
	}
	return c.rankCorrected(ctx, known, training, stage{"the vote", options.Prior}, stage{"terms with the same words", result.LogOdds})
}

// rankCorrected ranks by the last stage's log-odds, as the decisions amend them.
func (c *Corpus) rankCorrected(ctx context.Context, known seeds.Examples, training Training, stages ...stage) (*Ranking, error) {
	data := learner.Data{Columns: c.described.Columns, Families: c.families}
	corrected, err := learner.Correct(ctx, data, stages[len(stages)-1].logOdds, examplesOf(known, 1))
	if err != nil {
		return nil, fmt.Errorf("learning from decisions: %w", err)
	}
	ranking := c.newRanking(corrected, known, training, func(_ int, score float32) float32 { return score })
	ranking.stages = append([]stage{{"the general model", c.general}}, stages...)
	if len(known.Positive) > 0 && len(known.Negative) > 0 {
		ranking.stages = append(ranking.stages, stage{"decisions on others", corrected})
	}
	return ranking, nil
}

// rankByPlace ranks by scores that give only an order.
func (c *Corpus) rankByPlace(scores []float32, known seeds.Examples, training Training) *Ranking {
	return c.newRanking(scores, known, training, func(place int, _ float32) float32 { return c.scale[place] })
}
