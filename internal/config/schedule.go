package config

import (
	"errors"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // CRON_TZ must work where the system has no zone files.

	"github.com/robfig/cron/v3"
)

var scheduleParser = cron.NewParser(cron.SecondOptional | cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow | cron.Descriptor)

// ParseSchedule reads a cron schedule. It refuses those that the cron library
// would panic on, never run, or run every second by mistake.
func ParseSchedule(text string) (cron.Schedule, error) {
	fields := strings.Fields(text)
	if len(fields) == 1 && strings.Contains(fields[0], "TZ=") {
		return nil, errors.New(`a time zone needs a schedule after it, as in "CRON_TZ=UTC 0 6 * * *"`)
	}
	schedule, err := scheduleParser.Parse(strings.Join(fields, " "))
	if err != nil {
		return nil, fmt.Errorf(`%w; write one such as "0 6 * * *", "@hourly" or "@every 10m"`, err)
	}
	if _, every := schedule.(cron.ConstantDelaySchedule); every {
		if delay, _ := time.ParseDuration(fields[len(fields)-1]); delay < time.Second {
			return nil, errors.New("@every needs a second or more")
		}
	}
	if schedule.Next(time.Now()).IsZero() {
		return nil, errors.New("that day never comes")
	}
	return schedule, nil
}
