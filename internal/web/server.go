// Package web serves the review page, the API and metrics over TCP, and decides
// who gets in. docs/api.md lists the guards.
package web

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/netutil"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// Options say what a Server serves.
type Options struct {
	// API answers the routes under api.Prefix.
	API    http.Handler
	Status func() api.Status
	// TokenFile is made when the server first listens.
	TokenFile string
	Log       *slog.Logger
}

// Address is where a Server is found.
type Address struct {
	// Listen is a host and port, or empty for nowhere.
	Listen string
	// PublicURL is what browsers ask for, if a proxy or another name leads here.
	PublicURL string
}

// limits keep a slow or greedy client from using up the daemon.
type limits struct {
	header, request, response, idle time.Duration
	headerBytes, connections        int
	bodyBytes                       int64
}

var defaultLimits = limits{
	header:      10 * time.Second,
	request:     time.Minute,
	response:    5 * time.Minute,
	idle:        time.Minute,
	headerBytes: 64 << 10,
	connections: 256,
	bodyBytes:   64 << 20,
}

// closingTime is how long requests may take to finish when the server stops.
const closingTime = 2 * time.Second

// Server is off until it is told to Listen or Invite.
type Server struct {
	options Options
	limits  limits

	mu       sync.Mutex
	address  Address
	http     *http.Server
	listener net.Listener
	gate     *gate
	// url is read without the lock, by requests that stop waits for.
	url atomic.Pointer[string]
}

// New returns a Server that is off.
func New(options Options) *Server {
	return &Server{options: options, limits: defaultLimits}
}

// Listen moves the server to an address, and serves in the background. If the
// address cannot be had, the server stays where it was.
func (s *Server) Listen(address Address) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if address == s.address {
		return nil
	}
	// The old and the new address may share a port, so the old one goes first.
	before := s.address
	s.stop()
	err := s.start(address)
	if err != nil {
		_ = s.start(before) // The first error is the one to mend.
	}
	return err
}

// Invite turns the server on for loopback if it is off, and returns the ways in.
func (s *Server) Invite() (api.Invitation, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	// The usual port comes first because a browser remembers its reader by it.
	for _, listen := range []string{"127.0.0.1:8417", "127.0.0.1:0"} {
		if s.http == nil {
			err = s.serve(Address{Listen: listen, PublicURL: s.address.PublicURL})
		}
	}
	if err != nil {
		return api.Invitation{}, err
	}
	return api.Invitation{
		URL:        signInURL(cmp.Or(s.address.PublicURL, s.URL()), s.gate.token),
		OneTimeURL: signInURL(s.URL(), s.gate.tickets.issue(time.Now())),
	}, nil
}

// URL is such as "http://127.0.0.1:8417", or empty while the server is off.
func (s *Server) URL() string {
	if url := s.url.Load(); url != nil {
		return *url
	}
	return ""
}

// Close turns the server off.
func (s *Server) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stop()
}

func (s *Server) start(address Address) error {
	if address.Listen != "" {
		if err := s.serve(address); err != nil {
			return err
		}
	}
	s.address = address
	return nil
}

func (s *Server) serve(address Address) error {
	token, err := loadToken(s.options.TokenFile)
	if err != nil {
		return err
	}
	site, err := newSite(address)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address.Listen)
	if err != nil {
		return fmt.Errorf("serving the review page: %w; choose another address with --listen or the setting listen", err)
	}
	s.gate = newGate(token, site)
	s.url.Store(new(localURL(listener.Addr().(*net.TCPAddr))))
	server := &http.Server{
		Handler:           s.handler(site, s.gate),
		ReadHeaderTimeout: s.limits.header,
		ReadTimeout:       s.limits.request,
		WriteTimeout:      s.limits.response,
		IdleTimeout:       s.limits.idle,
		MaxHeaderBytes:    s.limits.headerBytes,
		ErrorLog:          slog.NewLogLogger(s.options.Log.Handler(), slog.LevelWarn),
	}
	s.http, s.listener = server, netutil.LimitListener(listener, s.limits.connections)
	go func(listener net.Listener) { _ = server.Serve(listener) }(s.listener) // Ends when stop closes it.
	return nil
}

func (s *Server) stop() {
	if s.http != nil {
		ctx, cancel := context.WithTimeout(context.Background(), closingTime)
		defer cancel()
		if s.http.Shutdown(ctx) != nil {
			s.http.Close()
		}
		s.listener.Close() // Shutdown does not know of it until Serve has begun.
	}
	s.address, s.http = Address{}, nil
	s.url.Store(nil)
}

// localURL is how this machine reaches a listener.
func localURL(address *net.TCPAddr) string {
	ip := address.IP
	if ip.IsUnspecified() {
		ip = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(address.Port))
}
