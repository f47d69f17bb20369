// Package parallel spreads work over every core in ways whose results do not
// depend on how many there are.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work for every number below n.
func Each(n int, work func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

// Ranges calls work for ranges [from, to) that together cover the numbers below n.
func Ranges(n int, work func(from, to int)) {
	const size = 2048
	Each((n+size-1)/size, func(i int) { work(i*size, min(n, (i+1)*size)) })
}

// InOrder calls produce for every number below n, a bounded way ahead of
// consume, which gets the results in order on the caller's goroutine. It stops
// at the first error, and returns once no call of produce is running.
func InOrder[T any](ctx context.Context, n int, produce func(i int) (T, error), consume func(i int, made T) error) error {
	type result struct {
		made T
		err  error
	}
	type job struct {
		number int
		done   chan result
	}
	cores := runtime.GOMAXPROCS(0)
	ahead := 8 * cores
	jobs, slots := make(chan job, ahead), make([]chan result, ahead)
	var workers sync.WaitGroup
	var stopped atomic.Bool
	defer func() {
		stopped.Store(true)
		close(jobs)
		workers.Wait()
	}()
	for range min(n, cores) {
		workers.Go(func() {
			for next := range jobs {
				if !stopped.Load() {
					made, err := produce(next.number)
					next.done <- result{made, err}
				}
			}
		})
	}
	for i, queued := 0, 0; i < n; i++ {
		// The queue starts short, for the consumer that stops after a few.
		for ; queued < min(n, i+min(ahead, cores+i)); queued++ {
			slots[queued%ahead] = make(chan result, 1)
			jobs <- job{queued, slots[queued%ahead]}
		}
		next := <-slots[i%ahead]
		if next.err != nil {
			return next.err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := consume(i, next.made); err != nil {
			return err
		}
	}
	return nil
}
