package intake

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
)

// fixture is a folder, an index of it, and a count of the files read so far.
type fixture struct {
	*testing.T
	folder string
	config config.Config
	index  *index.Index
	reads  atomic.Int32
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{T: t, folder: t.TempDir(), config: config.Default()}
	f.config.Sources = []config.Source{{Name: "docs", Path: f.folder}}
	f.config.QuietPeriod = config.Duration(20 * time.Millisecond)
	var err error
	f.index, err = index.Open("", index.Options{})
	f.check(err)
	t.Cleanup(func() { f.check(f.index.Close()) })
	return f
}

func (f *fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) path(rel string) string { return filepath.Join(f.folder, rel) }

func (f *fixture) write(rel, text string) {
	f.check(os.MkdirAll(filepath.Dir(f.path(rel)), 0o755))
	f.check(os.WriteFile(f.path(rel), []byte(text), 0o644))
}

// Write takes the log.
func (f *fixture) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "msg=read ") {
		f.reads.Add(1)
	}
	return len(line), nil
}

func (f *fixture) open() *Intake {
	log := slog.New(slog.NewTextHandler(f, &slog.HandlerOptions{Level: slog.LevelDebug}))
	in, err := New(f.index, Options{Config: f.config, Log: log})
	f.check(err)
	f.Cleanup(func() { f.check(in.Close()) })
	return in
}

func (f *fixture) catchUp() Report {
	in := f.open()
	f.check(in.CatchUp(f.Context()))
	if progress := in.Progress(); !progress.Done() || progress.Backlog != (api.Backlog{}) {
		f.Fatalf("after catching up: %+v", progress)
	}
	return in.Report()
}

func (f *fixture) follow() *Intake {
	in := f.open()
	ended := make(chan error)
	go func() { ended <- in.Follow(f.Context()) }()
	f.Cleanup(func() {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			f.Errorf("following ended with %v", err)
		}
	})
	f.eventually("the first scan", func() bool { return in.Progress().Done() })
	return in
}

func (f *fixture) eventually(what string, condition func() bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("waited in vain for %s; counted are %q", what, f.counted())
		}
	}
}

func (f *fixture) counted() (paths []string) {
	for _, file := range f.index.Files() {
		if file.Skipped == "" {
			paths = append(paths, strings.TrimPrefix(file.Path, "docs/"))
		}
	}
	return paths
}

func (f *fixture) wantCounted(paths ...string) {
	f.Helper()
	if got := f.counted(); !slices.Equal(got, paths) {
		f.Fatalf("counted are %q, want %q", got, paths)
	}
}

func TestContentIsReadOnce(t *testing.T) {
	f := newFixture(t)
	f.write("a/pump.txt", "The pump runs.")
	f.write("valve.txt", "The valve shuts.")
	f.catchUp()

	f.check(os.Rename(f.path("a"), f.path("b")))
	f.check(os.Chtimes(f.path("valve.txt"), time.Time{}, time.Unix(1e9, 0)))
	f.write("copy.txt", "The valve shuts.")
	report := f.catchUp()
	f.wantCounted("b/pump.txt", "copy.txt", "valve.txt")
	if f.reads.Load() != 2 || report.Sources[0].Files != 3 {
		t.Errorf("%d reads of 2 contents; %+v", f.reads.Load(), report.Sources)
	}
}

func TestEveryFileIsAccountedFor(t *testing.T) {
	f := newFixture(t)
	f.config.MaxFileSize = 100
	f.write("good.txt", "The pump runs.")
	f.write("large.txt", strings.Repeat("The valve shuts. ", 10))
	f.write("latin.txt", "The caf\xe9 opens.")
	f.write("a.PNG", "")
	f.write("b.png", "")
	f.write("c.zip", "")
	f.check(os.Symlink("nowhere", f.path("link.txt")))
	f.catchUp()

	report := f.catchUp() // The reasons outlive a restart.
	for i, want := range []api.Skip{{Path: "docs/large.txt", Reason: "too large"}, {Path: "docs/latin.txt", Reason: "encoding"}, {Path: "docs/link.txt", Reason: "unreadable"}} {
		if len(report.Skipped) != 3 || report.Skipped[i].Path != want.Path || !strings.Contains(report.Skipped[i].Reason, want.Reason) {
			t.Fatalf("skipped are %q, want %q", report.Skipped, want)
		}
	}
	if want := []api.UnknownType{{Extension: ".png", Files: 2}, {Extension: ".zip", Files: 1}}; !slices.Equal(report.UnknownTypes, want) {
		t.Errorf("unknown are %v, want %v", report.UnknownTypes, want)
	}

	f.config.MaxFileSize = 1000
	f.write("latin.txt", "The café opens.")
	f.check(os.Remove(f.path("link.txt")))
	if report = f.catchUp(); len(report.Skipped) > 0 {
		t.Errorf("still skipped are %q", report.Skipped)
	}
	f.wantCounted("good.txt", "large.txt", "latin.txt")
}

