package schedule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	calendarAge = regexp.MustCompile(`^(\d{1,5}) ?(d|days?|w|weeks?)$`)
	timeLayouts = []string{time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02 15:04", "2006-01-02T15:04", "2006-01-02T15:04:05"}
)

// Since returns the start of a period that is given as a date, a time or an age.
// One with no zone is in that of now.
func Since(text string, now time.Time) (time.Time, error) {
	text = strings.TrimSpace(text)
	if match := calendarAge.FindStringSubmatch(strings.ToLower(text)); match != nil {
		days, _ := strconv.Atoi(match[1]) // It is a few digits.
		if match[2][0] == 'w' {
			days *= 7
		}
		return now.AddDate(0, 0, -days), nil
	}
	if age, err := time.ParseDuration(text); err == nil && age >= 0 {
		return now.Add(-age), nil
	}
	for _, layout := range timeLayouts {
		if start, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			return start, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is neither a date such as 2026-01-31, a time such as \"2026-01-31 09:00\", nor an age such as 36h, 7d or 2w", text)
}
