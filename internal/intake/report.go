package intake

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// Progress is how far the index is behind the folders. It is cheap to take.
type Progress struct {
	// Changes rises with every change of the index that a ranking would show.
	Changes uint64
	// Noticed is set from an event until its scan, and Scanning during a scan.
	Noticed, Scanning bool
	// Reading is set while the backlog holds more than files still being written.
	Reading bool
	Backlog api.Backlog
}

// Done reports whether the index reflects every change seen.
func (p Progress) Done() bool { return !p.Noticed && !p.Scanning && p.Backlog.Files == 0 }

// Progress looks at the stages in the order in which a change passes through
// them, so that one on its way is seen at least once.
func (in *Intake) Progress() Progress {
	var p Progress
	in.locked(func() {
		for _, s := range in.sources {
			p.Noticed = p.Noticed || s.watcher != nil && s.watcher.Pending()
		}
		p.Scanning = in.scans > 0
	})
	in.backlog.measure(&p)
	in.locked(func() { p.Changes = in.changes })
	return p
}

// Report is what the scans and reads have found, besides documents.
type Report struct {
	Sources      []api.SourceStatus `json:"sources"`
	Skipped      []api.Skip         `json:"skipped"`
	UnknownTypes []api.UnknownType  `json:"unknown_types"`
	Problems     []api.Problem      `json:"problems"`
	Notices      []api.Problem      `json:"notices"`
}

// Missing returns the problems of the sources whose documents are not there.
func (r Report) Missing() error {
	var missing []error
	for _, problem := range r.Problems {
		if problem.Kind == api.SourceMissing {
			missing = append(missing, errors.New(problem.Message))
		}
	}
	return errors.Join(missing...)
}

// Equal reports whether two reports say the same.
func (r Report) Equal(other Report) bool {
	return slices.Equal(r.Sources, other.Sources) && slices.Equal(r.Skipped, other.Skipped) && slices.Equal(r.UnknownTypes, other.UnknownTypes) &&
		slices.Equal(r.Problems, other.Problems) && slices.Equal(r.Notices, other.Notices)
}

// Report lists each kind of finding in a fixed order.
func (in *Intake) Report() Report {
	in.mu.Lock()
	defer in.mu.Unlock()
	var r Report
	skipped := maps.Clone(in.skipped)
	maps.Copy(skipped, in.unreadable)
	unknown := map[string]int{}
	for _, s := range in.sources {
		r.Sources = append(r.Sources, api.SourceStatus{Name: s.Name, Path: s.Path, Files: s.files})
		if s.missing != "" {
			r.Problems = append(r.Problems, api.Problem{Kind: api.SourceMissing, Message: s.missing})
		}
		if s.warning != "" {
			r.Notices = append(r.Notices, api.Problem{Kind: api.WatchDegraded, Message: s.Name + ": " + s.warning})
		}
		for _, folder := range slices.Sorted(maps.Keys(s.unreadable)) {
			skipped[folder+"/"] = s.unreadable[folder]
			r.Problems = append(r.Problems, api.Problem{Kind: api.FolderUnreadable, Message: fmt.Sprintf(
				"folder %s is %s. Its documents stay counted as they were last read; make it readable, or exclude it",
				s.systemPath(folder), s.unreadable[folder])})
		}
		for _, extension := range s.unknown {
			unknown[extension]++
		}
	}
	for _, path := range slices.Sorted(maps.Keys(skipped)) {
		r.Skipped = append(r.Skipped, api.Skip{Path: path, Reason: skipped[path]})
	}
	for extension, files := range unknown {
		r.UnknownTypes = append(r.UnknownTypes, api.UnknownType{Extension: extension, Files: files})
	}
	slices.SortFunc(r.UnknownTypes, func(a, b api.UnknownType) int {
		return cmp.Or(b.Files-a.Files, cmp.Compare(a.Extension, b.Extension))
	})
	return r
}
