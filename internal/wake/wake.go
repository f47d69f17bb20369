// Package wake lets one goroutine tell another to look again.
package wake

// Signal is received once for any number of sends since the last time.
type Signal chan struct{}

// New returns a Signal that has not been sent.
func New() Signal { return make(Signal, 1) }

// Send never waits.
func (s Signal) Send() {
	select {
	case s <- struct{}{}:
	default:
	}
}
