package web

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

const anyPort = "127.0.0.1:0"

// echoAPI stands in for the API, whose own tests are in its package.
func echoAPI(w http.ResponseWriter, r *http.Request) {
	if _, err := io.Copy(io.Discard, r.Body); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	_, _ = io.WriteString(w, "secret")
}

func newServer(t *testing.T) *Server {
	server := New(Options{
		API:       http.HandlerFunc(echoAPI),
		Status:    func() api.Status { return api.Status{Healthy: true} },
		TokenFile: filepath.Join(t.TempDir(), "token"),
		Log:       slog.New(slog.DiscardHandler),
	})
	t.Cleanup(server.Close)
	return server
}

func listen(t *testing.T, server *Server, publicURL string) *Server {
	t.Helper()
	if err := server.Listen(Address{Listen: anyPort, PublicURL: publicURL}); err != nil {
		t.Fatal(err)
	}
	return server
}

type answer struct {
	status int
	header http.Header
	body   string
}

// ask makes one request and follows no redirect. Headers are "Name: value".
func ask(t *testing.T, method, url string, body io.Reader, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, body)
	if err != nil {
		t.Fatal(err)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{response.StatusCode, response.Header, string(content)}
}

func get(t *testing.T, url string, headers ...string) answer {
	t.Helper()
	return ask(t, http.MethodGet, url, nil, headers...)
}

func bearer(server *Server) string { return "Authorization: Bearer " + server.gate.token }

func TestServerIsOffUntilAsked(t *testing.T) {
	server := newServer(t)
	if err := server.Listen(Address{}); err != nil || server.URL() != "" {
		t.Fatalf("Listen(nowhere) = %v, with URL %q", err, server.URL())
	}
	if _, err := os.Stat(server.options.TokenFile); err == nil {
		t.Error("a server that is off made a token")
	}
	invitation, err := server.Invite()
	if err != nil || !strings.HasPrefix(invitation.URL, "http://127.0.0.1:") {
		t.Fatalf("Invite() = %v, %v; want an address on loopback", invitation, err)
	}
	// Reloading unchanged settings must not take the page from its readers.
	if err := server.Listen(Address{}); err != nil || get(t, invitation.URL).status != http.StatusSeeOther {
		t.Errorf("the invitation does not work after a reload: %v", err)
	}
}

func TestTwoStoresCanBeReviewedAtOnce(t *testing.T) {
	first, second := newServer(t), newServer(t)
	for _, server := range []*Server{first, second} {
		if _, err := server.Invite(); err != nil {
			t.Fatal(err)
		}
	}
	if first.URL() == second.URL() || first.gate.cookieName == second.gate.cookieName {
		t.Errorf("both have the address %s or the cookie %s", first.URL(), first.gate.cookieName)
	}
}

func TestServerStaysWhenItsNewAddressIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", anyPort)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	server := listen(t, newServer(t), "")
	if err := server.Listen(Address{Listen: taken.Addr().String()}); err == nil || !strings.Contains(err.Error(), "--listen") {
		t.Errorf("got %v, want an error that says what to do", err)
	}
	if got := get(t, server.URL()+"/healthz").status; got != http.StatusOK {
		t.Errorf("afterwards /healthz answers %d", got)
	}
}

func TestTokenIsRandomPrivateAndLasting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	made, err := loadToken(path)
	if other, _ := loadToken(path + "2"); err != nil || made == other {
		t.Fatalf("two stores got %q and %q: %v", made, other, err)
	}
	// As an editor saves it, and a careless copy leaves it.
	if err := os.WriteFile(path+"3", []byte("\ufeff"+made+" \r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{path, path + "3"} {
		if again, err := loadToken(path); again != made {
			t.Errorf("%s gave %q, %v; want %q", path, again, err, made)
		}
		if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func TestWeakTokenIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(path, []byte("letmein\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := loadToken(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want an error that names the file", err)
	}
}

func TestHealthNamesProblemsAndNoPaths(t *testing.T) {
	server := newServer(t)
	server.options.Status = func() api.Status {
		return api.Status{Problems: []api.Problem{{Kind: api.DiskFull, Message: "/srv/merger is full"}}}
	}
	got := get(t, listen(t, server, "").URL()+"/healthz")
	if want := `{"healthy":false,"problems":["disk_full"]}` + "\n"; got.status != http.StatusServiceUnavailable || got.body != want {
		t.Errorf("got %d %s, want 503 %s", got.status, got.body, want)
	}
}

func TestMetricsFollowTheStatus(t *testing.T) {
	server := newServer(t)
	server.options.Status = func() api.Status {
		return api.Status{
			Documents: 12, RankingSeconds: 1.5, Backlog: api.Backlog{Files: 3}, Skipped: make([]api.Skip, 2),
			Exports: []api.ExportStatus{
				{Path: "a.csv", Format: "csv", LastSuccess: time.Unix(1000, 0)},
				{Path: "\"b\xff.tbx", Format: "tbx", Error: "no room"},
			},
		}
	}
	got := get(t, listen(t, server, "").URL()+"/metrics", bearer(server)).body
	for _, want := range []string{
		"bootstrapd_documents 12",
		"bootstrapd_backlog_files 3",
		"bootstrapd_skipped_files 2",
		"bootstrapd_ranking_duration_seconds 1.5",
		`bootstrapd_export_last_success_timestamp_seconds{format="csv",path="a.csv"} 1000`,
		`bootstrapd_export_last_success_timestamp_seconds{format="tbx",path="\"b�.tbx"} 0`,
		`bootstrapd_export_failing{format="tbx",path="\"b�.tbx"} 1`,
	} {
		if !strings.Contains(got, "\n"+want+"\n") {
			t.Errorf("no line %s in\n%s", want, got)
		}
	}
}
