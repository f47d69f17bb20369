package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"time"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/bootstrapd/bootstrapd/ingest/internal/pdftext"
)

// The limits that apply where ReadOptions names none.
const (
	DefaultMaxFileSize     = 256 << 20
	DefaultMaxUnpackedSize = 512 << 20
	DefaultTimeout         = 5 * time.Minute
)

// ReadOptions configures a Reader. The zero value gives the defaults.
type ReadOptions struct {
	// Encoding is the WHATWG name, such as "windows-1252", of the encoding of
	// text that has no byte-order mark and declares none. The default is UTF-8.
	Encoding string
	// MaxFileSize is the size in bytes of the largest file that is read.
	MaxFileSize int64
	// MaxUnpackedSize is how many bytes may be unpacked from one file.
	MaxUnpackedSize int64
	// Timeout is how long the reading of one file may take.
	Timeout time.Duration
	// CacheDir is a folder in which the compiled PDF engine is kept between
	// runs, which saves some seconds. It is made when the first PDF is read.
	// If it is empty, nothing is kept.
	CacheDir string
}

// Reader turns files into documents. It is safe for concurrent use.
type Reader struct {
	options ReadOptions
	pdf     *pdftext.Engine
}

// NewReader returns a Reader, or an error that names the option at fault.
func NewReader(options ReadOptions) (*Reader, error) {
	named, err := htmlindex.Get(cmp.Or(options.Encoding, defaultEncoding))
	if err == nil {
		options.Encoding, err = htmlindex.Name(named)
	}
	if err != nil {
		return nil, fmt.Errorf(`unknown encoding %q: use a name such as "utf-8", "windows-1252" or "shift_jis"`, options.Encoding)
	}
	if options.MaxFileSize < 0 || options.MaxUnpackedSize < 0 || options.Timeout < 0 {
		return nil, errors.New("the limits on a file's size and reading time cannot be negative")
	}
	options.MaxFileSize = cmp.Or(options.MaxFileSize, DefaultMaxFileSize)
	options.MaxUnpackedSize = cmp.Or(options.MaxUnpackedSize, DefaultMaxUnpackedSize)
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	// PDFium holds the file and what it unpacks, beside some megabytes of its own.
	const engineMemory = 64 << 20
	engine := &pdftext.Engine{CacheDir: options.CacheDir, MaxMemory: min(options.MaxFileSize, math.MaxUint32) + min(options.MaxUnpackedSize, math.MaxUint32) + engineMemory}
	return &Reader{options: options, pdf: engine}, nil
}

// Close frees the PDF engine, if it was started.
func (r *Reader) Close() error { return r.pdf.Close() }

// Fingerprint identifies how a file of this name is read: under equal
// fingerprints, equal bytes give equal documents. It is empty for a name that
// is not Supported.
func (r *Reader) Fingerprint(name string) string {
	f := formatOf(name)
	if f == nil {
		return ""
	}
	return fmt.Sprintf("%s/%d/%s", f.name, f.version, r.options.Encoding)
}

// Read returns the prose of content, in the format that name's extension tells.
// Unless ctx has ended, an error is the reason to show for skipping the file,
// and does not repeat its name.
func (r *Reader) Read(ctx context.Context, name string, content []byte) (*Document, error) {
	f := formatOf(name)
	if f == nil {
		return nil, fmt.Errorf("unknown type of file %q", filepath.Ext(name))
	}
	if err := r.checkSize(int64(len(content))); err != nil {
		return nil, err
	}
	// The engine's start does not count against the first PDF's time.
	if f.name == "pdf" {
		if err := r.pdf.Start(ctx); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, r.options.Timeout,
		fmt.Errorf("too slow: not read within the limit of %s (max_read_time)", r.options.Timeout))
	defer cancel()

	type result struct {
		document *Document
		err      error
	}
	// A parser that does not watch ctx must not hold up the caller.
	done := make(chan result, 1)
	go func() {
		document, err := r.read(ctx, f, content)
		done <- result{document, err}
	}()
	select {
	case res := <-done:
		return res.document, res.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func (r *Reader) read(ctx context.Context, f *format, content []byte) (document *Document, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			document, err = nil, fmt.Errorf("the %s reader failed on it: %v", f.name, cause)
		}
	}()
	b := newBuilder(ctx)
	b.fail(f.read(r, b, content))
	if document, err = b.document(); err != nil {
		return nil, err
	}
	if err := checkEnglish(document.Blocks); err != nil {
		return nil, err
	}
	return document, nil
}

func (r *Reader) checkSize(size int64) error {
	if size > r.options.MaxFileSize {
		return fmt.Errorf("too large: %s, over the limit of %s (max_file_size)", byteSize(size), byteSize(r.options.MaxFileSize))
	}
	return nil
}

func byteSize(size int64) string {
	if size < 1<<20 {
		return fmt.Sprintf("%d bytes", size)
	}
	return fmt.Sprintf("%.1f MiB", float64(size)/(1<<20))
}
