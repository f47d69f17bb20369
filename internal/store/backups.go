package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/export"
)

// backupName is a time layout, in UTC so that names sort by age.
const backupName = "glossary-20060102T150405Z.backup"

// Backup is one automatic backup.
type Backup struct {
	Path string
	Made time.Time
}

// Backups is the folder of the automatic backups.
func (f Folder) Backups() string { return f.path("backups") }

// ListBackups returns the automatic backups, oldest first.
func (f Folder) ListBackups() ([]Backup, error) {
	files, err := os.ReadDir(f.Backups())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, file := range files {
		if made, err := time.Parse(backupName, file.Name()); err == nil {
			backups = append(backups, Backup{Path: filepath.Join(f.Backups(), file.Name()), Made: made})
		}
	}
	return backups, err
}

// AddBackup saves content unless the newest backup holds just that, and then
// deletes all but the newest few. Quiet days thus push no older backup out.
func (f Folder) AddBackup(content []byte, now time.Time, keep int) (added bool, err error) {
	backups, err := f.ListBackups()
	if err != nil {
		return false, err
	}
	if len(backups) > 0 {
		if newest, err := os.ReadFile(backups[len(backups)-1].Path); err == nil && bytes.Equal(newest, content) {
			return false, nil
		}
	}
	if err := os.MkdirAll(f.Backups(), 0o700); err != nil {
		return false, err
	}
	path := filepath.Join(f.Backups(), now.UTC().Format(backupName))
	if _, err := export.WriteFile(path, content); err != nil {
		return false, err
	}
	for _, old := range backups[:max(0, len(backups)+1-keep)] {
		if old.Path != path {
			err = errors.Join(err, os.Remove(old.Path))
		}
	}
	return true, err
}
