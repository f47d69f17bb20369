//go:build linux

package faults

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	modifiers = strings.Fields("rotor blade pitch yaw gearbox tower nacelle stator hub grid brake torque coolant shaft flange cable")
	heads     = strings.Fields("bearing controller sensor actuator housing inverter valve damper coupling filter relay pump")
	sentences = []string{
		"The %s is connected to the %s before the first test.",
		"Operators should inspect each %s when they replace the %s.",
		"A worn %s can damage the %s within a few weeks.",
		"If the %s fails, the %s will stop and an alarm is raised.",
		"We found that the %s was much warmer than the %s.",
		"There is one %s for every %s on this site.",
	}
)

const (
	subfolders         = 4
	sentencesInOneFile = 24
)

// documents writes and changes a folder of made-up manuals, no two alike.
type documents struct {
	folder string
	// usual is the number of files near which changes keep the folder.
	usual  int
	random *rand.Rand
	paths  []string
	// serial counts the names and texts made so far.
	serial int
}

func randomTerm(random *rand.Rand) string {
	// The smaller of two draws makes some terms common and some rare.
	pick := func(words []string) string { return words[min(random.IntN(len(words)), random.IntN(len(words)))] }
	return pick(modifiers) + " " + pick(heads)
}

// text also has a word that no earlier text had, as real documents do, so that
// a vocabulary which only grows will show.
func (d *documents) text() []byte {
	d.serial++
	text := fmt.Appendf(nil, "# Servicing the %s\n\nThis page describes the KX%d module.\n", randomTerm(d.random), d.serial)
	for range sentencesInOneFile {
		text = fmt.Appendf(text, sentences[d.random.IntN(len(sentences))]+"\n", randomTerm(d.random), randomTerm(d.random))
	}
	return text
}

func (d *documents) newPath() (string, error) {
	d.serial++
	path := fmt.Sprintf("part%d/page%d.md", len(d.paths)%subfolders, d.serial)
	return path, os.MkdirAll(filepath.Dir(d.file(path)), 0o755)
}

func (d *documents) file(path string) string { return filepath.Join(d.folder, path) }

func (d *documents) add() error {
	path, err := d.newPath()
	if err != nil {
		return err
	}
	d.paths = append(d.paths, path)
	return os.WriteFile(d.file(path), d.text(), 0o644)
}

// change makes so many random changes. The last is an edit, so a new ranking is due.
func (d *documents) change(count int) error {
	for range count - 1 {
		if err := d.changeOne(); err != nil {
			return err
		}
	}
	return os.WriteFile(d.file(d.paths[0]), d.text(), 0o644)
}

// changeOne edits, saves atomically, renames, adds or deletes a file.
func (d *documents) changeOne() error {
	i := d.random.IntN(len(d.paths))
	file := d.file(d.paths[i])
	switch kind := d.random.IntN(5); {
	case kind == 0:
		return os.WriteFile(file, d.text(), 0o644)
	case kind == 1:
		draft := filepath.Join(filepath.Dir(file), ".draft")
		if err := os.WriteFile(draft, d.text(), 0o644); err != nil {
			return err
		}
		return os.Rename(draft, file)
	case kind == 2:
		path, err := d.newPath()
		if err != nil {
			return err
		}
		d.paths[i] = path
		return os.Rename(file, d.file(path))
	case len(d.paths) <= d.usual:
		return d.add()
	default:
		d.paths = slices.Delete(d.paths, i, i+1)
		return os.Remove(file)
	}
}
