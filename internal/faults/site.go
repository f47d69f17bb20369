//go:build linux

package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// patience bounds every wait. Only a hang should reach it, even on a busy machine.
const patience = time.Minute

const (
	docsFolder   = "docs"
	storeFolder  = "store"
	exportFolder = "exports"
	jsonExport   = exportFolder + "/terms.json"
	pageExport   = exportFolder + "/glossary.html"
	configFile   = "config.toml"
)

// settings leave rescans out, which would hide a missed event.
const settings = `store = "` + storeFolder + `"
quiet_period = "30ms"
rescan_interval = "24h"
listen = "127.0.0.1:0"

[[source]]
name = "docs"
path = "` + docsFolder + `"

[[export]]
path = "` + jsonExport + `"

[[export]]
path = "` + pageExport + `"
`

// Site is a folder with settings, documents, a store and exports, and the
// record of what was decided there.
type Site struct {
	binary, folder string
	// env is added to the program's environment.
	env       []string
	random    *rand.Rand
	documents documents
	ledger    ledger
}

// NewSite fills an empty folder with settings and so many documents. The seed
// gives the documents, the changes and the decisions.
func NewSite(binary, folder string, documentCount int, seed uint64) (*Site, error) {
	s := &Site{binary: binary, folder: folder, random: rand.New(rand.NewPCG(seed, 0))}
	s.documents = documents{folder: s.path(docsFolder), usual: documentCount, random: s.random}
	s.ledger = ledger{random: rand.New(rand.NewPCG(seed, 1)), possible: map[aspect][]string{}}
	if err := os.MkdirAll(s.path(exportFolder), 0o755); err != nil {
		return nil, err
	}
	for range documentCount {
		if err := s.documents.add(); err != nil {
			return nil, err
		}
	}
	return s, os.WriteFile(s.path(configFile), []byte(settings), 0o644)
}

func (s *Site) path(parts ...string) string { return filepath.Join(s.folder, filepath.Join(parts...)) }

func (s *Site) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.binary, args...)
	cmd.Dir, cmd.Env = s.folder, append(os.Environ(), s.env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// run returns a command's standard output, or an error that holds all it printed.
func (s *Site) run(args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := s.command(ctx, args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return stdout, fmt.Errorf("bootstrapd %s: %w\n%s%s", strings.Join(args, " "), err, stdout, &stderr)
	}
	return stdout, nil
}

func runJSON[T any](s *Site, args ...string) (T, error) {
	var value T
	output, err := s.run(args...)
	if err == nil {
		err = json.Unmarshal(output, &value)
	}
	return value, err
}
