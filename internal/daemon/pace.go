package daemon

import (
	"time"

	"github.com/bootstrapd/bootstrapd/internal/intake"
)

// While a backlog lasts, rankings are apart by at least so many quiet periods,
// and so many times the last one's length. Reading thus keeps most of the
// machine, and the glossary still follows a folder that never rests.
const (
	busyQuietPeriods = 10
	busyRankingTimes = 4
)

// pacer says when to rank.
type pacer struct {
	quiet time.Duration
	// since is when the ranking was first seen to be behind, or zero.
	since time.Time
	// last is how long the last ranking took.
	last time.Duration
}

// wait returns how much longer a ranking should wait. Changed documents have
// had their quiet period in the watcher. Decisions get theirs here, so that one
// ranking serves a quick run of them.
func (p *pacer) wait(now time.Time, progress intake.Progress, documentsChanged bool) time.Duration {
	var delay time.Duration
	switch {
	case progress.Scanning || progress.Reading:
		delay = max(busyQuietPeriods*p.quiet, busyRankingTimes*p.last)
	case !progress.Done() || !documentsChanged:
		delay = p.quiet
	}
	return p.since.Add(delay).Sub(now)
}

func (p *pacer) ranked(took time.Duration) { p.since, p.last = time.Time{}, took }
