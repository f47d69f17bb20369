package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/table"
)

// CheckTables holds the files of a closed Badger folder against their
// checksums. Badger itself would panic in a goroutine of its own on a table
// that is cut short, end a scan in silence at a bad block, and delete the tables
// that a truncated manifest has lost.
func CheckTables(folder string) error {
	files, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	listed, err := listedTables(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Join(folder, badger.ManifestFilename), err)
	}
	for id, manifest := range listed {
		name := table.NewFilename(id, folder)
		if err := checkTable(name, table.Options{Compression: manifest.Compression}); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	tables, crashed := 0, false
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".sst") {
			tables++
		}
		// Only a crash leaves a memtable, and with it perhaps a table half written.
		crashed = crashed || strings.HasSuffix(file.Name(), ".mem")
	}
	if tables > len(listed) && !crashed {
		return fmt.Errorf("%s has lost track of some tables", filepath.Join(folder, badger.ManifestFilename))
	}
	return nil
}

func listedTables(folder string) (map[uint64]badger.TableManifest, error) {
	file, err := os.Open(filepath.Join(folder, badger.ManifestFilename))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	manifest, _, err := badger.ReplayManifestFile(file, 0, badger.Options{})
	return manifest.Tables, err
}

var errGarbled = errors.New("it is cut short or garbled")

func checkTable(name string, options table.Options) (err error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer func() {
		if recover() != nil {
			err = errGarbled
		}
	}()
	opened, err := table.OpenInMemoryTable(content, 0, &options)
	if err != nil || opened.VerifyChecksum() != nil {
		return errGarbled
	}
	return nil
}
