package config

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/schedule"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// faults collects every bad setting, so that one run names them all.
type faults []error

func (f *faults) require(ok bool, setting, format string, args ...any) {
	if !ok {
		f.add(setting, fmt.Errorf(format, args...))
	}
}

func (f *faults) add(setting string, err error) {
	if err != nil {
		*f = append(*f, fmt.Errorf("%s: %w", setting, err))
	}
}

func (f *faults) requireSelection(prefix string, minConfidence float64, maxTerms int) {
	f.require(minConfidence >= 0 && minConfidence <= 1, prefix+"min_confidence", "%v is not between 0 and 1", minConfidence)
	f.require(maxTerms >= 0, prefix+"max_terms", "%d is negative", maxTerms)
}

func (f *faults) requireSchedule(setting, text string) {
	if text != "" {
		_, err := schedule.Parse(text)
		f.add(fmt.Sprintf("%s %q", setting, text), err)
	}
}

func (c *Config) validate() error {
	var f faults
	f.require(c.Store != "", "store", "name a folder")
	f.add("encoding", checkEncoding(c.Encoding))
	f.require(c.MaxFileSize > 0, "max_file_size", "must be above 0")
	f.require(c.MaxUnpackedSize > 0, "max_unpacked_size", "must be above 0")
	f.require(c.MaxReadTime > 0, "max_read_time", "must be above 0")
	if err := c.RankOptions().Validate(); err != nil {
		f = append(f, err)
	}
	f.add("patterns", index.ValidatePatterns(c.IndexOptions().Patterns))
	f.requireSelection("", c.MinConfidence, c.MaxTerms)
	f.require(c.QuietPeriod > 0, "quiet_period", "must be above 0")
	f.require(c.RescanInterval >= Duration(time.Second), "rescan_interval", "must be a second or more")
	f.require(c.Listen == "" || isAddress(c.Listen), "listen", `%q is not an address such as "127.0.0.1:8417"`, c.Listen)
	f.require(c.PublicURL == "" || isSite(c.PublicURL), "public_url", `%q is not an address such as "https://terms.example.org"`, c.PublicURL)
	f.require(c.MinFreeSpace >= store.Reserve, "min_free_space", "must be %dMiB or more", store.Reserve>>20)
	f.requireSchedule("backup_schedule", c.BackupSchedule)
	f.require(c.BackupsKept >= 1, "backups_kept", `must be 1 or more; backup_schedule = "" turns backups off`)
	c.validateSources(&f)
	c.validateExports(&f)
	return errors.Join(f...)
}

func checkEncoding(name string) error {
	reader, err := ingest.NewReader(ingest.ReadOptions{Encoding: name})
	if err != nil {
		return err
	}
	return reader.Close()
}

func isAddress(address string) bool {
	_, port, splitErr := net.SplitHostPort(address)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return splitErr == nil && portErr == nil
}

func isSite(address string) bool {
	site, err := url.Parse(address)
	return err == nil && site.Host != "" && (site.Scheme == "http" || site.Scheme == "https")
}

func (c *Config) validateSources(f *faults) {
	named := map[string]bool{}
	for i, source := range c.Sources {
		prefix := fmt.Sprintf("source %d: ", i+1)
		f.require(source.Path != "", prefix+"path", "name a folder")
		f.require(source.Path != c.Store, prefix+"path", "%s is the store; give the store a folder of its own", source.Path)
		f.require(!strings.Contains(source.Name, "/"), prefix+"name", "%q has a slash", source.Name)
		f.require(!named[source.Name], prefix+"name", "two sources are named %q; give each its own", source.Name)
		named[source.Name] = true
		f.add(strings.TrimSuffix(prefix, ": "), source.ScanOptions().Validate())
	}
}

func (c *Config) validateExports(f *faults) {
	written := map[string]bool{}
	for i, export := range c.Exports {
		prefix := fmt.Sprintf("export %d: ", i+1)
		f.require(export.Path != "", prefix+"path", "name a file")
		f.require(!written[export.Path], prefix+"path", "another export writes %s too", export.Path)
		written[export.Path] = true
		f.require(export.Path != c.File || c.File == "", prefix+"path", "%s is this file", export.Path)
		f.require(!store.Folder(c.Store).Owns(export.Path), prefix+"path", "%s is part of the store", export.Path)
		_, err := export.ChosenFormat()
		f.add(prefix+"format", err)
		f.add(prefix+"select", oneOf(export.Select, glossary.Glossary, glossary.Accepted, glossary.Confident, glossary.Decided, glossary.All))
		f.add(prefix+"order", oneOf(export.Order, glossary.ByRank, glossary.Alphabetical, glossary.ByFrequency, glossary.ByDocuments))
		f.requireSchedule(prefix+"schedule", export.Schedule)
		f.requireSelection(prefix, export.MinConfidence, export.MaxTerms)
	}
}

// oneOf allows the choices and no choice at all.
func oneOf[T ~string](value T, choices ...T) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return fmt.Errorf("%q is not one of %q", value, choices)
}
