package schedule

import "time"

// A failed run is tried again after a wait that doubles between these bounds.
const (
	firstRetry   = 2 * time.Second
	longestRetry = time.Minute
)

// Record is what must be remembered of one piece of recurring work.
type Record struct {
	// Tried is the last attempt or, before any, when the work was first known.
	Tried     time.Time `json:"tried"`
	Succeeded time.Time `json:"succeeded,omitzero"`
	// Failures counts the attempts since the last success, and Error is why the
	// last of them failed.
	Failures int    `json:"failures,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Finish records an attempt.
func (r *Record) Finish(now time.Time, err error) {
	now = wall(now)
	if err != nil {
		*r = Record{Tried: now, Succeeded: r.Succeeded, Failures: r.Failures + 1, Error: err.Error()}
		return
	}
	*r = Record{Tried: now, Succeeded: now}
}

// Follow starts a new record at now, and moves one back that the clock has
// jumped behind, which would otherwise wait until the clock caught up.
func (r *Record) Follow(now time.Time) {
	if now = wall(now); r.Tried.IsZero() || r.Tried.After(now) {
		r.Tried = now
	}
}

// Due returns the time of the next run or retry, which is past if it was
// missed. With the zero Schedule only retries are due, and otherwise it is zero.
func (r Record) Due(s Schedule) time.Time {
	var due time.Time
	if s.cron != nil {
		due = s.Next(r.Tried.Local())
	}
	if r.Failures == 0 {
		return due
	}
	retry := r.Tried.Add(min(firstRetry<<min(r.Failures-1, 10), longestRetry))
	if due.IsZero() || retry.Before(due) {
		return retry
	}
	return due
}

// wall drops the monotonic reading, by which comparisons would miss a jump.
func wall(t time.Time) time.Time { return t.Round(0) }
