package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"
)

// Damage is a part of a store that cannot be trusted.
type Damage struct {
	Problem string
	// Repair is the command that mends it.
	Repair string
}

func (d *Damage) Error() string { return fmt.Sprintf("%s\nTo repair it, run: %s", d.Problem, d.Repair) }

// Damaged explains a glossary that cannot be trusted, and names the way out.
func (f Folder) Damaged(cause error) error {
	problem := fmt.Sprintf("the store %s is damaged: %s", f, firstLine(cause))
	if backups, _ := f.ListBackups(); len(backups) > 0 {
		return &Damage{Problem: problem, Repair: "bootstrapd restore --force " + backups[len(backups)-1].Path}
	}
	return &Damage{
		Problem: problem + ". It holds no backup; if you have none either, move the store away to start afresh",
		Repair:  "bootstrapd restore --force BACKUP",
	}
}

// IndexDamaged explains counts that cannot be trusted, and names the way out.
func (f Folder) IndexDamaged(cause error) error {
	return &Damage{
		Problem: fmt.Sprintf("the index of the store %s is damaged, though nothing that people entered is: %s", f, firstLine(cause)),
		Repair:  "bootstrapd reindex",
	}
}

// firstLine leaves out the stack traces that Badger puts in some errors.
func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// IsSystemFault reports whether the system refused something that a sound store
// needs too. Badger keeps only the text of such errors.
func IsSystemFault(err error) bool {
	for _, fault := range []syscall.Errno{syscall.EACCES, syscall.EROFS, syscall.ENOSPC, syscall.ENOMEM, syscall.EMFILE} {
		if strings.Contains(err.Error(), fault.Error()) {
			return true
		}
	}
	return false
}

// DropIndex deletes the closed index. A crash leaves all of it or none.
func (f Folder) DropIndex() error {
	dropped := f.Index() + ".dropped"
	if err := os.RemoveAll(dropped); err != nil || !exists(f.Index()) {
		return err
	}
	if err := os.Rename(f.Index(), dropped); err != nil {
		return err
	}
	return os.RemoveAll(dropped)
}

// HasGlossary reports whether the store holds a glossary, sound or not.
func (f Folder) HasGlossary() bool { return exists(f.Glossary()) }

// ReplaceGlossary has fill make a new glossary beside the closed one, and then
// puts it in its place. It returns where the old one is kept, if there was one.
func (f Folder) ReplaceGlossary(now time.Time, fill func(folder string) error) (kept string, err error) {
	fresh := f.Glossary() + ".new"
	if err := os.RemoveAll(fresh); err != nil {
		return "", err
	}
	if err := fill(fresh); err != nil {
		return "", errors.Join(err, os.RemoveAll(fresh))
	}
	// The state describes the old glossary's ranking.
	if err := os.RemoveAll(f.State()); err != nil {
		return "", err
	}
	if f.HasGlossary() {
		kept = f.Glossary() + now.UTC().Format(".replaced-20060102T150405.000Z")
		if err := os.Rename(f.Glossary(), kept); err != nil {
			return "", err
		}
	}
	if err := os.Rename(fresh, f.Glossary()); err != nil {
		return kept, err
	}
	return kept, f.MarkFormat()
}
