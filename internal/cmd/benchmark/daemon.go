//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// running is a daemon on the first build's store.
type running struct {
	*bench
	site      *site
	cmd       *exec.Cmd
	client    *api.Client
	generator *generator
}

func (b *bench) daemon() (err error) {
	r := &running{bench: b, site: b.first.site, cmd: b.first.command("run"), generator: newGenerator(b.texts)}
	r.client = api.NewClient(store.Folder(r.site.store()).Dial, func() error { return nil })
	began := time.Now()
	if err := r.cmd.Start(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.client.Close(), r.cmd.Process.Signal(syscall.SIGTERM), r.cmd.Wait()) }()
	// Asked too soon, terms would open the store itself.
	if _, err := r.await(func(status api.Status) bool { return status.Running }); err != nil {
		return err
	}
	if _, err := r.site.timed("terms"); err != nil {
		return err
	}
	b.row("restart, until `terms` answers", "%.1f%% of the first build: %.2f s", b.share(time.Since(began)), time.Since(began).Seconds())
	for _, step := range []func() error{r.oneMoreDocument, r.idle, r.underLoad} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (r *running) await(wanted func(api.Status) bool) (api.Status, error) {
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if status, err := r.client.Status(context.Background()); err == nil && wanted(status) {
			return status, nil
		}
	}
	return api.Status{}, errors.New("the daemon does not settle")
}

func (r *running) oneMoreDocument() error {
	status, err := r.await(func(status api.Status) bool { return status.Settled })
	times := make([]time.Duration, repeats)
	for i := 0; i < len(times) && err == nil; i++ {
		time.Sleep(time.Second)
		began, before := time.Now(), status.Documents
		if err := r.site.write(r.site.docs(), text{fmt.Sprintf("more/%d.txt", i), r.generator.vary(r.usualText().content)}); err != nil {
			return err
		}
		status, err = r.await(func(status api.Status) bool { return status.Settled && status.Documents > before })
		times[i] = time.Since(began) - time.Duration(config.Default().QuietPeriod)
	}
	r.row("one more document, until settled", "the quiet period and %.1f%% of the first build: %.2f s", r.share(median(times)), median(times).Seconds())
	return err
}

func (r *running) idle() error {
	const rest, period = 5 * time.Second, 30 * time.Second
	pid := r.cmd.Process.Pid
	time.Sleep(rest)
	time0, written0 := processorTime(pid), procField(pid, "io", "write_bytes")
	time.Sleep(period)
	r.row("an idle daemon, over 30 s", "%v of CPU, %d bytes written, %s resident", processorTime(pid)-time0,
		procField(pid, "io", "write_bytes")-written0, humanize.Bytes(procField(pid, "status", "VmRSS")<<10))
	return nil
}

// underLoad times whole commands while half as many documents again come in.
func (r *running) underLoad() error {
	const period, batches = 30 * time.Second, 20
	page, err := r.client.Terms(context.Background(), glossary.Query{})
	if err != nil {
		return err
	}
	var fresh []text
	for i := 0; i < len(r.texts); i += 2 {
		fresh = append(fresh, text{"load/" + r.texts[i].path, r.generator.vary(r.texts[i].content)})
	}
	written := make(chan error, 1)
	go func() {
		var err error
		for batch := range slices.Chunk(fresh, len(fresh)/batches+1) {
			err = errors.Join(err, new(size).write(r.site.docs(), batch...))
			time.Sleep(period / batches)
		}
		written <- err
	}()
	var status, show, accept, shown []time.Duration
	for i := 0; len(written) == 0; i++ {
		term := page.Entries[i%len(page.Entries)].ID
		for _, asked := range []struct {
			times *[]time.Duration
			args  []string
		}{{&status, []string{"status"}}, {&show, []string{"show", term}}, {&accept, []string{"accept", term}}} {
			took, err := r.site.timed(asked.args...)
			if err != nil {
				return err
			}
			*asked.times = append(*asked.times, took)
			time.Sleep(20 * time.Millisecond)
		}
		began := time.Now()
		if _, err := r.client.Entry(context.Background(), page.Entries[len(page.Entries)-1-i%len(page.Entries)].ID); err != nil {
			return err
		}
		shown = append(shown, time.Since(began))
	}
	r.row("commands while it reads and ranks, 99th percentile", "`status` %d ms, `show` %d ms, `accept` %d ms, of %d each; at most %s resident",
		slowest(status), slowest(show), slowest(accept), len(status), humanize.Bytes(peakMemory(r.cmd.Process.Pid)))
	r.row("`show` as a call of the API, with no program to start", "%d ms", slowest(shown))
	return <-written
}

// slowest returns the 99th percentile in milliseconds.
func slowest(times []time.Duration) int64 {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*99/100].Milliseconds()
}
