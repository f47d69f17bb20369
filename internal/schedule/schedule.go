// Package schedule says when recurring work is due. It goes by the time of the
// last run and the wall clock, not by ticks, so no run is lost to a stopped
// daemon, a clock that jumps or daylight saving.
package schedule

import (
	"errors"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // CRON_TZ must work where the system has no zone files.

	"github.com/robfig/cron/v3"
)

var parser = cron.NewParser(cron.SecondOptional | cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow | cron.Descriptor)

// Schedule is a cron schedule.
type Schedule struct{ cron cron.Schedule }

// Parse refuses the schedules that the cron library would panic on, never run,
// or run every second by mistake.
func Parse(text string) (Schedule, error) {
	fields := strings.Fields(text)
	if len(fields) == 1 && strings.Contains(fields[0], "TZ=") {
		return Schedule{}, errors.New(`a time zone needs a schedule after it, as in "CRON_TZ=UTC 0 6 * * *"`)
	}
	parsed, err := parser.Parse(strings.Join(fields, " "))
	if err != nil {
		return Schedule{}, fmt.Errorf(`%w; write one such as "0 6 * * *", "@hourly" or "@every 10m"`, err)
	}
	if _, every := parsed.(cron.ConstantDelaySchedule); every {
		if delay, _ := time.ParseDuration(fields[len(fields)-1]); delay < time.Second {
			return Schedule{}, errors.New("@every needs a second or more")
		}
	}
	if parsed.Next(time.Now()).IsZero() {
		return Schedule{}, errors.New("that day never comes")
	}
	return Schedule{parsed}, nil
}

// Next returns the first run after t. One set for a time that daylight saving
// skips comes when the clocks change. The cron library would drop it, so it is
// only ever asked about one offset from UTC at a time.
func (s Schedule) Next(t time.Time) time.Time {
	spec, ok := s.cron.(*cron.SpecSchedule)
	if !ok {
		return s.cron.Next(t)
	}
	if spec.Location != time.Local {
		t = t.In(spec.Location)
	}
	for period := t; ; {
		_, offset := period.Zone()
		fixed := *spec
		fixed.Location = time.FixedZone("", offset)
		next := fixed.Next(t)
		_, change := period.ZoneBounds()
		if !change.After(period) || next.Before(change) {
			return next
		}
		_, newOffset := change.Zone()
		if skipped := time.Duration(newOffset-offset) * time.Second; next.Before(change.Add(skipped)) {
			return change
		}
		period, t = change, change.Add(-time.Second)
	}
}
