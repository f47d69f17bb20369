package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const defaultFile = "config.toml"

// Flags are the command line's settings, which outrank the file's.
type Flags struct {
	File   string
	Docs   []string
	Store  string
	Listen string

	Preset, Method, Classifier string
}

// Error is a fault in the settings.
type Error struct {
	// File is empty if the settings came from flags alone.
	File string
	Err  error
}

func (e *Error) Error() string {
	if e.File == "" {
		return e.Err.Error()
	}
	return e.File + ": " + strings.ReplaceAll(e.Err.Error(), "\n", "\n"+e.File+": ")
}

func (e *Error) Unwrap() error { return e.Err }

// Load reads the file that flags name, or ./config.toml if there is one, lays
// the flags over it, and checks the result. Any error is an *Error.
func Load(flags Flags) (Config, error) {
	file := cmp.Or(flags.File, defaultFile)
	c, err := read(file)
	if errors.Is(err, fs.ErrNotExist) && flags.File == "" {
		file, c, err = "", Default(), nil
	}
	if err == nil {
		err = c.apply(flags)
	}
	if err == nil {
		err = c.validate()
	}
	if err != nil {
		return Config{}, &Error{File: file, Err: err}
	}
	return c, nil
}

func read(file string) (Config, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return Config{}, errors.Unwrap(err) // Error names the file already.
	}
	c, err := Parse(content)
	if err != nil {
		return Config{}, err
	}
	if c.File, err = filepath.Abs(file); err != nil {
		return Config{}, err
	}
	c.resolve(filepath.Dir(c.File))
	return c, nil
}

// Parse lays a file's content over the defaults. It refuses unknown keys, and
// neither checks values nor resolves paths.
func Parse(content []byte) (Config, error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return Config{}, err
	}
	c := Default()
	metadata, err := toml.NewDecoder(bytes.NewReader(content)).Decode(&c)
	if err != nil {
		return Config{}, explainSyntax(err, string(content))
	}
	return c, refuseUnknown(metadata.Undecoded())
}

// Marshal returns TOML from which Parse gives c again.
func (c Config) Marshal() ([]byte, error) { return toml.Marshal(c) }

func (c *Config) apply(flags Flags) error {
	c.Store = cmp.Or(flags.Store, c.Store)
	c.Listen = cmp.Or(flags.Listen, c.Listen)
	c.Preset = cmp.Or(flags.Preset, c.Preset)
	c.Method = cmp.Or(flags.Method, c.Method)
	c.Classifier = cmp.Or(flags.Classifier, c.Classifier)
	if len(flags.Docs) > 0 {
		c.Sources = docsSources(flags.Docs)
	}
	workingFolder, err := os.Getwd()
	c.resolve(workingFolder)
	return err
}

// docsSources names the folders of --docs. A lone one is always "docs", so
// that moving or renaming it changes nothing in the store.
func docsSources(folders []string) []Source {
	if len(folders) == 1 {
		return []Source{{Name: "docs", Path: folders[0]}}
	}
	return NamedSources(folders)
}

// SourcesFor makes sources of paths from the command line. One that is a
// configured source keeps its globs.
func (c Config) SourcesFor(paths []string) []Source {
	sources := NamedSources(paths)
	workingFolder, _ := os.Getwd()
	for i := range sources {
		source := &sources[i]
		for _, configured := range c.Sources {
			if configured.Path == absolute(workingFolder, source.Path) {
				source.Include, source.Exclude = configured.Include, configured.Exclude
			}
		}
	}
	return sources
}

// RequireSources returns an *Error if no folder of documents is named.
func (c Config) RequireSources() error {
	if len(c.Sources) > 0 {
		return nil
	}
	return &Error{File: c.File, Err: errors.New("no folder of documents is named: give --docs DIR, or add a [[source]] to config.toml")}
}

// NamedSources makes a source of each path, named after its last element.
func NamedSources(paths []string) []Source {
	sources := make([]Source, len(paths))
	taken := map[string]bool{}
	for i, path := range paths {
		name := baseName(path)
		for n := 2; taken[name]; n++ {
			name = fmt.Sprintf("%s-%d", baseName(path), n)
		}
		taken[name] = true
		sources[i] = Source{Name: name, Path: path}
	}
	return sources
}

func baseName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return cmp.Or(strings.Trim(filepath.Base(path), `/\`), "docs")
}

// resolve makes every relative path start from folder, and names the sources
// that have no name.
func (c *Config) resolve(folder string) {
	c.Store = absolute(folder, c.Store)
	c.Reference = absolute(folder, c.Reference)
	for i := range c.Sources {
		source := &c.Sources[i]
		source.Path = absolute(folder, source.Path)
		source.Name = cmp.Or(source.Name, baseName(source.Path))
	}
	for i := range c.Exports {
		c.Exports[i].Path = absolute(folder, c.Exports[i].Path)
	}
}

func absolute(folder, path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[2:])
	}
	switch {
	case path == "":
		return ""
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	default:
		return filepath.Join(folder, path)
	}
}
