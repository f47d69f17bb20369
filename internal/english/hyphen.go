package english

// IsCompound reports whether two lower-case halves, parted by a hyphen at a
// line's end, are more likely two words than the syllables of one.
func IsCompound(first, second string) bool {
	// The list's rare words include misspellings and stray syllables.
	const commonWord, realWord = 1e-6, 1e-7
	closed := Frequency(first + second)
	if endings[second] || closed >= realWord {
		return false
	}
	return min(Frequency(first), Frequency(second)) >= commonWord && (closed == 0 || min(len(first), len(second)) > 3)
}

var endings = wordSet("ed er ers es ing ings ion ions able ible al ally ly ment ments ness less ize ized izing ity ic ive")

// IsConjunction reports whether word can follow a hanging hyphen, as in "pre- and post-war".
func IsConjunction(word string) bool { return word == "and" || word == "or" }
