package config

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var update = flag.Bool("update", false, "write the repository's config.toml again")

func TestRepositoryFileHoldsTheDefaults(t *testing.T) {
	const path = "../../config.toml"
	var want bytes.Buffer
	if err := Default().writeCommented(&want); err != nil {
		t.Fatal(err)
	}
	if *update {
		write(t, path, want.String())
	}
	content, err := os.ReadFile(path)
	if err != nil || !bytes.Equal(content, want.Bytes()) {
		t.Fatalf("config.toml is not what init writes (%v): run go test ./internal/config -update", err)
	}
	if got, err := Parse(content); err != nil || !reflect.DeepEqual(got, Default()) {
		t.Errorf("config.toml gives %+v, %v\nwant %+v", got, err, Default())
	}
	keys := slices.Concat(keysOf(reflect.TypeFor[Config]()), keysOf(reflect.TypeFor[Source]()), keysOf(reflect.TypeFor[Export]()))
	for _, key := range keys {
		if !regexp.MustCompile(`(?m)^(# )?(` + key + ` = |\[\[` + key + `\]\])`).Match(content) {
			t.Errorf("config.toml does not show %s", key)
		}
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	const export = "[[export]]\npath = 'a.csv'\n"
	for content, want := range map[string]string{
		"max_trems = 5":                        "unknown setting max_trems; did you mean max_terms?",
		export + "listen = ':1'":               "unknown setting export.listen; move it above the first table",
		"max_terms = 'many'":                   "max_terms",
		"max_terms = -1":                       "max_terms: -1 is negative",
		"min_confidence = nan":                 "min_confidence: NaN is not between 0 and 1",
		"quiet_period = 5":                     `line 1: quiet_period: "5" is not a duration`,
		"max_file_size = 'big'":                `max_file_size: "big" is not a size`,
		"log_level = 'loud'":                   "log_level",
		"listen = '8417'":                      `listen: "8417" is not an address`,
		"store = “here”":                       "use straight quotes",
		"store =\u00a0'here'":                  "no-break space",
		`store = "C:\Users\me"`:                "single quotes",
		"[[source]]\nname = 'a'":               "source 1: path",
		"[[source]]\npath='a'\ninclude=['[']":  `source 1: include: "[" is not a glob`,
		"source = [{path='a/x'},{path='b/x'}]": `two sources are named "x"`,
		export + export:                        "export 2: path: another export writes",
		export + "schedule = 'daily'":          `export 1: schedule "daily"`,
		export + "schedule = 'CRON_TZ=UTC'":    "needs a schedule after it",
		export + "schedule = '0 0 30 2 *'":     "never comes",
		export + "schedule = '@every -1h'":     "a second or more",
	} {
		file := filepath.Join(t.TempDir(), "my.toml")
		write(t, file, content)
		_, err := Load(Flags{File: file})
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), file) {
			t.Errorf("%s\ngives %v\nwant %s", content, err, want)
		}
	}
}

func TestPathsStartWhereTheyWereWritten(t *testing.T) {
	fileFolder, workingFolder := t.TempDir(), t.TempDir()
	t.Chdir(workingFolder)
	file := filepath.Join(fileFolder, "config.toml")
	write(t, file, "[[source]]\npath = 'guides'\n[[export]]\npath = 'out/terms.csv'")

	c, err := Load(Flags{File: file, Store: "here"})
	if err != nil {
		t.Fatal(err)
	}
	got := []string{c.Store, c.Sources[0].Name, c.Sources[0].Path, c.Exports[0].Path}
	want := []string{filepath.Join(workingFolder, "here"), "guides", filepath.Join(fileFolder, "guides"), filepath.Join(fileFolder, "out", "terms.csv")}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyANamedFileMustExist(t *testing.T) {
	t.Chdir(t.TempDir())
	if c, err := Load(Flags{}); err != nil || c.File != "" {
		t.Errorf("without a file: %q, %v", c.File, err)
	}
	if _, err := Load(Flags{File: "config.toml"}); err == nil {
		t.Error("a missing --config was accepted")
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const plain = "max_terms = 7\nstop_words = ['café']\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	for _, content := range []string{"\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r\n"), utf16} {
		if c, err := Parse([]byte(content)); err != nil || c.MaxTerms != 7 || c.StopWords[0] != "café" {
			t.Errorf("%q gives %d, %q, %v", content, c.MaxTerms, c.StopWords, err)
		}
	}
}

func TestMarshalRoundTrip(t *testing.T) {
	want := Default()
	want.MaxFileSize, want.Patterns = 1234567, []string{"NN NN"}
	want.Exports = []Export{{Path: "a.csv", Quotes: true}, {Path: "b.csv"}}
	content, err := want.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Parse(content); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}
