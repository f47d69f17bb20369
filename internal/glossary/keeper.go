// Package glossary turns a ranking and what people decided into entries: it
// gives them IDs, answers queries, takes decisions and keeps their history.
package glossary

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/grouping"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/glossary/journal"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// Options configure a Keeper. Any of the functions may be nil.
type Options struct {
	// MinConfidence and MaxTerms bound the undecided entries of the glossary.
	// Zero MaxTerms is no cap.
	MinConfidence float64
	MaxTerms      int
	// NeedWhole is called when the stored start of the last ranking cannot answer
	// a question. It returns once Publish has been called.
	NeedWhole func(context.Context) error
	// Decided is called after each decision that was logged. It must not wait.
	Decided func()
	// Room is called before each write, and may forbid it.
	Room func() error
}

// Keeper holds a glossary. It is safe for concurrent use, and a question never
// waits for a decision or a ranking in progress.
type Keeper struct {
	dir     string
	options Options
	now     func() time.Time

	// mu is held to replace current, and to use log and closed.
	mu      sync.Mutex
	current atomic.Pointer[view]
	log     *journal.Log[*decision.Decision]
	closed  bool
}

// Open reads the glossary in dir, or makes an empty one there. With no dir
// it lives in memory, and has neither dates nor a history of changes.
func Open(dir string, options Options) (*Keeper, error) {
	k := &Keeper{dir: dir, options: options, now: time.Now}
	from := sources{
		ranking: grouping.Empty(), state: decision.Replay(nil), past: newPast(history.History{}),
		minConfidence: options.MinConfidence, maxTerms: options.MaxTerms, dated: dir != "",
	}
	if dir != "" {
		if err := k.load(&from); err != nil {
			return nil, err
		}
	}
	k.current.Store(newView(from))
	return k, nil
}

// Close waits for a decision in progress, and refuses later ones.
func (k *Keeper) Close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.closed = true
}

// SetLimits changes Options.MinConfidence and Options.MaxTerms.
func (k *Keeper) SetLimits(minConfidence float64, maxTerms int) {
	k.replace(func(from *sources) { from.minConfidence, from.maxTerms = minConfidence, maxTerms })
}

// Unload lets go of a ranking whose index is about to be closed, and goes back
// to its stored start.
func (k *Keeper) Unload() {
	k.replace(func(from *sources) {
		if from.ranking.IsWhole() && !k.closed {
			k.loadRanking(from)
		}
	})
}

func (k *Keeper) replace(change func(*sources)) {
	k.mu.Lock()
	defer k.mu.Unlock()
	from := k.current.Load().sources
	change(&from)
	k.current.Store(newView(from))
}

// Basis returns what Publish was told of the ranking in use, or "" if there is none.
func (k *Keeper) Basis() string { return k.current.Load().basis }

// Revision returns the number of the last decision, or 0.
func (k *Keeper) Revision() uint64 { return k.current.Load().state.Last() }

// Guidance returns the decisions as a ranking takes them, sorted. A deprecated
// term is still a term.
func (k *Keeper) Guidance() rank.Guidance {
	var guidance rank.Guidance
	for concept := range k.current.Load().state.Concepts() {
		switch concept.Status {
		case entry.Accepted, entry.Deprecated:
			guidance.Accepted = append(guidance.Accepted, concept.Keys()...)
		case entry.Rejected:
			guidance.Rejected = append(guidance.Rejected, concept.Keys()...)
		}
	}
	slices.Sort(guidance.Accepted)
	slices.Sort(guidance.Rejected)
	return guidance
}

// Summary counts entries.
type Summary struct {
	// Terms is the size of the glossary, and AwaitingReview its undecided part.
	Terms, AwaitingReview          int
	Accepted, Rejected, Deprecated int
}

// Summary never waits for a ranking.
func (k *Keeper) Summary() Summary { return k.current.Load().summary() }

func (v *view) summary() Summary {
	s := Summary{
		Terms: len(v.glossary()), Accepted: v.state.Count(entry.Accepted),
		Rejected: v.state.Count(entry.Rejected), Deprecated: v.state.Count(entry.Deprecated),
	}
	s.AwaitingReview = s.Terms - s.Accepted - s.Deprecated
	return s
}

// Publish makes a ranking the one in use, records what it changed, and stores its
// start for the next process, along with basis. The ranking is in use even if
// that fails. Calls must not overlap.
func (k *Keeper) Publish(ctx context.Context, ranking *rank.Ranking, basis string) error {
	from := k.current.Load().sources
	from.ranking, from.basis = grouping.Group(ranking), basis
	if err := ctx.Err(); err != nil {
		return err
	}
	var err error
	if k.dir != "" {
		v := newView(from)
		from.past = newPast(v.withoutPassersBy(v.advance(k.now())))
		err = k.saveRanking(v, from.past.History)
	}
	k.replace(func(latest *sources) { latest.ranking, latest.basis, latest.past = from.ranking, basis, from.past })
	return err
}

var errNoRanking = errors.New("the stored ranking is incomplete; run 'bootstrapd run --once'")

// errMissed stands for any outcome that an excerpt had too little to reach.
var errMissed = errors.New("missed")

// ask answers a question from the current view or, if that has only an excerpt
// which falls short, from the whole ranking.
func ask[T any](ctx context.Context, k *Keeper, question func(*view) (T, error)) (answer T, err error) {
	err = k.retry(ctx, func() error {
		v := k.current.Load()
		if answer, err = question(v); v.ranking.Missed() {
			return errMissed
		}
		return err
	})
	return answer, err
}

func (k *Keeper) retry(ctx context.Context, attempt func() error) error {
	err := attempt()
	if errors.Is(err, errMissed) && k.options.NeedWhole != nil {
		if err := k.options.NeedWhole(ctx); err != nil {
			return err
		}
		err = attempt()
	}
	if errors.Is(err, errMissed) {
		return errNoRanking
	}
	return err
}

// commit logs the decision that plan draws up from the current view, unless that
// is nil, and returns the view after it.
func (k *Keeper) commit(ctx context.Context, plan func(*view) (*decision.Decision, error)) (after *view, err error) {
	var d *decision.Decision
	err = k.retry(ctx, func() error {
		k.mu.Lock()
		defer k.mu.Unlock()
		after = k.current.Load()
		if d, err = plan(after); after.ranking.Missed() {
			return errMissed
		}
		if d == nil || err != nil {
			return err
		}
		d.Number, d.Time = max(d.Number, after.state.Last()+1), k.now().UTC().Truncate(time.Millisecond)
		if err := k.append(d); err != nil {
			return fmt.Errorf("the decision was not saved: %w", err)
		}
		from := after.sources
		from.state = from.state.With(d)
		after = newView(from)
		k.current.Store(after)
		return nil
	})
	if err == nil && d != nil && k.options.Decided != nil {
		k.options.Decided()
	}
	return after, err
}
