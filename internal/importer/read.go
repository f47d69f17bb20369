package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits that docs/import.md states.
const (
	// MaxBytes is the size of the largest file that Read takes.
	MaxBytes      = 64 << 20
	maxUnpacked   = 512 << 20
	maxRows       = 500_000
	maxColumns    = 256
	maxTermLength = 200
	// maxCellLength is what a spreadsheet's cell holds.
	maxCellLength = 32_767
)

var (
	errTooLarge    = fmt.Errorf("it is larger than %d MB; import it in parts", MaxBytes>>20)
	errTooManyRows = fmt.Errorf("it has more than %d rows; import it in parts", maxRows)
)

// ReadFile is Read for a file on disk, or a pipe.
func ReadFile(path string, options Options) ([]Row, error) {
	content, err := Load(path)
	if err != nil {
		return nil, err
	}
	return Read(path, content, options)
}

// Load returns the bytes of a file or a pipe that is no larger than Read takes.
func Load(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%q: %w", path, errors.Unwrap(err))
	}
	if len(content) > MaxBytes {
		return nil, fmt.Errorf("%q: %w", path, errTooLarge)
	}
	return content, nil
}

// Read returns the rows of a file, or an error that names the file and the rows
// at fault. The name's extension tells a plain list from CSV; other formats are
// known by their content.
func Read(name string, content []byte, options Options) ([]Row, error) {
	if options.Note == nil {
		options.Note = func(string) {}
	}
	rows, err := parse(strings.ToLower(filepath.Ext(name)), content, options)
	if err == nil && !options.AllowRepeats {
		err = checkDistinct(rows)
	}
	if err != nil {
		return nil, fmt.Errorf("%q: %w", name, err)
	}
	return rows, nil
}

var (
	zipSignature = []byte("PK\x03\x04")
	// Both the old Excel format and an encrypted workbook are compound files.
	compoundSignature = []byte("\xD0\xCF\x11\xE0")
	xmlStart          = regexp.MustCompile(`^\s*<(\?xml|!DOCTYPE|!--|martif\b|tbx\b)`)
	jsonStart         = regexp.MustCompile(`^\s*\[\s*\{\s*"`)
)

// documentTypes would pass for a plain list, and their markup for terms.
var documentTypes = []string{".htm", ".html", ".pdf", ".rtf", ".tex", ".ttl", ".yaml", ".yml"}

func parse(extension string, content []byte, options Options) ([]Row, error) {
	names, err := parseMap(options.Map)
	switch {
	case err != nil:
		return nil, err
	case len(content) > MaxBytes:
		return nil, errTooLarge
	case slices.Contains(documentTypes, extension):
		return nil, fmt.Errorf("a %s file cannot be imported; save the terms as a list, CSV, XLSX or TBX", extension)
	case bytes.HasPrefix(content, compoundSignature):
		return nil, errors.New("it has a password or is in an old Office format; save it as .xlsx without a password, or as CSV")
	case bytes.HasPrefix(content, zipSignature) || extension == ".xlsx":
		return readWorkbook(content, names, options.Note)
	}
	text, decodeErr := decode(content, options.Encoding)
	isXML := extension == ".tbx" || xmlStart.MatchString(text)
	switch {
	case isXML && len(names) > 0:
		return nil, errors.New("TBX has no columns for --map to name")
	case isXML && decodeErr != nil && options.Encoding == "":
		return readTBX(content, declaredEncoding, options.Note)
	case decodeErr != nil:
		return nil, decodeErr
	case isXML:
		return readTBX([]byte(text), alreadyDecoded, options.Note)
	case extension == ".json" || jsonStart.MatchString(text):
		return readJSON(text)
	}
	return readDelimited(text, extension == ".csv" || extension == ".tsv", names)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode returns the text, or as much of it as comes before a fault.
func decode(content []byte, name string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	if name != "" {
		named, err := htmlindex.Get(name)
		if err != nil {
			return "", fmt.Errorf("unknown encoding %q; try windows-1252, macintosh or utf-16le", name)
		}
		if named != unicode.UTF8 {
			decoder = named.NewDecoder()
		}
	}
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator), content)
	text := lineEnds.Replace(string(decoded))
	if err != nil {
		return text, fmt.Errorf("line %d is not %s text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252",
			1+strings.Count(text, "\n"), cmp.Or(name, "UTF-8"))
	}
	if firstLine, _, _ := strings.Cut(text, "\n"); strings.Contains(firstLine, "\x00") {
		return "", errors.New("it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8, or pass --encoding utf-16le")
	}
	return text, nil
}
