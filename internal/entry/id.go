package entry

import "regexp"

// idShape is narrow enough to tell an ID from another tool's "c12" or "term0001".
var idShape = regexp.MustCompile(`^[a-z][a-z0-9]{7,31}$`)

var serialNumber = regexp.MustCompile(`^[a-z]{2,}0\d*$`)

// IsID reports whether text has the shape of an entry's ID.
func IsID(text string) bool {
	return idShape.MatchString(text) && !serialNumber.MatchString(text)
}
