package index

import (
	"slices"
	"time"
)

// Changed returns when the file came or was last written, whichever is later.
func (f File) Changed() time.Time {
	if f.Added.After(f.Modified) {
		return f.Added
	}
	return f.Modified
}

// Least returns, by candidate, the least value above 0 of the files that hold it.
func Least[T ~uint16](c *Catalog, value func(File) T) []T {
	least := make([]T, c.Limit())
	for _, document := range c.documents() {
		var own T
		for _, file := range document.files {
			if v := value(file); own == 0 || v > 0 && v < own {
				own = v
			}
		}
		for _, held := range document.postings {
			for _, member := range held.candidates {
				if least[member] == 0 || own > 0 && own < least[member] {
					least[member] = own
				}
			}
		}
	}
	return least
}

// NewestHolders returns for each group of candidates the files that hold any of
// them: at most limit, and the latest changed first.
func (c *Catalog) NewestHolders(groups [][]Candidate, limit int) [][]File {
	holders, groupsOf := make([][]File, len(groups)), map[Candidate][]int{}
	if len(groups) == 0 {
		return holders
	}
	wanted := newSet[Candidate](c.Limit())
	for i, group := range groups {
		wanted.add(group)
		for _, member := range group {
			groupsOf[member] = append(groupsOf[member], i)
		}
	}
	documents := slices.Clone(c.documents())
	slices.SortStableFunc(documents, func(a, b placedDocument) int { return b.files[0].Changed().Compare(a.files[0].Changed()) })
	for _, document := range documents {
		file := document.files[0]
		for _, held := range document.postings {
			for _, member := range held.candidates {
				if !wanted.has(member) {
					continue
				}
				for _, group := range groupsOf[member] {
					if n := len(holders[group]); n < limit && (n == 0 || holders[group][n-1].Path != file.Path) {
						holders[group] = append(holders[group], file)
					}
				}
			}
		}
	}
	return holders
}
