package web

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

//go:embed page
var pageFiles embed.FS

// policy lets the page load its own files and call its own API. With trusted
// types required and none allowed, no script can turn a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func (s *Server) handler(site site, gate *gate) http.Handler {
	page, _ := fs.Sub(pageFiles, "page") // Only fails on a malformed name.
	private := http.NewServeMux()
	private.Handle(api.Prefix+"/", s.options.API)
	private.Handle("/metrics", metricsHandler(s.options.Status))
	private.Handle("/", http.FileServerFS(page))

	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", s.serveHealth)
	routes.Handle("/", gate.guard(limitBody(s.limits.bodyBytes, private)))
	return setSafetyHeaders(site.guard(routes))
}

func setSafetyHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cache-Control", "no-store")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

// limitBody refuses a body that declares itself too long without reading it,
// and cuts off one that declares no length.
func limitBody(limit int64, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength > limit {
			refuse(w, http.StatusRequestEntityTooLarge, "the request is larger than %d bytes", limit)
			return
		}
		http.MaxBytesHandler(next, limit).ServeHTTP(w, r)
	})
}

// refuse also hangs up, so that a refused client holds no connection.
func refuse(w http.ResponseWriter, status int, format string, args ...any) {
	w.Header().Set("Connection", "close")
	api.WriteError(w, api.Errorf(status, format, args...))
}

// health is public, so it names kinds of problem and never their paths.
type health struct {
	Healthy  bool              `json:"healthy"`
	Problems []api.ProblemKind `json:"problems"`
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	status := s.options.Status()
	answer := health{Healthy: status.Healthy, Problems: []api.ProblemKind{}}
	for _, problem := range status.Problems {
		answer.Problems = append(answer.Problems, problem.Kind)
	}
	w.Header().Set("Content-Type", "application/json")
	if !status.Healthy {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(answer) // Only fails if the caller has gone.
}
