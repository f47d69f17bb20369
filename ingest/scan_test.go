package ingest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func scanned(t *testing.T, root string, options ScanOptions) string {
	t.Helper()
	listing, err := Scan(root, options)
	must(t, err)
	var paths []string
	for _, file := range listing.Files {
		paths = append(paths, file.Path)
	}
	return strings.Join(paths, ", ")
}

func TestScanChoosesFiles(t *testing.T) {
	root := t.TempDir()
	writeFiles(t, root, "a.md", "B.PDF", "drafts/c.md", "guide/drafts/d.txt", "guide/cafe\u0301 文書.md", "photo.png",
		".git/e.md", ".notes/f.md", "~$lock.docx", ".a.md.swp", "a.md~", "g.pdf.part", "__MACOSX/h.md")
	for _, c := range []struct {
		options ScanOptions
		want    string
	}{
		{ScanOptions{}, "B.PDF, a.md, drafts/c.md, guide/cafe\u0301 文書.md, guide/drafts/d.txt"},
		{ScanOptions{Include: []string{"*.pdf", "Café*"}}, "B.PDF, guide/cafe\u0301 文書.md"},
		{ScanOptions{Exclude: []string{"drafts", "*.md"}}, "B.PDF"},
		{ScanOptions{Include: []string{"**/drafts/"}, Exclude: []string{"./drafts/**"}}, "guide/drafts/d.txt"},
		{ScanOptions{Include: []string{".notes"}}, ".notes/f.md"},
		{ScanOptions{Ignore: []string{filepath.Join(root, "guide"), filepath.Join(root, "a.md")}}, "B.PDF, drafts/c.md"},
		{ScanOptions{Under: "guide/drafts"}, "guide/drafts/d.txt"},
		{ScanOptions{Under: "a.md"}, "a.md"},
		{ScanOptions{Under: ".git"}, ""},
		{ScanOptions{Under: "gone/a.md"}, ""},
	} {
		if got := scanned(t, root, c.options); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.options, got, c.want)
		}
	}
	if listing, _ := Scan(root, ScanOptions{}); !slices.Equal(listing.Unknown, []string{"photo.png"}) {
		t.Errorf("unknown files: got %q", listing.Unknown)
	}
}

func TestScanRefusesAMissingRootAndABadGlob(t *testing.T) {
	root := t.TempDir()
	for _, under := range []string{"", "a.md"} {
		if _, err := Scan(filepath.Join(root, "gone"), ScanOptions{Under: under}); err == nil {
			t.Errorf("under %q: a missing root gave an empty listing", under)
		}
	}
	if _, err := Scan(root, ScanOptions{Exclude: []string{"[a"}}); err == nil || !strings.Contains(err.Error(), `exclude: "[a"`) {
		t.Errorf("got %v", err)
	}
}

func TestScanFollowsLinksWithoutLooping(t *testing.T) {
	top := t.TempDir()
	writeFiles(t, top, "docs/sub/a.md", "outside/b.md", "third/c.md")
	for link, target := range map[string]string{
		"docs/sub/up": "..", "docs/above": "..", "docs/again": "sub", "docs/out": "../outside",
		"docs/self.md": "self.md", "outside/back": "../docs", "outside/on": "../third",
	} {
		if err := os.Symlink(target, filepath.Join(top, link)); err != nil {
			t.Skip("no symbolic links here:", err)
		}
	}
	root := filepath.Join(top, "docs")
	if got, want := scanned(t, root, ScanOptions{}), "out/b.md, self.md, sub/a.md"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if listing, _ := Scan(root, ScanOptions{}); len(listing.Unreadable) != 1 || listing.Unreadable[0].Path != "out/on" {
		t.Errorf("the link that is not followed: got %v", listing.Unreadable)
	}
}
