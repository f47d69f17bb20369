package history

import (
	"encoding/binary"
	"slices"
	"time"
)

// Day counts days from 1970. Zero is no date.
type Day uint16

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date of a moment, in its own time zone.
func DayOf(moment time.Time) Day {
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

// Dates has the day on which each candidate was first seen, in eight bytes: the
// high bits of its hash, then the day. It is sorted, and never changed.
type Dates []uint64

const dayMask = 1<<16 - 1

// Of returns the day of the candidate with a hash, or 0.
func (d Dates) Of(hash uint64) Day {
	if i, _ := slices.BinarySearch(d, hash&^dayMask); i < len(d) && d[i]^hash <= dayMask {
		return Day(d[i])
	}
	return 0
}

// With returns the dates with those of hashes that are new, and whether any was.
// Once most are of candidates that have gone, it forgets those.
func (d Dates) With(hashes []uint64, today Day) (Dates, bool) {
	var added Dates
	for _, hash := range hashes {
		if d.Of(hash) == 0 {
			added = append(added, hash&^dayMask|uint64(today))
		}
	}
	if len(added) == 0 {
		return d, false
	}
	const slack = 10_000
	kept := d
	if len(d) > 2*len(hashes)+slack {
		kept = nil
		for _, hash := range hashes {
			if day := d.Of(hash); day != 0 {
				kept = append(kept, hash&^dayMask|uint64(day))
			}
		}
		slices.Sort(kept)
	}
	slices.Sort(added)
	merged := make(Dates, 0, len(kept)+len(added))
	for _, one := range added {
		before, _ := slices.BinarySearch(kept, one)
		merged, kept = append(append(merged, kept[:before]...), one), kept[before:]
	}
	return slices.Compact(append(merged, kept...)), true
}

// Bytes returns the dates as they are stored.
func (d Dates) Bytes() []byte {
	data := make([]byte, 0, 8*len(d))
	for _, one := range d {
		data = binary.BigEndian.AppendUint64(data, one)
	}
	return data
}

// ReadDates undoes Bytes.
func ReadDates(data []byte) Dates {
	d := make(Dates, len(data)/8)
	for i := range d {
		d[i] = binary.BigEndian.Uint64(data[8*i:])
	}
	return d
}
