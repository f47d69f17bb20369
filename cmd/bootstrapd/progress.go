package main

import (
	"context"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// showWork puts a backlog on the progress line or, with none left, the ranking.
func showWork(progress *terminal.Progress, scanning bool, backlog api.Backlog) {
	switch {
	case backlog.Files > 0:
		progress.Show("Reading: "+describeBacklog(backlog), backlog.Bytes+int64(backlog.Files))
	case scanning:
		progress.Show("Scanning", 0)
	default:
		progress.Show("Ranking", 0)
	}
}

// statusPoll is how often a command that waits for work asks how it is going.
const statusPoll = 100 * time.Millisecond

// keepShowing puts a daemon's work on the progress line of a terminal, until stop is called.
func keepShowing(cmd *cobra.Command, progress *terminal.Progress, ask func() (api.Status, error)) (stop func()) {
	ctx, cancel := context.WithCancel(cmd.Context())
	var asking sync.WaitGroup
	asking.Go(func() {
		for terminal.Is(cmd.ErrOrStderr()) && ctx.Err() == nil {
			if status, err := ask(); err == nil {
				showWork(progress, status.Activity == api.Scanning, status.Backlog)
			}
			select {
			case <-ctx.Done():
			case <-time.After(statusPoll):
			}
		}
	})
	return func() { cancel(); asking.Wait() }
}

func describeBacklog(backlog api.Backlog) string {
	text := fmt.Sprintf("%s left, %s", terminal.Count(backlog.Files, "file"), humanize.Bytes(uint64(backlog.Bytes)))
	if backlog.Seconds > 0 {
		text += ", about " + (time.Duration(math.Ceil(backlog.Seconds)) * time.Second).String()
	}
	return text
}
