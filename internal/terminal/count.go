package terminal

import "github.com/dustin/go-humanize"

// Count writes a number with a regular noun: "1 term", "1,200 terms".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}
