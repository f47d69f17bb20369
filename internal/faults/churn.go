//go:build linux

package faults

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	changesInOneBatch   = 20
	batchesForADecision = 10
)

// Usage is what a settled daemon holds.
type Usage struct {
	// Changes counts those made so far.
	Changes                 int
	ResidentBytes           int64
	Goroutines, Descriptors int64
	// StoreBytes is the room that the store takes on its disk.
	StoreBytes int64
}

// Churn makes so many changes under one daemon, in batches with a ranking after
// each and now and then a decision. In the end it must equal a fresh build.
func (s *Site) Churn(changes int, report func(Usage)) error {
	p, err := s.start()
	if err != nil {
		return err
	}
	defer func() { _ = p.kill() }()
	if _, err := p.settle(); err != nil {
		return err
	}
	for batch := range changes / changesInOneBatch {
		if batch%batchesForADecision == 0 {
			if err := s.ledger.decide(p.client); err != nil {
				return err
			}
		}
		began := time.Now()
		if err := s.documents.change(changesInOneBatch); err != nil {
			return err
		}
		if _, err := p.settleAfter(began); err != nil {
			return err
		}
		usage, err := p.usage()
		if err != nil {
			return err
		}
		usage.Changes = (batch + 1) * changesInOneBatch
		report(usage)
	}
	if err := p.check(); err != nil {
		return err
	}
	return p.stop()
}

func (p *process) usage() (usage Usage, err error) {
	_, metrics, err := p.fetch("/metrics")
	if err != nil {
		return usage, err
	}
	for name, value := range map[string]*int64{
		"process_resident_memory_bytes": &usage.ResidentBytes,
		"go_goroutines":                 &usage.Goroutines,
		"process_open_fds":              &usage.Descriptors,
	} {
		_, rest, _ := strings.Cut(metrics, "\n"+name+" ")
		text, _, _ := strings.Cut(rest, "\n")
		number, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return usage, fmt.Errorf("the metric %s: %w", name, err)
		}
		*value = int64(number)
	}
	usage.StoreBytes, err = diskUsage(p.site.path(storeFolder))
	return usage, err
}

// diskUsage counts blocks, since Badger's files are sparse.
func diskUsage(folder string) (bytes int64, err error) {
	err = filepath.Walk(folder, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			bytes += 512 * info.Sys().(*syscall.Stat_t).Blocks
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
	return bytes, err
}
