package ingest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// ScanOptions chooses the files of a folder tree. Hidden files and folders,
// editors' swap files and Office's lock files are left out, except that an
// Include glob may name something hidden by its leading dot.
type ScanOptions struct {
	// Include, unless it is empty, holds the globs of the files that count, and
	// Exclude those of files that do not. A glob without a slash matches a name
	// at any depth, one that matches a folder covers all in it, "**" spans
	// folders, and case does not matter.
	Include, Exclude []string
	// Ignore holds paths of files and folders to leave out, however they are
	// reached, such as a program's own output.
	Ignore []string
	// Under limits a scan to one file or folder, by its slash-separated path
	// from the root. If nothing is there, the listing is empty.
	Under string
}

// Validate returns an error that names the first malformed glob.
func (o ScanOptions) Validate() error {
	_, err := newFilter(o)
	return err
}

// Listing is what a scan found. Its paths are slash-separated, from the root.
type Listing struct {
	// Files have Supported names and are ordered by path. Pipes and broken links
	// with such names are among them: Reader.Load gives the reason to skip those.
	Files []File
	// Unknown holds the paths of the files of other types.
	Unknown []string
	// Unreadable holds the folders that could not be listed. The files that
	// they held may still be there.
	Unreadable []UnreadableFolder
}

// File is a file as a scan saw it.
type File struct {
	Path     string
	Size     int64
	Modified time.Time
}

// UnreadableFolder is a folder whose contents are not known, with the reason.
type UnreadableFolder struct {
	Path string
	Err  error
}

// Scan lists the files under the folder root, and opens none. A root that is
// missing or unreadable is an error, never an empty listing.
func Scan(root string, options ScanOptions) (Listing, error) {
	f, err := newFilter(options)
	if err != nil {
		return Listing{}, err
	}
	var listing Listing
	w := walker{filter: f, root: resolve(root)}
	w.unreadable = func(rel string, err error) {
		listing.Unreadable = append(listing.Unreadable, UnreadableFolder{rel, err})
	}
	w.file = func(p place) {
		if !Supported(p.rel) {
			listing.Unknown = append(listing.Unknown, p.rel)
			return
		}
		file := File{Path: p.rel}
		if info, err := os.Stat(p.actual); err == nil {
			file.Size, file.Modified = info.Size(), info.ModTime()
		}
		listing.Files = append(listing.Files, file)
	}
	if err := w.walk(options.Under); err != nil {
		return Listing{}, fmt.Errorf("folder %s is %w", root, unreadable(err))
	}
	slices.SortFunc(listing.Files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return listing, nil
}

// walker visits the files and folders of a tree that pass its filter. Any of
// its functions may be nil.
type walker struct {
	filter
	root string
	// folder is called before a folder is listed.
	folder     func(place)
	file       func(place)
	unreadable func(rel string, err error)
}

// place is a file or folder of the tree.
type place struct {
	// rel is its path from the root, and actual its absolute path, free of links.
	rel, actual string
	isFolder    bool
	// linked says that a symbolic link to a folder leads here.
	linked bool
}

var errLinkInLink = errors.New("not followed: a link to a folder, inside a folder that is itself linked")

// walk visits what lies at the path under. It fails only if the root does.
func (w *walker) walk(under string) error {
	at := place{actual: w.root, isFolder: true}
	if under == "" || under == "." {
		return w.list(at)
	}
	// The trailing dot fails on anything but a folder that can be searched.
	if _, err := os.Stat(w.root + string(filepath.Separator) + "."); err != nil {
		return err
	}
	for name := range strings.SplitSeq(path.Clean(under), "/") {
		if !at.isFolder || name == "" {
			return nil
		}
		info, err := os.Lstat(filepath.Join(at.actual, name))
		if err != nil {
			w.report(at.rel, err)
			return nil
		}
		var ok bool
		if at, ok = w.enter(at, name, info.Mode()); !ok {
			return nil
		}
	}
	w.visit(at)
	return nil
}

// enter returns the place of a folder's entry, unless that is left out.
func (w *walker) enter(parent place, name string, mode fs.FileMode) (place, bool) {
	p := place{path.Join(parent.rel, name), filepath.Join(parent.actual, name), mode.IsDir(), parent.linked}
	if w.leavesOut(p.rel, p.actual) {
		return p, false
	}
	if mode&fs.ModeSymlink == 0 {
		return p, true
	}
	p.actual = resolve(p.actual)
	if info, err := os.Stat(p.actual); err == nil && info.IsDir() {
		// A link into the tree adds nothing, and one to a folder above would loop.
		if within(w.root, p.actual) || within(p.actual, w.root) || within(p.actual, parent.actual) {
			return p, false
		}
		if parent.linked {
			w.report(p.rel, errLinkInLink)
			return p, false
		}
		p.isFolder, p.linked = true, true
	}
	return p, !w.leavesOut(p.rel, p.actual)
}

func (w *walker) visit(p place) {
	if p.isFolder {
		w.report(p.rel, w.list(p))
	} else if w.file != nil && w.includes(p.rel) {
		w.file(p)
	}
}

func (w *walker) list(folder place) error {
	if w.folder != nil {
		w.folder(folder)
	}
	entries, err := os.ReadDir(folder.actual)
	for _, entry := range entries {
		if p, ok := w.enter(folder, entry.Name(), entry.Type()); ok {
			w.visit(p)
		}
	}
	return err
}

// report notes a folder that is there but could not be listed.
func (w *walker) report(rel string, err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) && w.unreadable != nil {
		w.unreadable(rel, unreadable(err))
	}
}
