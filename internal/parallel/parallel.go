// Package parallel spreads work over every core in ways whose results do not
// depend on how many there are.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// spare is how many of the runtime's processors no heavy work takes.
var spare atomic.Int32

// Cores returns how many goroutines heavy work should have.
func Cores() int { return max(runtime.GOMAXPROCS(0)-int(spare.Load()), 1) }

// StayResponsive gives the runtime more processors than there are cores. Without
// them a request would wait out a time slice of the heavy work at each of its steps.
var StayResponsive = sync.OnceFunc(func() {
	spare.Store(3)
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + int(spare.Load()))
})

// Each calls work for every number below n.
func Each(n int, work func(i int)) {
	if n == 1 {
		work(0)
		return
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, Cores()) {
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
	if n == 1 {
		made, err := produce(0)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		return consume(0, made)
	}
	type result struct {
		made T
		err  error
	}
	type job struct {
		number int
		done   chan result
	}
	cores := Cores()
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
