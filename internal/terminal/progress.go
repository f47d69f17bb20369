package terminal

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	// Work shorter than progressDelay shows no progress at all.
	progressDelay = 300 * time.Millisecond
	redrawEvery   = 100 * time.Millisecond
	// noEnd makes a bar a spinner.
	noEnd = -1
)

// Progress is the last line of a terminal, which tells how long work is going.
// Lines written to it appear above that one. On anything but a terminal it only
// passes them on. It is safe for concurrent use.
type Progress struct {
	out  io.Writer
	stop func()

	mu          sync.Mutex
	text        string
	left, total int64
	bar         *progressbar.ProgressBar
}

// NewProgress returns a Progress that draws on w until Close.
func NewProgress(w io.Writer) *Progress {
	p := &Progress{out: w, stop: func() {}}
	if Is(w) {
		p.start(progressDelay)
	}
	return p
}

func (p *Progress) start(delay time.Duration) {
	closed := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for ; ; delay = redrawEvery {
			select {
			case <-closed:
				return
			case <-time.After(delay):
				p.draw()
			}
		}
	})
	p.stop = sync.OnceFunc(func() { close(closed); drawing.Wait() })
}

// Show says what is being done and how much of it is left, in any unit. The
// most that has been left is the whole. With nothing left it shows a spinner.
func (p *Progress) Show(text string, left int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text, p.left, p.total = text, left, max(p.total, left)
}

// draw ignores errors: a terminal that has gone needs no progress.
func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	end := p.total
	if p.left == 0 {
		end = noEnd
	}
	if p.bar != nil && (p.bar.State().Max == noEnd) != (end == noEnd) || p.bar != nil && end > p.bar.GetMax64() {
		p.erase()
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(end,
			progressbar.OptionSetWriter(p.out), progressbar.OptionSetWidth(24), progressbar.OptionShowDescriptionAtLineEnd(),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionUseANSICodes(true),
			progressbar.OptionSpinnerType(14), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	p.bar.Describe(p.text)
	if end == noEnd {
		_ = p.bar.Add(1)
	} else {
		_ = p.bar.Set64(p.total - p.left)
	}
}

func (p *Progress) erase() {
	if p.bar != nil {
		fmt.Fprint(p.out, "\r\x1b[2K")
		p.bar = nil
	}
}

// Write prints whole lines.
func (p *Progress) Write(lines []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	return p.out.Write(lines)
}

// Close takes the line off the terminal.
func (p *Progress) Close() {
	p.stop()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
}
