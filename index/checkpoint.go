package index

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/dgraph-io/badger/v4"

	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// A checkpoint is due when the words added and removed since the last reach one
// in churnOneIn of all, or after writesPerCheckpoint changes to files. Until
// then the files themselves are the log: Count applies how they differ from it.
const (
	churnOneIn          = 10
	writesPerCheckpoint = 5000
	shardSize           = 512 << 10
)

// savedTotals is what the index must remember of the checkpoint on disk.
type savedTotals struct {
	// generation is part of its shards' keys; 0 means that there is none.
	generation int
	// usable is set if it loads under the present analysis.
	usable bool
}

// Checkpoint saves the totals of the last Count, drops the contents that nothing
// needs and compacts the store, if enough has changed to be worth it. No
// document is lost without it: it saves work at the next start, and space.
func (x *Index) Checkpoint() error {
	x.counting.Lock()
	defer x.counting.Unlock()
	x.mu.Lock()
	writes := x.writes
	x.mu.Unlock()
	t := x.totals
	if t == nil || (x.saved.usable && t.churn*churnOneIn <= t.wordCount && writes < writesPerCheckpoint) {
		return nil
	}
	sections, unused := encodeTotals(t)
	replaced := x.saved.generation
	if err := x.writeCheckpoint(replaced+1, sections); err != nil {
		return fmt.Errorf("save the counts: %w", err)
	}
	x.saved, t.churn = savedTotals{generation: replaced + 1, usable: true}, 0
	if err := x.sweep(replaced); err != nil {
		return fmt.Errorf("drop unused records: %w", err)
	}
	if unused*4 > len(t.phrases) {
		// Loading the checkpoint frees the phrases that no document holds now.
		x.totals = nil
	}
	return nil
}

func shardKeyPrefix(generation int) []byte {
	return binary.BigEndian.AppendUint32([]byte{shardPrefix}, uint32(generation))
}

func shardKey(generation, section, shard int) []byte {
	return binary.BigEndian.AppendUint32(append(shardKeyPrefix(generation), byte(section)), uint32(shard))
}

// writeCheckpoint writes the shards, and then the key that makes them the checkpoint.
func (x *Index) writeCheckpoint(generation int, sections [sectionCount][]byte) error {
	var manifest writer
	manifest.number(generation)
	manifest.text(x.analysis)
	for section, data := range sections {
		shards := slices.Collect(slices.Chunk(data, shardSize))
		failures := make([]error, len(shards))
		parallel.Each(len(shards), func(i int) { failures[i] = x.set(shardKey(generation, section, i), compress(shards[i])) })
		if err := cmp.Or(failures...); err != nil {
			return err
		}
		manifest.number(len(shards))
	}
	return x.set([]byte(checkpointKey), manifest.data)
}

// loadCheckpoint returns the saved totals, or empty ones if none fit the analysis.
func (x *Index) loadCheckpoint() (*totals, error) {
	x.saved = savedTotals{}
	value, err := x.get([]byte(checkpointKey))
	if errors.Is(err, badger.ErrKeyNotFound) {
		return newTotals(), nil
	}
	if err != nil {
		return nil, err
	}
	manifest := reader{data: value}
	x.saved.generation = manifest.number()
	if manifest.text() != x.analysis {
		return newTotals(), manifest.err()
	}
	var sections [sectionCount][]byte
	var shards [sectionCount]int
	var failures [sectionCount]error
	for section := range shards {
		shards[section] = manifest.below(1 << 16)
	}
	parallel.Each(sectionCount, func(section int) {
		sections[section], failures[section] = x.readSection(section, shards[section])
	})
	if err := cmp.Or(manifest.err(), cmp.Or(failures[:]...)); err != nil {
		return nil, err
	}
	t, err := decodeTotals(sections, func(id ContentID) *content {
		x.mu.Lock()
		defer x.mu.Unlock()
		return x.contents[id]
	})
	x.saved.usable = err == nil
	return t, err
}

func (x *Index) readSection(section, shards int) ([]byte, error) {
	data := make([]byte, 0, shards*shardSize)
	for shard := range shards {
		value, err := x.get(shardKey(x.saved.generation, section, shard))
		if err == nil {
			data, err = decompress(data, value)
		}
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// sweep deletes the contents that neither a file nor the new checkpoint needs,
// what a crash left of others, and older checkpoints.
func (x *Index) sweep(replaced int) error {
	x.writing.Lock()
	defer x.writing.Unlock()
	x.mu.Lock()
	needed := make(map[ContentID]bool, len(x.files))
	for _, file := range x.files {
		needed[file.Content] = needed[file.Content] || file.Skipped == ""
	}
	before := len(x.contents)
	for id := range x.contents {
		if needed[id] = needed[id] || x.totals.counted[id] != nil; !needed[id] {
			delete(x.contents, id)
		}
	}
	x.writes = 0
	manyGone := len(x.contents)*4 < before*3
	x.mu.Unlock()

	var unneeded [][]byte
	// A content's own key goes first, so that a crash leaves no content without its parts.
	for _, prefix := range []byte{contentPrefix, printsPrefix, partPrefix, shardPrefix} {
		err := x.each([]byte{prefix}, func(key, _ []byte) error {
			if prefix == shardPrefix && int(binary.BigEndian.Uint32(key)) != x.saved.generation ||
				prefix != shardPrefix && !needed[ContentID(key)] {
				unneeded = append(unneeded, append([]byte{prefix}, key...))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	for keys := range slices.Chunk(unneeded, 1000) {
		err := x.db.Update(func(txn *badger.Txn) (err error) {
			for _, key := range keys {
				err = cmp.Or(err, txn.Delete(key))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if replaced == 0 && len(unneeded) == 0 {
		return nil
	}
	return x.compact(manyGone)
}
