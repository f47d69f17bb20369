package history

import "time"

// Day counts days from 1970. Zero is no date.
type Day uint16

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date of a moment, in its own time zone.
func DayOf(moment time.Time) Day {
	if moment.IsZero() {
		return 0
	}
	_, offset := moment.Zone()
	return Day((moment.Unix() + int64(offset)) / secondsPerDay)
}

// String returns a date such as 2026-01-31, or "" for no date.
func (d Day) String() string {
	if d == 0 {
		return ""
	}
	return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly)
}

// Earlier returns the earlier of two days, of those that are dates.
func Earlier(a, b Day) Day {
	if a == 0 || b != 0 && b < a {
		return b
	}
	return a
}
