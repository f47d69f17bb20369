package ingest

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
)

// filter decides by name alone which files and folders of a tree count.
type filter struct {
	include, exclude []string
	// ignored holds absolute paths, free of symbolic links.
	ignored []string
}

func newFilter(options ScanOptions) (f filter, err error) {
	if f.include, err = compileGlobs("include", options.Include); err != nil {
		return f, err
	}
	if f.exclude, err = compileGlobs("exclude", options.Exclude); err != nil {
		return f, err
	}
	for _, ignored := range options.Ignore {
		f.ignored = append(f.ignored, resolve(ignored))
	}
	return f, nil
}

// compileGlobs rewrites globs so that each matches whole folded paths.
func compileGlobs(setting string, globs []string) ([]string, error) {
	var compiled []string
	for _, glob := range globs {
		if glob == "" || !doublestar.ValidatePattern(glob) {
			return nil, fmt.Errorf(`%s: %q is not a glob such as "*.md" or "drafts/**"`, setting, glob)
		}
		glob = strings.TrimSuffix(fold(glob), "/")
		if !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		glob = strings.TrimPrefix(path.Clean(glob), "/")
		compiled = append(compiled, glob, glob+"/**")
	}
	return compiled, nil
}

func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func matchesAny(globs []string, rel string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return doublestar.MatchUnvalidated(glob, fold(rel)) })
}

// leavesOut reports whether a file or folder is left out, with all under it.
// actual is its absolute path, free of symbolic links.
func (f filter) leavesOut(rel, actual string) bool {
	name := path.Base(rel)
	return isTemporary(name) || name[0] == '.' && !f.namesHidden(name) || matchesAny(f.exclude, rel) ||
		slices.ContainsFunc(f.ignored, func(ignored string) bool { return within(ignored, actual) })
}

// includes reports whether a file that is not left out is wanted.
func (f filter) includes(rel string) bool {
	return len(f.include) == 0 || matchesAny(f.include, rel)
}

// namesHidden reports whether an include glob asks for this hidden name by its dot.
func (f filter) namesHidden(name string) bool {
	for _, glob := range f.include {
		for part := range strings.SplitSeq(glob, "/") {
			if strings.HasPrefix(part, ".") && doublestar.MatchUnvalidated(part, fold(name)) {
				return true
			}
		}
	}
	return false
}

// isTemporary reports whether name is that of a lock, swap or backup file, of
// a download in progress, or of the folder that macOS adds to archives.
func isTemporary(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".swp", ".swo", ".tmp", ".part", ".crdownload":
		return true
	}
	return strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") || name == "__MACOSX"
}

// resolve returns the absolute path of name, free of symbolic links as far as it exists.
func resolve(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(resolve(parent), filepath.Base(name))
	}
	return name
}

// within reports whether name is folder or lies under it. Both are clean.
func within(folder, name string) bool {
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(name, strings.TrimSuffix(folder, separator))
	return ok && (rest == "" || strings.HasPrefix(rest, separator))
}
