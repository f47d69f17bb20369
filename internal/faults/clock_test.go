//go:build linux

package faults

import (
	"bytes"
	"encoding/binary"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

const dailyExport = "daily.txt"

// withDailyExport returns a stopped daemon whose export of half past two is due a new term.
func withDailyExport(t *testing.T) *process {
	t.Helper()
	site := newSite(t)
	configure(t, site, "", "[[export]]\npath = '"+dailyExport+"'\nschedule = '30 2 * * *'\n")
	// At noon, no run comes due by itself.
	setZone(t, site, time.Now().Add(time.Hour), 13*time.Hour, 0)
	p := start(t, site)
	settle(t, p)
	output(t, site, "export")
	must(t, site.ledger.decide(p.client))
	output(t, site, "accept", "slip ring")
	settle(t, p)
	must(t, p.stop())
	if strings.Contains(read(t, site.path(dailyExport)), "slip ring") {
		t.Fatal("the daily export was written before its time")
	}
	return p
}

// setZone gives the program a time zone in which, at the moment when, the clocks
// read from and jump by so much. The format is that of RFC 8536.
func setZone(t *testing.T, site *Site, when time.Time, from, by time.Duration) {
	t.Helper()
	const day = 24 * 60 * 60
	offset := (int64(from.Seconds())-when.Unix()%day+day+day/2)%day - day/2
	type localTime struct {
		Offset       int32
		Summer, Name uint8
	}
	var zone bytes.Buffer
	must(t, binary.Write(&zone, binary.BigEndian, struct {
		Magic                             [20]byte
		_                                 [3]uint32
		Changes, Times, NameBytes, Change uint32
		ChangeTo                          uint8
		Before, After                     localTime
		Names                             [4]byte
	}{
		Magic: [20]byte{'T', 'Z', 'i', 'f'}, Changes: 1, Times: 2, NameBytes: 4, Change: uint32(when.Unix()), ChangeTo: 1,
		Before: localTime{Offset: int32(offset)}, After: localTime{Offset: int32(offset) + int32(by.Seconds()), Summer: 1},
		Names: [4]byte{'T', 'S', 'T'},
	}))
	must(t, os.WriteFile(site.path("zone"), zone.Bytes(), 0o644))
	site.env = []string{"TZ=" + site.path("zone")}
}

func TestClocksSkipTheHourOfADailyExport(t *testing.T) {
	for name, by := range map[string]time.Duration{"daylight saving": time.Hour, "half a day": 12 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := withDailyExport(t)
			jump := time.Now().Add(3 * time.Second).Truncate(time.Second)
			setZone(t, p.site, jump, 2*time.Hour, by)
			must(t, p.start())
			awaitSlipRing(t, p, dailyExport)
			if time.Now().Before(jump) {
				t.Error("the export came before the clocks changed")
			}
			must(t, p.checkDecisions())
		})
	}
}

var timeStamp = regexp.MustCompile(`"\d{4}-\d\d-\d\dT[^"]+"`)

// jumpClock moves the times that a stopped daemon noted, which is all that it
// can see of a jump. The machine's clock is not a test's to set.
func jumpClock(t *testing.T, site *Site, by time.Duration) {
	t.Helper()
	path := site.path(storeFolder, "state.json")
	state := timeStamp.ReplaceAllFunc([]byte(read(t, path)), func(text []byte) []byte {
		var noted time.Time
		must(t, noted.UnmarshalJSON(text))
		if noted.IsZero() {
			return text
		}
		text, err := noted.Add(-by).MarshalJSON()
		must(t, err)
		return text
	})
	must(t, os.WriteFile(path, state, 0o600))
}

func TestClockJumpsAhead(t *testing.T) {
	t.Parallel()
	p := withDailyExport(t)
	jumpClock(t, p.site, 72*time.Hour)
	must(t, p.start())
	awaitSlipRing(t, p, dailyExport)
	must(t, p.checkDecisions())
}

func TestClockJumpsBack(t *testing.T) {
	t.Parallel()
	p := withDailyExport(t)
	jumpClock(t, p.site, -365*24*time.Hour)
	must(t, p.start())
	_, err := p.await("a run within a day", func(status api.Status) bool {
		return status.Settled && slices.ContainsFunc(status.Exports, func(e api.ExportStatus) bool {
			return e.Schedule != "" && e.Next.After(time.Now()) && time.Until(e.Next) < 24*time.Hour
		})
	})
	must(t, err)
	must(t, p.checkDecisions())
}
