package schedule

import (
	"errors"
	"testing"
	"time"
)

func parse(t *testing.T, text string) Schedule {
	t.Helper()
	s, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestADailyRunComesEveryDayOfTheYear(t *testing.T) {
	// Havana and Santiago skip midnight; Lord Howe Island skips half an hour.
	for _, zone := range []string{"UTC", "Europe/Berlin", "America/New_York", "America/Havana", "America/Santiago", "Australia/Lord_Howe"} {
		location, err := time.LoadLocation(zone)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{"@daily", "30 0 * * *", "30 1 * * *", "15 2 * * *", "0 3 * * *"} {
			named, local := parse(t, "CRON_TZ="+zone+" "+text), parse(t, text)
			days, runs := map[int]bool{}, 0
			at := time.Date(2026, 12, 31, 23, 0, 0, 0, location)
			for {
				next := local.Next(at).In(location)
				if inZone := named.Next(at.UTC()); !inZone.Equal(next) {
					t.Fatalf("%s %s after %v: %v by CRON_TZ, %v by the local zone", zone, text, at, inZone, next)
				}
				if at = next; at.Year() > 2027 {
					break
				}
				days[at.YearDay()] = true
				runs++
			}
			// The hour that autumn repeats may run twice.
			if len(days) != 365 || runs > 366 {
				t.Errorf("%s %s: %d runs on %d days", zone, text, runs, len(days))
			}
		}
	}
}

func TestClockJumps(t *testing.T) {
	daily := parse(t, "CRON_TZ=UTC 0 6 * * *")
	noon := time.Date(2030, 5, 10, 12, 0, 0, 0, time.UTC)
	for _, jump := range []struct {
		name     string
		now, due time.Time
	}{
		{"none", noon, noon.Add(18 * time.Hour)},
		{"forward past the run", noon.AddDate(0, 0, 3), noon.Add(18 * time.Hour)},
		{"back a year", noon.AddDate(-1, 0, 0), noon.AddDate(-1, 0, 0).Add(18 * time.Hour)},
	} {
		var record Record
		record.Finish(noon, nil)
		record.Follow(jump.now)
		if due := record.Due(daily); !due.Equal(jump.due) {
			t.Errorf("%s: due %v, want %v", jump.name, due, jump.due)
		}
	}
}

func TestFailuresAreRetriedEverMoreSlowly(t *testing.T) {
	var record Record
	now := time.Now()
	for failure := range 100 {
		record.Finish(now, errors.New("no room"))
		want := longestRetry
		if failure < 5 {
			want = firstRetry << failure
		}
		if wait := record.Due(Schedule{}).Sub(now); wait != want {
			t.Fatalf("after failure %d the wait is %v, want %v", failure+1, wait, want)
		}
	}
	if record.Finish(now, nil); !record.Due(Schedule{}).IsZero() || record.Error != "" {
		t.Errorf("after a success: %+v", record)
	}
}
