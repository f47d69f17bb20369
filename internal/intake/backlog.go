package intake

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

// job is one path to bring up to date.
type job struct {
	// path is the index's, and file the system's. A job without a file removes the path.
	path, file string
	// size and modified are as the scan saw them.
	size     int64
	modified time.Time
	queued   time.Time
}

// effort counts a file as its bytes and a little for being a file.
func (j job) effort() int64 { return j.size + 2048 }

// backlog is the queue of jobs. It holds one job a path, the latest, so it is
// bounded by the number of files, and it gives a path to one worker at a time.
type backlog struct {
	mu      sync.Mutex
	changed *sync.Cond
	slots   map[string]*slot
	ready   []*slot
	closing bool
	// postponed counts the slots that wait for their file to rest.
	postponed int

	bytes                  int64
	effortLeft, effortDone int64
	// began is when the backlog was last empty.
	began time.Time
}

type slot struct {
	job job
	// replaced says that the job is newer than the one a worker has.
	replaced bool
}

func newBacklog() *backlog {
	b := &backlog{slots: map[string]*slot{}}
	b.changed = sync.NewCond(&b.mu)
	return b
}

func (b *backlog) add(jobs []job) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if len(b.slots) == 0 {
		b.began, b.effortDone = now, 0
	}
	for _, j := range jobs {
		j.queued = now
		b.tally(j, 1)
		if s := b.slots[j.path]; s != nil {
			b.tally(s.job, -1)
			j.queued = s.job.queued
			s.job, s.replaced = j, true
			continue
		}
		b.slots[j.path] = &slot{job: j}
		b.ready = append(b.ready, b.slots[j.path])
	}
	b.changed.Broadcast()
}

func (b *backlog) tally(j job, sign int64) {
	b.bytes += sign * j.size
	b.effortLeft += sign * j.effort()
}

// closeWhenEmpty makes take give up, and not wait, once all is done.
func (b *backlog) closeWhenEmpty() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closing = true
}

// take waits for a job, which the caller must finish.
func (b *backlog) take(ctx context.Context) (job, bool) {
	defer context.AfterFunc(ctx, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.changed.Broadcast()
	})()
	b.mu.Lock()
	defer b.mu.Unlock()
	for ctx.Err() == nil && (!b.closing || len(b.slots) > 0) {
		if len(b.ready) > 0 {
			s := b.ready[0]
			b.ready[0], b.ready = nil, b.ready[1:]
			s.replaced = false
			return s.job, true
		}
		b.changed.Wait()
	}
	return job{}, false
}

// finish ends a job or, if retry is not 0, hands it out again after that long.
func (b *backlog) finish(j job, retry time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	defer b.changed.Broadcast()
	switch s := b.slots[j.path]; {
	case retry > 0:
		b.postponed++
		time.AfterFunc(retry, func() { b.resume(s) })
	case s.replaced:
		b.ready = append(b.ready, s)
	default:
		delete(b.slots, j.path)
		b.tally(j, -1)
		b.effortDone += j.effort()
	}
}

func (b *backlog) resume(s *slot) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.postponed--
	b.ready = append(b.ready, s)
	b.changed.Broadcast()
}

// paths lists the paths of all jobs that are not finished.
func (b *backlog) paths() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Collect(maps.Keys(b.slots))
}

// measure fills in the backlog's share of a Progress.
func (b *backlog) measure(p *Progress) {
	b.mu.Lock()
	defer b.mu.Unlock()
	p.Backlog.Files, p.Backlog.Bytes = len(b.slots), b.bytes
	p.Reading = len(b.slots) > b.postponed
	// One small file that ends first says nothing of the large ones still being read.
	const fairSample, fairShare = 1 << 20, 20
	if len(b.slots) > 0 && b.effortDone >= min(fairSample, max(1, b.effortLeft/fairShare)) {
		p.Backlog.Seconds = time.Since(b.began).Seconds() * float64(b.effortLeft) / float64(b.effortDone)
	}
}
