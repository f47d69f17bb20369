// Package index keeps documents and their n-gram counts in Badger, and brings
// the counts up to date as documents are added, replaced and removed.
//
// A path points to a content, and each distinct content is stored once, tagged.
// The totals are a function of the set of contents alone, never of the order
// in which they came.
package index

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/dgraph-io/badger/v4"

	"github.com/bootstrapd/bootstrapd/internal/candidate"
	"github.com/bootstrapd/bootstrapd/internal/english"
)

// Errors that callers can act on.
var (
	ErrNewerFormat    = errors.New("the index was written by a newer version of bootstrapd")
	ErrDamaged        = errors.New("the index is damaged")
	ErrUnknownContent = errors.New("the index does not hold that content")
)

// Raise a version with any change to what it covers. No document is read again:
// the stored text is tagged or counted afresh.
const (
	// taggingVersion covers tokens and tags.
	taggingVersion = 1
	// countingVersion covers keys, word classes, traits and abbreviations.
	countingVersion = 1
)

// Options are the settings that change counts.
type Options struct {
	// Patterns are regular expressions over word classes, such as
	// "adjective* noun+". Nil means the default, wide set.
	Patterns []string
}

// ValidatePatterns reports what is wrong with a value for Options.Patterns.
func ValidatePatterns(patterns []string) error {
	if patterns == nil {
		return nil
	}
	_, err := candidate.Compile(patterns)
	return err
}

// Index is a set of documents and their counts. Count, Checkpoint and Verify
// take turns; all else may be called from any goroutine at any time.
type Index struct {
	db *badger.DB
	// analysis names the code and settings that decide the counts.
	analysis string
	taggers  pool[*english.Tagger]
	scanners pool[*candidate.Scanner]

	// writing is shared by writers and held alone to drop records and compact.
	writing sync.RWMutex
	// reading is shared by readers and held alone to close, which unmaps the tables.
	reading sync.RWMutex

	mu       sync.Mutex
	files    map[string]File
	contents map[ContentID]*content
	// writes counts the changes to files since the last compaction.
	writes int

	counting sync.Mutex
	// totals is nil until the first Count.
	totals *totals
	saved  savedTotals
}

// Open opens or creates the index in dir, or one in memory if dir is empty.
func Open(dir string, options Options) (*Index, error) {
	if options.Patterns == nil {
		options.Patterns = candidate.WidePatterns()
	}
	patterns, err := candidate.Compile(options.Patterns)
	if err != nil {
		return nil, err
	}
	db, err := openBadger(dir)
	if err != nil {
		return nil, fmt.Errorf("open the index in %s: %w", dir, err)
	}
	x := &Index{
		db:       db,
		analysis: fmt.Sprintf("%d %d %s", taggingVersion, countingVersion, strings.Join(options.Patterns, ";")),
		taggers:  pool[*english.Tagger]{make: english.NewTagger},
		scanners: pool[*candidate.Scanner]{make: func() *candidate.Scanner { return candidate.NewScanner(patterns) }},
		files:    map[string]File{},
		contents: map[ContentID]*content{},
	}
	if err := x.load(); err != nil {
		return nil, errors.Join(fmt.Errorf("open the index in %s: %w", dir, err), db.Close())
	}
	return x, nil
}

// Close waits for the reads in flight and releases the index. Catalogs keep
// working, but their searches of the text return an error.
func (x *Index) Close() error {
	x.reading.Lock()
	defer x.reading.Unlock()
	return x.db.Close()
}

// Fingerprint is equal for two indexes just when their counts would be.
func (x *Index) Fingerprint() string {
	contents, _ := x.current()
	return x.fingerprint(contents)
}

func (x *Index) fingerprint(contents []*content) string {
	sum := sha256.New()
	sum.Write([]byte(x.analysis))
	for _, content := range contents {
		sum.Write(content.id[:])
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// pool keeps workers whose caches are too dear to lose at each garbage
// collection, as those in a sync.Pool would be.
type pool[T any] struct {
	make func() T
	mu   sync.Mutex
	idle []T
}

func (p *pool[T]) get() T {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		worker := p.idle[last]
		p.idle = p.idle[:last]
		p.mu.Unlock()
		return worker
	}
	p.mu.Unlock()
	return p.make()
}

func (p *pool[T]) put(worker T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, worker)
}
