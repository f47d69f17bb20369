package intake

import (
	"testing"
	"time"
)

func TestTheEstimateWaitsForAFairSample(t *testing.T) {
	jobs := []job{{path: "junk", size: 5}, {path: "a.pdf", size: 2 << 20}, {path: "b.pdf", size: 2 << 20}}
	b := newBacklog()
	b.add(jobs)
	b.began = b.began.Add(-10 * time.Second)
	estimateAfter := func(j job) float64 {
		var p Progress
		b.finish(j, 0)
		b.measure(&p)
		return p.Backlog.Seconds
	}
	if got := estimateAfter(jobs[0]); got != 0 {
		t.Errorf("after 5 bytes: %v s", got)
	}
	if got := estimateAfter(jobs[1]); got < 9 {
		t.Errorf("half-way after 10 s: %v s", got)
	}
}
