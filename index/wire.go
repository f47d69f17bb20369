package index

import (
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// writer appends the varints and strings that stored values are made of.
type writer struct {
	data []byte
}

func (w *writer) number(n int)     { w.data = binary.AppendUvarint(w.data, uint64(n)) }
func (w *writer) signed(n int64)   { w.data = binary.AppendVarint(w.data, n) }
func (w *writer) raw(bytes []byte) { w.data = append(w.data, bytes...) }

func (w *writer) text(s string) {
	w.number(len(s))
	w.data = append(w.data, s...)
}

// reader is the inverse of writer. After a fault it yields zeros, and err says so.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || int(n) < 0 {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

// below reads a number that is valid only under limit.
func (r *reader) below(limit int) int {
	n := r.number()
	if n >= limit {
		r.fail()
		return 0
	}
	return n
}

// length reads how many items follow, each of a byte or more.
func (r *reader) length() int { return r.below(len(r.data)) }

func (r *reader) signed() int64 {
	n, size := binary.Varint(r.data)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return n
}

func (r *reader) raw(n int) []byte {
	if n > len(r.data) {
		r.fail()
		return make([]byte, n)
	}
	bytes := r.data[:n]
	r.data = r.data[n:]
	return bytes
}

func (r *reader) text() string { return string(r.raw(r.length())) }

func (r *reader) fail() { r.data, r.failed = nil, true }

func (r *reader) err() error {
	if r.failed {
		return fmt.Errorf("%w: a record is cut short or out of range", ErrDamaged)
	}
	return nil
}

// The constructors fail only for invalid options.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<20))
		return encoder
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0))
		return decoder
	})
)

func compress(data []byte) []byte { return compressor().EncodeAll(data, make([]byte, 0, len(data)/2)) }

// decompress appends to dst, and checks the checksum that each value carries.
func decompress(dst, data []byte) ([]byte, error) {
	dst, err := decompressor().DecodeAll(data, dst)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return dst, nil
}
