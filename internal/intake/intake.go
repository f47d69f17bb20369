// Package intake keeps an index equal to folders of documents. A scan compares
// a folder with the index and queues what differs; workers on every core read it.
package intake

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
	"github.com/bootstrapd/bootstrapd/internal/wake"
)

// Options configures an Intake. Only Config is needed.
type Options struct {
	// Config gives the sources, how to read them, and the output to keep off.
	Config config.Config
	// MakeCache allows a folder to be made in the user's cache, where the compiled
	// PDF engine is kept. One that is there already is always used.
	MakeCache bool
	// Room is asked before each write to the index. It may wait; an error ends the work.
	Room func(ctx context.Context, bytes int64) error
	// Notify is called whenever Progress may have changed. It must not wait.
	Notify func()
	Log    *slog.Logger
}

// Intake reads the sources into an index, once by CatchUp or for good by Follow.
type Intake struct {
	options  Options
	index    *index.Index
	reader   *ingest.Reader
	backlog  *backlog
	inFlight *semaphore.Weighted
	// quiet is how long a file must have rested to be read.
	quiet   time.Duration
	sources []*source
	// asked wakes the scanner.
	asked wake.Signal

	// mu guards what follows and the sources' findings.
	mu sync.Mutex
	// skipped holds the reasons that the index has, by path, and unreadable
	// those for files that the system would not hand over.
	skipped, unreadable map[string]string
	changes             uint64
	// scans counts the scans that are asked for or under way.
	scans int
}

// New returns an Intake that has not yet looked at any folder.
func New(idx *index.Index, options Options) (*Intake, error) {
	readOptions := options.Config.ReadOptions()
	readOptions.CacheDir = cacheFolder(options.MakeCache)
	reader, err := ingest.NewReader(readOptions)
	if err != nil {
		return nil, err
	}
	if options.Room == nil {
		options.Room = func(context.Context, int64) error { return nil }
	}
	if options.Notify == nil {
		options.Notify = func() {}
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	in := &Intake{
		options:    options,
		index:      idx,
		reader:     reader,
		backlog:    newBacklog(),
		inFlight:   semaphore.NewWeighted(maxBytesInFlight),
		skipped:    map[string]string{},
		unreadable: map[string]string{},
		asked:      wake.New(),
		scans:      1,
	}
	for _, configured := range options.Config.Sources {
		in.sources = append(in.sources, newSource(configured, options.Config.Outputs()))
	}
	for _, file := range idx.Files() {
		if file.Skipped != "" {
			in.skipped[file.Path] = file.Skipped
		} else if s := in.sourceOf(file.Path); s != nil {
			s.files++
		}
	}
	return in, nil
}

func cacheFolder(mayMake bool) string {
	caches, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	folder := filepath.Join(caches, "bootstrapd")
	if _, err := os.Stat(folder); err != nil && !mayMake {
		return ""
	}
	return folder
}

// Close frees the readers.
func (in *Intake) Close() error { return in.reader.Close() }

// CatchUp scans every source and returns when all that differed is read. What is
// wrong with a file or a folder is in the Report; an error is the index's.
func (in *Intake) CatchUp(ctx context.Context) error {
	in.scanEverything()
	in.backlog.closeWhenEmpty()
	return in.work(ctx)
}

// work empties the backlog on every core.
func (in *Intake) work(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for range parallel.Cores() {
		group.Go(func() error {
			for {
				j, ok := in.backlog.take(ctx)
				if !ok {
					return ctx.Err()
				}
				retry, err := in.do(ctx, j)
				if err != nil {
					return err
				}
				in.backlog.finish(j, retry)
				in.options.Notify()
			}
		})
	}
	return group.Wait()
}

func (in *Intake) locked(change func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	change()
}
