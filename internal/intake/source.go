package intake

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/config"
)

// emptyMarker is the file by which a person says that a folder is meant to be empty.
const emptyMarker = ".bootstrapd-empty"

// source is a watched folder and what the scans have found of it.
type source struct {
	config.Source
	options ingest.ScanOptions

	watcher *ingest.Watcher
	asked   []ingest.Change
	// files counts the paths that the index counts.
	files int
	// missing says why the folder's documents are kept as they were, if they are.
	missing string
	// warning says why the watcher misses events.
	warning string
	// unknown holds the extension of each file that no reader takes, and
	// unreadable the reason for each folder that cannot be listed.
	unknown, unreadable map[string]string
}

func newSource(configured config.Source, outputs []string) *source {
	options := configured.ScanOptions()
	options.Ignore = outputs
	return &source{Source: configured, options: options, unknown: map[string]string{}, unreadable: map[string]string{}}
}

// sourceOf returns the source of a path of the index, or nil if it is no longer configured.
func (in *Intake) sourceOf(indexPath string) *source {
	name, _, _ := strings.Cut(indexPath, "/")
	for _, s := range in.sources {
		if s.Name == name {
			return s
		}
	}
	return nil
}

// indexPath turns a path from the folder into the index's.
func (s *source) indexPath(rel string) string { return path.Join(s.Name, rel) }

// systemPath turns a path of the index into the system's.
func (s *source) systemPath(indexPath string) string {
	return filepath.Join(s.Path, filepath.FromSlash(strings.TrimPrefix(indexPath, s.Name)))
}

// job returns the job of reading a listed file.
func (s *source) job(file ingest.File) job {
	indexPath := s.indexPath(file.Path)
	return job{path: indexPath, file: s.systemPath(indexPath), size: file.Size, modified: file.Modified}
}

// list scans some parts of the folder. A source may also be a single file.
func (s *source) list(parts []string) (ingest.Listing, error) {
	if info, err := os.Stat(s.Path); err == nil && !info.IsDir() {
		return ingest.Listing{Files: []ingest.File{{Size: info.Size(), Modified: info.ModTime()}}}, nil
	}
	var all ingest.Listing
	options := s.options
	for _, options.Under = range parts {
		listing, err := ingest.Scan(s.Path, options)
		if err != nil {
			return all, fmt.Errorf("%w. Its documents stay counted until it is back, or is no longer a source", err)
		}
		all.Files = append(all.Files, listing.Files...)
		all.Unknown = append(all.Unknown, listing.Unknown...)
		all.Unreadable = append(all.Unreadable, listing.Unreadable...)
	}
	return all, nil
}

// checkEmptied returns an error if the loss of every document, of which sample
// is one, may only mean that a share is not mounted.
func (s *source) checkEmptied(sample string) error {
	if exists(s.marker()) || exists(s.systemPath(sample)) { // A glob may have left the sample out.
		return nil
	}
	return fmt.Errorf("folder %s has lost all its documents, as if a share were not mounted, so they stay counted. "+
		"If you did delete them, confirm it by creating the file %s", s.Path, s.marker())
}

func (s *source) marker() string { return filepath.Join(s.Path, emptyMarker) }

// isBack reports whether a folder that was missing has documents, or is meant to have none.
func (s *source) isBack() bool {
	listing, err := s.list(wholeFolder)
	return err == nil && (len(listing.Files) > 0 || exists(s.marker()))
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// subtrees is a set of the index's paths, each with all that lies under it.
type subtrees map[string]bool

func (t subtrees) hold(indexPath string) bool {
	for !t[indexPath] {
		slash := strings.LastIndexByte(indexPath, '/')
		if slash < 0 {
			return false
		}
		indexPath = indexPath[:slash]
	}
	return true
}

// CheckSources returns an error unless each source can be listed, and holds
// documents or is meant to hold none.
func CheckSources(c config.Config) error {
	if err := c.RequireSources(); err != nil {
		return err
	}
	for _, configured := range c.Sources {
		if s := newSource(configured, c.Outputs()); !s.isBack() {
			return fmt.Errorf("folder %s is missing or has no documents. If it is meant to have none, create the file %s", s.Path, s.marker())
		}
	}
	return nil
}
