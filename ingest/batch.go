package ingest

import (
	"path"
	"slices"
	"time"
)

// batch collects changed paths until the tree is quiet.
type batch struct {
	paths       map[string]activity
	first, last time.Time
}

type activity struct {
	last time.Time
	// held says that the path was kept back from the batch before.
	held bool
}

func (b *batch) empty() bool { return len(b.paths) == 0 }

func (b *batch) add(rel string, now time.Time) {
	if b.empty() {
		b.paths, b.first = map[string]activity{}, now
	}
	b.paths[rel] = activity{now, b.paths[rel].held}
	b.last = now
}

// due returns when the batch should be taken, if no more is added.
func (b *batch) due(options WatchOptions) time.Time {
	quiet, latest := b.last.Add(options.Quiet), b.first.Add(options.MaxDelay)
	if latest.Before(quiet) {
		return latest
	}
	return quiet
}

// take removes the paths and returns those not under another, in order. A path
// that is still changing, such as a file being copied, is kept back once.
func (b *batch) take(now time.Time, quiet time.Duration) []string {
	taken := map[string]bool{}
	for rel, seen := range b.paths {
		if !seen.held && now.Sub(seen.last) < quiet {
			b.paths[rel] = activity{seen.last, true}
			continue
		}
		taken[rel] = true
		delete(b.paths, rel)
	}
	b.first = now
	if taken[""] {
		return []string{""}
	}
	var outermost []string
	for rel := range taken {
		parent := path.Dir(rel)
		for parent != "." && !taken[parent] {
			parent = path.Dir(parent)
		}
		if parent == "." {
			outermost = append(outermost, rel)
		}
	}
	slices.Sort(outermost)
	return outermost
}
