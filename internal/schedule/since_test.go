package schedule

import (
	"strings"
	"testing"
	"time"
)

func TestSince(t *testing.T) {
	now := time.Date(2026, 3, 15, 12, 0, 0, 0, time.FixedZone("", 3600))
	for text, want := range map[string]string{
		"36h":                  "2026-03-14T00:00:00+01:00",
		" 7d ":                 "2026-03-08T12:00:00+01:00",
		"2 Weeks":              "2026-03-01T12:00:00+01:00",
		"2026-01-31":           "2026-01-31T00:00:00+01:00",
		"2026-01-31 09:00":     "2026-01-31T09:00:00+01:00",
		"2026-01-31T09:00:00Z": "2026-01-31T09:00:00Z",
	} {
		if got, err := Since(text, now); err != nil || got.Format(time.RFC3339) != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"7", "-1h", "31/01/2026", "lately"} {
		if _, err := Since(text, now); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
