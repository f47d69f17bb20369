package eval

import (
	"context"
	"maps"

	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// SimulationOptions say how a reviewer works. Both numbers are at least 1.
type SimulationOptions struct {
	// Answers is how many questions are answered, and Batch how many of them
	// between one ranking and the next.
	Answers, Batch int
}

// Step is how things stand after some answers.
type Step struct {
	Answers  int `json:"answers"`
	Accepted int `json:"accepted"`
	// Taught is the AP of the ranking that learned from the answers, and Untaught
	// that of the first ranking. Both leave what was answered out of the list and
	// out of the gold list, so that an answer earns nothing by itself.
	Taught   float64 `json:"ap_taught"`
	Untaught float64 `json:"ap_untaught"`
}

// Gain is how much better the taught ranking is, as a share of the untaught.
func (s Step) Gain() float64 {
	if s.Untaught == 0 {
		return 0
	}
	return s.Taught/s.Untaught - 1
}

// Simulate lets a gold list answer the questions of the queue. It returns a
// step for no answers and one after each batch, until the queue runs out.
func Simulate(ctx context.Context, corpus *rank.Corpus, gold score.Gold, options SimulationOptions) ([]Step, error) {
	ranking, err := corpus.Rank(ctx, rank.Guidance{})
	if err != nil {
		return nil, err
	}
	r := reviewer{gold: gold, unanswered: maps.Clone(gold), answered: map[string]bool{}}
	first := ranking
	var steps []Step
	for {
		accepted, rejected := len(r.guidance.Accepted), len(r.guidance.Rejected)
		steps = append(steps, Step{
			Answers: accepted + rejected, Accepted: accepted, Taught: r.averagePrecision(ranking), Untaught: r.averagePrecision(first),
		})
		questions := ranking.Queue()
		questions = questions[:min(len(questions), options.Batch, options.Answers-accepted-rejected)]
		if len(questions) == 0 {
			return steps, nil
		}
		for _, question := range questions {
			r.answer(corpus.Catalog.Form(question.Candidate), corpus.Catalog.Key(question.Candidate))
		}
		if ranking, err = corpus.Rank(ctx, r.guidance); err != nil {
			return nil, err
		}
	}
}

// reviewer is a gold list in the place of a person.
type reviewer struct {
	gold, unanswered score.Gold
	// answered has the keys of score.Key, and guidance those of the candidates.
	answered map[string]bool
	guidance rank.Guidance
}

func (r *reviewer) answer(form, key string) {
	if r.gold.Has(form) {
		r.guidance.Accepted = append(r.guidance.Accepted, key)
	} else {
		r.guidance.Rejected = append(r.guidance.Rejected, key)
	}
	r.answered[score.Key(form)] = true
	delete(r.unanswered, score.Key(form))
}

// averagePrecision is the AP of a ranking's unanswered candidates.
func (r *reviewer) averagePrecision(ranking *rank.Ranking) float64 {
	keys := func(yield func(string) bool) {
		for _, scored := range ranking.Scored {
			if key := score.Key(ranking.Catalog.Form(scored.Candidate)); !r.answered[key] && !yield(key) {
				return
			}
		}
	}
	return r.unanswered.JudgeKeys(keys, len(r.unanswered)).AP()
}

func (e *evaluation) simulation(ctx context.Context) (err error) {
	e.report.Simulation, err = Simulate(ctx, e.Corpus.Corpus, e.Gold, e.options.Simulation)
	return err
}
