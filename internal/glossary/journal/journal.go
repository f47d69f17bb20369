// Package journal stores records as lines of text: a header that names the kind
// of file and its format, then for each record its CRC-32 and its JSON.
package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"strconv"

	"github.com/bootstrapd/bootstrapd/internal/export"
)

// format is the version of the bytes, those of the records included.
const format = 1

// The errors of bytes that cannot be read.
var (
	ErrDamaged     = errors.New("it is damaged")
	ErrNewerFormat = errors.New("it was written by a newer bootstrapd")
)

func header(kind string) []byte { return fmt.Appendf(nil, "bootstrapd %s %d\n", kind, format) }

func checksum(record []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(record)) }

func appendLine[T any](data []byte, record T) ([]byte, error) {
	encoded, err := json.Marshal(record)
	return fmt.Appendf(data, "%s %s\n", checksum(encoded), encoded), err
}

// Encode returns a file that holds the records.
func Encode[T any](kind string, records ...T) (data []byte, err error) {
	data = header(kind)
	for _, record := range records {
		if data, err = appendLine(data, record); err != nil {
			return nil, err
		}
	}
	return data, nil
}

// Decode returns the record of a file that holds one.
func Decode[T any](kind string, data []byte) (record T, err error) {
	records, err := decodeAll[T](kind, data)
	if err != nil {
		return record, err
	}
	if len(records) != 1 {
		return record, fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	return records[0], nil
}

func decodeAll[T any](kind string, data []byte) ([]T, error) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	written, named := bytes.CutPrefix(first, []byte("bootstrapd "+kind+" "))
	version, _ := strconv.Atoi(string(bytes.TrimSpace(written))) // No number is no version.
	switch {
	case !named || version < 1:
		return nil, fmt.Errorf("%w, or is no %s file of bootstrapd", ErrDamaged, kind)
	case version > format:
		return nil, fmt.Errorf("%w, in format %d; this one reads format %d", ErrNewerFormat, version, format)
	}
	var records []T
	for line := range bytes.Lines(rest) {
		sum, encoded, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
		var record T
		if string(sum) != checksum(encoded) || json.Unmarshal(encoded, &record) != nil {
			return nil, fmt.Errorf("%w at line %d", ErrDamaged, len(records)+2)
		}
		records = append(records, record)
	}
	return records, nil
}

// Log is a file that only grows. It is not safe for concurrent use.
type Log[T any] struct {
	path string
	// size counts the bytes of whole lines.
	size int64
}

// Open returns a log and its records. A last line without its end was never
// acknowledged, and is passed over. A missing file is made.
func Open[T any](path, kind string) (*Log[T], []T, error) {
	log := &Log[T]{path: path}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data = header(kind)
		_, err = export.WriteFile(path, data)
	}
	if err != nil {
		return nil, nil, err
	}
	log.size = int64(bytes.LastIndexByte(data, '\n') + 1)
	records, err := decodeAll[T](kind, data[:log.size])
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return log, records, nil
}

// Append returns once the record is on the disk.
func (l *Log[T]) Append(record T) error {
	line, err := appendLine(nil, record)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(l.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := writeEnd(file, l.size, line); err != nil {
		// A record that was refused must not turn up after a restart.
		return errors.Join(err, file.Truncate(l.size))
	}
	l.size += int64(len(line))
	return nil
}

func writeEnd(file *os.File, offset int64, line []byte) error {
	if err := file.Truncate(offset); err != nil {
		return err
	}
	if _, err := file.WriteAt(line, offset); err != nil {
		return err
	}
	return file.Sync()
}