func TestAFileThatTurnsUnreadableStaysCounted(t *testing.T) {
	f := newFixture(t)
	f.write("pump.txt", "The pump runs.")
	f.catchUp()
	f.check(os.Remove(f.path("pump.txt")))
	f.check(os.Symlink("pump.txt", f.path("pump.txt"))) // Not even root can read a loop.
	if skipped := f.catchUp().Skipped; len(skipped) != 1 || !strings.Contains(skipped[0].Reason, "stays counted") {
		t.Errorf("skipped are %q", skipped)
	}
	f.wantCounted("pump.txt")
}

func TestOwnOutputIsNeverRead(t *testing.T) {
	f := newFixture(t)
	alias := filepath.Join(t.TempDir(), "alias")
	f.check(os.Symlink(f.folder, alias))
	f.config.Store = f.path("store")
	f.config.Exports = []config.Export{{Path: f.path("terms.md")}, {Path: filepath.Join(alias, "terms.txt")}}
	for _, rel := range []string{"pump.txt", "terms.md", "terms.txt", "store/notes.txt"} {
		f.write(rel, "The pump runs.")
	}
	f.catchUp()
	f.wantCounted("pump.txt")
}

func TestAnEmptiedFolderNeedsConfirming(t *testing.T) {
	f := newFixture(t)
	f.write("a/pump.txt", "The pump runs.")
	f.write("valve.txt", "The valve shuts.")
	f.catchUp()
	f.check(os.RemoveAll(f.folder))
	for _, want := range []string{"until it is back", emptyMarker} {
		if problems := f.catchUp().Problems; len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Fatalf("problems are %q, want %q", problems, want)
		}
		f.wantCounted("a/pump.txt", "valve.txt")
		f.check(os.MkdirAll(f.folder, 0o755))
	}

	in := f.follow()
	f.write(emptyMarker, "")
	f.eventually("the deletion", func() bool { return len(f.counted()) == 0 && len(in.Report().Problems) == 0 })
}

func TestSettingsCanRemoveEveryDocument(t *testing.T) {
	f := newFixture(t)
	f.write("pump.txt", "The pump runs.")
	f.catchUp()
	f.config.Sources[0].Name = "manuals"
	f.catchUp()
	f.wantCounted("manuals/pump.txt")
	f.config.Sources[0].Exclude = []string{"*.txt"}
	f.catchUp()
	f.wantCounted()
}

func TestAnEditThatKeepsSizeAndTimeIsRead(t *testing.T) {
	f := newFixture(t)
	save := func(text string) {
		f.write("pump.txt", text)
		f.check(os.Chtimes(f.path("pump.txt"), time.Time{}, time.Unix(1e9, 0)))
	}
	save("The pump runs.")
	f.follow()
	save("The pipe runs.")
	f.eventually("the second read", func() bool { return f.reads.Load() == 2 })
}

func TestAFileStillBeingCopiedWaitsAlone(t *testing.T) {
	f := newFixture(t)
	f.config.QuietPeriod = config.Duration(time.Hour)
	f.write("copying.txt", "The pump")
	f.write("whole.txt", "The valve shuts.")
	f.check(os.Chtimes(f.path("whole.txt"), time.Time{}, time.Unix(1e9, 0)))
	in := f.open()
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		defer stop()
		for p := in.Progress(); ctx.Err() == nil && (p.Scanning || p.Reading); p = in.Progress() {
			time.Sleep(time.Millisecond)
		}
	}()
	if err := in.Follow(ctx); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	f.wantCounted("whole.txt")
	if p := in.Progress(); p.Done() || p.Backlog.Files != 1 || p.Backlog.Bytes != 8 || p.Backlog.Seconds <= 0 {
		t.Errorf("progress is %+v", p)
	}
}
