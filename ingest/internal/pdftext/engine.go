// Package pdftext gives the words of a PDF with their places and fonts. It runs
// PDFium as WebAssembly, with no access to files, a fresh instance for each PDF.
package pdftext

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// The reasons for which a PDF gives no pages.
var (
	ErrEncrypted = errors.New("it needs a password")
	ErrDamaged   = errors.New("it is not a whole PDF file")
	// ErrStopped says that PDFium gave up, as it does when its memory runs out.
	ErrStopped = errors.New("the PDF engine stopped")
)

// Engine reads PDFs, any number at once. It costs nothing until it is started.
type Engine struct {
	// CacheDir, unless it is empty, is where the compiled engine is kept.
	CacheDir string
	// MaxMemory is how many bytes the reading of one PDF may take.
	MaxMemory int64

	once    sync.Once
	started chan struct{}
	pool    pdfium.Pool
	cache   wazero.CompilationCache
	err     error
	// abandon stops a start that is under way.
	abandon context.CancelFunc
	reading sync.RWMutex
}

// Start waits until the engine is ready, which takes seconds unless it is cached.
func (e *Engine) Start(ctx context.Context) error {
	e.once.Do(func() {
		var life context.Context
		life, e.abandon = context.WithCancel(context.Background())
		e.started = make(chan struct{})
		go func() {
			defer close(e.started)
			e.err = e.compile(life)
		}()
	})
	if e.started == nil {
		return errors.New("the reader is closed")
	}
	select {
	case <-e.started:
		return e.err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (e *Engine) compile(ctx context.Context) (err error) {
	const pageSize, mostPages = 64 << 10, 1 << 16
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithCloseOnContextDone(true).
		WithMemoryLimitPages(uint32(min(e.MaxMemory/pageSize, mostPages)))
	start := func(config wazero.RuntimeConfig) (pdfium.Pool, error) {
		return webassembly.Init(webassembly.Config{
			Context:       experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)),
			MaxTotal:      -1,
			RuntimeConfig: config,
			FSConfig:      wazero.NewFSConfig(),
			Stdout:        io.Discard,
			Stderr:        io.Discard,
		})
	}
	// A cache that is damaged or cannot be written only costs time.
	if e.CacheDir != "" {
		if e.cache, err = wazero.NewCompilationCacheWithDir(e.CacheDir); err == nil {
			if e.pool, err = start(config.WithCompilationCache(e.cache)); err == nil {
				return nil
			}
		}
	}
	if e.pool, err = start(config); err != nil {
		return fmt.Errorf("the PDF engine did not start: %w", err)
	}
	return nil
}

// Close frees the engine, and stops any reading that is under way.
func (e *Engine) Close() error {
	e.once.Do(func() {})
	if e.started == nil {
		return nil
	}
	e.abandon()
	<-e.started
	e.reading.Lock()
	defer e.reading.Unlock()
	var err error
	if e.pool != nil {
		err = e.pool.Close()
	}
	if e.cache != nil {
		err = errors.Join(err, e.cache.Close(context.Background()))
	}
	return err
}

// Read returns the lines of each page, in the order in which the PDF draws them.
func (e *Engine) Read(ctx context.Context, content []byte) ([][]Line, error) {
	if err := e.Start(ctx); err != nil {
		return nil, err
	}
	e.reading.RLock()
	defer e.reading.RUnlock()
	instance, err := e.pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, fmt.Errorf("the PDF engine did not start: %w", err)
	}
	killed := make(chan struct{})
	spare := context.AfterFunc(ctx, func() {
		defer close(killed)
		_ = instance.Kill() // The reading fails, which is all that is wanted.
	})
	defer func() {
		if spare() {
			instance.Close()
		} else {
			<-killed
		}
	}()

	pages, err := readPages(instance, content)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case errors.Is(err, pdfiumerrors.ErrPassword), errors.Is(err, pdfiumerrors.ErrSecurity):
		return nil, ErrEncrypted
	case errors.Is(err, pdfiumerrors.ErrFormat), errors.Is(err, pdfiumerrors.ErrFile), errors.Is(err, pdfiumerrors.ErrPage):
		return nil, ErrDamaged
	case err != nil:
		return nil, ErrStopped
	}
	return pages, nil
}

func readPages(instance pdfium.Pdfium, content []byte) ([][]Line, error) {
	opened, err := instance.OpenDocument(&requests.OpenDocument{File: &content})
	if err != nil {
		return nil, err
	}
	count, err := instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return nil, err
	}
	var pages [][]Line
	fonts := map[Font]*Font{}
	for index := range count.PageCount {
		lines, err := readPage(instance, requests.PageByIndex{Document: opened.Document, Index: index}, fonts)
		if err != nil {
			return nil, err
		}
		pages = append(pages, lines)
	}
	return pages, nil
}
