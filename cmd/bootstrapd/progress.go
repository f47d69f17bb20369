package main

import (
	"fmt"
	"math"
	"time"

	"github.com/dustin/go-humanize"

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

func statusShower(progress *terminal.Progress) func(api.Status) {
	return func(status api.Status) { showWork(progress, status.Activity == api.Scanning, status.Backlog) }
}

func describeBacklog(backlog api.Backlog) string {
	text := fmt.Sprintf("%s left, %s", terminal.Count(backlog.Files, "file"), humanize.Bytes(uint64(backlog.Bytes)))
	if backlog.Seconds > 0 {
		text += ", about " + (time.Duration(math.Ceil(backlog.Seconds)) * time.Second).String()
	}
	return text
}
