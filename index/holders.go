package index

import (
	"slices"
)

// set is a set of candidates or words.
type set[T Candidate | Word] []uint64

func newSet[T Candidate | Word](limit int, members ...T) set[T] {
	s := make(set[T], limit/64+1)
	s.add(members)
	return s
}

func (s set[T]) add(members []T) {
	for _, member := range members {
		s[member>>6] |= 1 << (member & 63)
	}
}

func (s set[T]) has(member T) bool { return s[member>>6]>>(member&63)&1 == 1 }

func (s set[T]) hasAny(members []T) bool {
	for _, member := range members {
		if s.has(member) {
			return true
		}
	}
	return false
}

// DocumentFrequency returns how many documents hold any of the candidates. For
// more than one it takes a pass over the documents.
func (c *Catalog) DocumentFrequency(of ...Candidate) int {
	if len(of) == 1 {
		return int(c.listings[of[0]].documents)
	}
	return c.DocumentFrequencies([][]Candidate{of})[0]
}

// DocumentFrequencies is DocumentFrequency for many groups in one pass.
func (c *Catalog) DocumentFrequencies(groups [][]Candidate) []int {
	frequencies, groupsOf := make([]int, len(groups)), map[Candidate][]int{}
	var members []Candidate
	for i, group := range groups {
		if len(group) == 1 {
			frequencies[i] = c.DocumentFrequency(group[0])
			continue
		}
		members = append(members, group...)
		for _, member := range group {
			groupsOf[member] = append(groupsOf[member], i)
		}
	}
	if len(members) == 0 {
		return frequencies
	}
	wanted, lastHolder := newSet(c.Limit(), members...), make([]int, len(groups))
	for number, document := range c.documents() {
		for _, held := range document.postings {
			for _, member := range held.candidates {
				if !wanted.has(member) {
					continue
				}
				for _, group := range groupsOf[member] {
					if lastHolder[group] != number+1 {
						lastHolder[group] = number + 1
						frequencies[group]++
					}
				}
			}
		}
	}
	return frequencies
}

// Files returns every counted file, those of one content together.
func (c *Catalog) Files() []File {
	var files []File
	for _, document := range c.documents() {
		files = append(files, document.files...)
	}
	return files
}

// Within returns a test for the candidates that occur in a file that chosen accepts.
func (c *Catalog) Within(chosen func(File) bool) func(Candidate) bool {
	found := newSet[Candidate](c.Limit())
	for _, document := range c.documents() {
		if slices.ContainsFunc(document.files, chosen) {
			for _, held := range document.postings {
				found.add(held.candidates)
			}
		}
	}
	return found.has
}
