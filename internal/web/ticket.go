package web

import (
	"crypto/rand"
	"maps"
	"sync"
	"time"
)

// ticketLife leaves a browser time to start.
const ticketLife = 2 * time.Minute

// tickets stand in for the token, once each. A browser is started with one,
// because every user of a machine can read its command line.
type tickets struct {
	mu      sync.Mutex
	expires map[string]time.Time
}

func (t *tickets) issue(now time.Time) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.expires == nil {
		t.expires = map[string]time.Time{}
	}
	maps.DeleteFunc(t.expires, func(_ string, end time.Time) bool { return now.After(end) })
	ticket := rand.Text()
	t.expires[ticket] = now.Add(ticketLife)
	return ticket
}

func (t *tickets) redeem(ticket string, now time.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	end := t.expires[ticket]
	delete(t.expires, ticket)
	return now.Before(end)
}
