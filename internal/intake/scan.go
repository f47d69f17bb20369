package intake

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

// wholeFolder is the list of parts that stands for all of a source.
var wholeFolder = []string{""}

// scanEverything is the first scan. It also removes the documents of sources
// that are no longer configured.
func (in *Intake) scanEverything() {
	var reads, removals []job
	for _, s := range in.sources {
		sourceReads, sourceRemovals := in.scan(s, wholeFolder)
		reads, removals = append(reads, sourceReads...), append(removals, sourceRemovals...)
	}
	for _, file := range in.index.Files() {
		if in.sourceOf(file.Path) == nil {
			removals = append(removals, job{path: file.Path})
		}
	}
	in.enqueue(reads, removals, 1)
}

// enqueue ends some scans. Removals go last, so that the content of a renamed
// file is never without a path.
func (in *Intake) enqueue(reads, removals []job, scans int) {
	if len(reads) > 0 {
		english.Preload()
	}
	in.backlog.add(append(reads, removals...))
	in.locked(func() { in.scans -= scans })
	in.options.Notify()
}

// scan returns the jobs that make the index equal to some parts of a source.
func (in *Intake) scan(s *source, parts []string) (reads, removals []job) {
	scanned := subtrees{}
	for _, part := range parts {
		scanned[s.indexPath(part)] = true
	}
	known := in.knownPaths(s)
	listing, err := s.list(parts)
	if err != nil {
		in.setMissing(s, err)
		return nil, nil
	}

	for _, file := range listing.Files {
		j := s.job(file)
		// An event on the file itself counts for more than its size and time.
		if !known[j.path] || scanned[j.path] || !in.isCurrent(j) {
			reads = append(reads, j)
		}
		delete(known, j.path)
	}
	unreadable := subtrees{}
	for _, folder := range listing.Unreadable {
		unreadable[s.indexPath(folder.Path)] = true
	}
	for indexPath := range known {
		if scanned.hold(indexPath) && !unreadable.hold(indexPath) {
			removals = append(removals, job{path: indexPath})
		}
	}
	if len(listing.Files) == 0 && len(removals) > 0 && len(removals) == len(known) {
		if err = s.checkEmptied(removals[0].path); err != nil {
			removals = nil
		}
	}
	in.setMissing(s, err)
	in.noteUncounted(s, scanned, listing)
	return reads, removals
}

// knownPaths returns the paths of a source that the index has or may come to
// have. Each is true if the index's word on it is final.
func (in *Intake) knownPaths(s *source) map[string]bool {
	// A job that ends after this line is in the index by the time that is asked.
	unsettled := in.backlog.paths()
	in.locked(func() { unsettled = slices.AppendSeq(unsettled, maps.Keys(in.unreadable)) })
	known := map[string]bool{}
	for _, file := range in.index.Files() {
		known[file.Path] = true
	}
	for _, indexPath := range unsettled {
		known[indexPath] = false
	}
	maps.DeleteFunc(known, func(indexPath string, _ bool) bool { return in.sourceOf(indexPath) != s })
	return known
}

func (in *Intake) setMissing(s *source, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	was := s.missing
	s.missing = ""
	if err != nil {
		s.missing = err.Error()
	}
	if s.missing != was && err != nil {
		in.options.Log.Error(s.missing, "source", s.Name)
	} else if s.missing != was {
		in.options.Log.Info("the folder is in order again", "source", s.Name)
	}
}

// noteUncounted replaces what is known of the scanned parts' other files and folders.
func (in *Intake) noteUncounted(s *source, scanned subtrees, listing ingest.Listing) {
	in.mu.Lock()
	defer in.mu.Unlock()
	stale := func(indexPath, _ string) bool { return scanned.hold(indexPath) }
	maps.DeleteFunc(s.unknown, stale)
	maps.DeleteFunc(s.unreadable, stale)
	for _, rel := range listing.Unknown {
		s.unknown[s.indexPath(rel)] = strings.ToLower(path.Ext(rel))
	}
	for _, folder := range listing.Unreadable {
		s.unreadable[s.indexPath(folder.Path)] = folder.Err.Error()
	}
}
