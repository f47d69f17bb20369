package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/dgraph-io/badger/v4"
)

func TestCheckTables(t *testing.T) {
	sound := t.TempDir()
	db := must(badger.Open(badger.DefaultOptions(sound).WithLogger(nil).WithMemTableSize(8 << 20).WithValueLogFileSize(1 << 20)))
	for i := range 2000 {
		key := fmt.Appendf(nil, "key %d", i)
		if err := db.Update(func(txn *badger.Txn) error { return txn.Set(key, key) }); err != nil {
			t.Fatal(err)
		}
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	if err := CheckTables(sound); err != nil {
		t.Fatalf("a sound folder: %v", err)
	}

	for how, damage := range map[string]func([]byte) []byte{
		"emptied":   func([]byte) []byte { return nil },
		"cut short": func(b []byte) []byte { return b[:len(b)-5] },
		"zeroed":    func(b []byte) []byte { return make([]byte, len(b)) },
		"all ones":  func(b []byte) []byte { return bytes.Repeat([]byte{0xff}, len(b)) },
		"one bit":   func(b []byte) []byte { b[len(b)/3] ^= 1; return b },
	} {
		for _, name := range []string{"000001.sst", "MANIFEST"} {
			folder := t.TempDir()
			path := filepath.Join(folder, name)
			if err := os.CopyFS(folder, os.DirFS(sound)); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, damage(must(os.ReadFile(path))), 0o600); err != nil {
				t.Fatal(err)
			}
			if CheckTables(folder) == nil {
				t.Errorf("%s %s passes", name, how)
			}
		}
	}
}
