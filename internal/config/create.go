package config

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"github.com/BurntSushi/toml"
)

//go:embed template.toml
var commentedTemplate string

// Create writes a commented file with the store and folders that flags name,
// and returns its path. It never overwrites one.
func Create(flags Flags) (string, error) {
	path := cmp.Or(flags.File, defaultFile)
	folder := filepath.Dir(path)
	c := Default()
	if flags.Store != "" {
		c.Store = seenFrom(folder, flags.Store)
	}
	c.Sources = docsSources(flags.Docs)
	for i, source := range c.Sources {
		c.Sources[i].Path = seenFrom(folder, source.Path)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("%s exists already: edit it, or name another file with --config", path)
	}
	if err != nil {
		return "", err
	}
	return path, errors.Join(c.writeCommented(file), file.Close())
}

func (c Config) writeCommented(w io.Writer) error {
	functions := template.FuncMap{"toml": func(value any) (string, error) {
		text, err := toml.Marshal(value)
		return string(text), err
	}}
	return template.Must(template.New(defaultFile).Funcs(functions).Parse(commentedTemplate)).Execute(w, c)
}

// seenFrom rewrites a path typed in the working folder for a file in folder.
func seenFrom(folder, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	workingFolder, _ := os.Getwd()
	path = absolute(workingFolder, path)
	if relative, err := filepath.Rel(absolute(workingFolder, folder), path); err == nil {
		return filepath.ToSlash(relative)
	}
	return path
}
