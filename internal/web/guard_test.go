package web

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

const statusPath = api.Prefix + "/status"

func TestAllButHealthNeedsTheToken(t *testing.T) {
	server := listen(t, newServer(t), "")
	paths := []string{"/", "/metrics", "/missing", statusPath, statusPath + "?token=" + server.gate.token, "/?token=wrong"}
	_ = fs.WalkDir(pageFiles, "page", func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, strings.TrimPrefix(path, "page"))
		return nil
	})
	for _, path := range paths {
		for _, header := range []string{
			"Accept: */*",
			"Authorization: Bearer",
			bearer(server) + "x",
			"Authorization: Bearer " + server.gate.cookieValue,
			"Cookie: " + server.gate.cookieName + "=wrong",
		} {
			got := get(t, server.URL()+path, header)
			if got.status != http.StatusUnauthorized || got.header.Get("WWW-Authenticate") == "" || got.header.Get("Set-Cookie") != "" {
				t.Errorf("%s with %q: got %d %v", path, header, got.status, got.header)
			}
		}
	}
	if got := get(t, server.URL()+"/healthz").status; got != http.StatusOK {
		t.Errorf("/healthz without the token: got %d", got)
	}
	for _, path := range []string{"/", "/metrics", statusPath} {
		if got := get(t, server.URL()+path, bearer(server)).status; got != http.StatusOK {
			t.Errorf("%s with the token: got %d", path, got)
		}
	}
}

func trade(t *testing.T, url string) *http.Cookie {
	t.Helper()
	got := get(t, url)
	cookie, err := http.ParseSetCookie(got.header.Get("Set-Cookie"))
	if err != nil || got.status != http.StatusSeeOther || got.header.Get("Location") != "./" {
		t.Fatalf("got %d %v, want a cookie and a redirect", got.status, got.header)
	}
	return cookie
}

func TestTokenIsTradedForACookieThatEndsWithIt(t *testing.T) {
	server := listen(t, newServer(t), "")
	invitation, _ := server.Invite()
	cookie := trade(t, invitation.URL)
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || strings.Contains(cookie.Raw, server.gate.token) {
		t.Errorf("the cookie is %s", cookie.Raw)
	}
	statusAfterRestart := func() int {
		server.Close()
		return get(t, listen(t, server, "").URL()+statusPath, "Cookie: "+cookie.Name+"="+cookie.Value).status
	}
	if got := statusAfterRestart(); got != http.StatusOK {
		t.Errorf("after a restart: got %d", got)
	}
	if err := os.Remove(server.options.TokenFile); err != nil {
		t.Fatal(err)
	}
	if got := statusAfterRestart(); got != http.StatusUnauthorized {
		t.Errorf("with a new token: got %d", got)
	}
}

func TestOneTimeURLWorksOnceAndSoon(t *testing.T) {
	server := listen(t, newServer(t), "")
	invitation, _ := server.Invite()
	if strings.Contains(invitation.OneTimeURL, server.gate.token) {
		t.Fatal("it holds the token")
	}
	trade(t, invitation.OneTimeURL)
	old := signInURL(server.URL(), server.gate.tickets.issue(time.Now().Add(-ticketLife)))
	for _, url := range []string{invitation.OneTimeURL, old} {
		if got := get(t, url).status; got != http.StatusUnauthorized {
			t.Errorf("%s: got %d", url, got)
		}
	}
}

// Every request here goes to the test's own server: only its headers differ.
func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	server := listen(t, newServer(t), "https://Terms.example:443/")
	for header, want := range map[string]int{
		"Host: localhost:9000":                   http.StatusOK,
		"Host: [::1]:9000":                       http.StatusOK,
		"Host: terms.example":                    http.StatusOK,
		"Host: other.example":                    http.StatusForbidden,
		"Host: localhost.other.example":          http.StatusForbidden,
		"Host: 127.0.0.1.other.example":          http.StatusForbidden,
		"Host: 192.0.2.1":                        http.StatusForbidden,
		"Origin: " + server.URL():                http.StatusOK,
		"Origin: https://terms.example":          http.StatusOK,
		"Origin: http://terms.example":           http.StatusForbidden,
		"Origin: https://terms.example.net.test": http.StatusForbidden,
		"Origin: http://127.0.0.1:1":             http.StatusForbidden,
		"Origin: null":                           http.StatusForbidden,
	} {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			if got := ask(t, method, server.URL()+statusPath, nil, bearer(server), header).status; got != want {
				t.Errorf("%s with %q: got %d, want %d", method, header, got, want)
			}
		}
	}
}

func TestPageWorksUnderAPathOfATLSProxy(t *testing.T) {
	server := newServer(t)
	proxy := httptest.NewTLSServer(http.StripPrefix("/terms", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		target, _ := url.Parse(server.URL())
		r.SetURL(target)
		r.SetXForwarded()
	}}))
	defer proxy.Close()
	invitation, _ := listen(t, server, proxy.URL+"/terms").Invite()
	browser := proxy.Client()
	browser.Jar, _ = cookiejar.New(nil)

	page, err := browser.Get(invitation.URL)
	if err != nil {
		t.Fatal(err)
	}
	page.Body.Close()
	cookies := page.Request.Response.Cookies()
	if page.StatusCode != http.StatusOK || page.Request.URL.String() != proxy.URL+"/terms/" || !cookies[0].Secure {
		t.Errorf("signing in led to %d at %s with %v", page.StatusCode, page.Request.URL, cookies)
	}
	request, _ := http.NewRequest(http.MethodPost, proxy.URL+"/terms"+statusPath, nil)
	request.Header.Set("Origin", proxy.URL)
	posted, err := browser.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	posted.Body.Close()
	if posted.StatusCode != http.StatusOK {
		t.Errorf("a post from the page: got %d", posted.StatusCode)
	}
}

func TestEveryAnswerHasAStrictPolicy(t *testing.T) {
	server := listen(t, newServer(t), "")
	for _, path := range []string{"/", "/healthz", "/missing", statusPath} {
		for _, header := range []string{bearer(server), "Accept: */*", "Host: other.example"} {
			got := get(t, server.URL()+path, header).header
			policy := got.Get("Content-Security-Policy")
			if !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") ||
				strings.Contains(policy, "unsafe") || got.Get("X-Content-Type-Options") != "nosniff" {
				t.Errorf("%s with %q: got %v", path, header, got)
			}
		}
	}
}

func TestNoPathLeadsOutOfThePagesFiles(t *testing.T) {
	server := listen(t, newServer(t), "")
	token := server.options.TokenFile
	for _, path := range []string{"/token", "/" + token, "/../server.go", "/%2e%2e/server.go", "/..%2fsignin.html.tmpl", "/" + url.PathEscape(token)} {
		if got := get(t, server.URL()+path, bearer(server)); got.status == http.StatusOK {
			t.Errorf("%s: got %s", path, got.body)
		}
	}
}

func TestLargeRequestsAreRefused(t *testing.T) {
	server := newServer(t)
	server.limits.bodyBytes = 100
	url := listen(t, server, "").URL() + statusPath
	text := func(length int) io.Reader { return strings.NewReader(strings.Repeat("x", length)) }
	if got := ask(t, http.MethodPost, url, text(100), bearer(server)); got.status != http.StatusOK {
		t.Errorf("at the limit: got %v", got)
	}
	if got := ask(t, http.MethodPost, url, text(101), bearer(server)); got.status != http.StatusRequestEntityTooLarge {
		t.Errorf("past the limit: got %v", got)
	}
	if got := ask(t, http.MethodPost, url, io.MultiReader(text(101)), bearer(server)); !strings.Contains(got.body, "too large") {
		t.Errorf("past the limit, with no length given: got %v", got)
	}
	padding := "Padding: " + strings.Repeat("x", server.limits.headerBytes+8<<10)
	connection := dial(t, server, requestHead(server)+padding+"\r\n\r\n")
	if got, _ := bufio.NewReader(connection).ReadString('\n'); !strings.HasPrefix(got, "HTTP/1.1 431") {
		t.Errorf("long headers: got %q", got)
	}
}

const shortLimit = 50 * time.Millisecond

// dial sends the start of a request.
func dial(t *testing.T, server *Server, start string) net.Conn {
	t.Helper()
	connection, err := net.Dial("tcp", strings.TrimPrefix(server.URL(), "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { connection.Close() })
	fmt.Fprint(connection, start)
	return connection
}

func requestHead(server *Server) string {
	return "POST " + statusPath + " HTTP/1.1\r\nHost: localhost\r\n" + bearer(server) + "\r\n"
}

func TestSlowSendersAreCutOff(t *testing.T) {
	for name, test := range map[string]struct {
		shorten func(*limits)
		rest    string
	}{
		"headers": {func(l *limits) { l.header = shortLimit }, ""},
		"body":    {func(l *limits) { l.request = shortLimit }, "Content-Length: 9\r\n\r\nx"},
		"idle":    {func(l *limits) { l.idle = shortLimit }, "\r\n"},
	} {
		server := newServer(t)
		server.limits.header, server.limits.request, server.limits.idle = time.Hour, time.Hour, time.Hour
		test.shorten(&server.limits)
		connection := dial(t, listen(t, server, ""), requestHead(server)+test.rest)
		_ = connection.SetReadDeadline(time.Now().Add(time.Minute))
		if _, err := io.ReadAll(connection); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%s: the connection stayed open", name)
		}
	}
}

func TestSlowReaderIsCutOff(t *testing.T) {
	server := newServer(t)
	server.limits.response = shortLimit
	cutOff := make(chan struct{})
	server.options.API = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		defer close(cutOff)
		for err := error(nil); err == nil; {
			_, err = w.Write(make([]byte, 1<<16))
		}
	})
	dial(t, listen(t, server, ""), requestHead(server)+"\r\n")
	select {
	case <-cutOff:
	case <-time.After(time.Minute):
		t.Error("the answer is still being written")
	}
}

func TestConnectionsPastTheLimitWait(t *testing.T) {
	server := newServer(t)
	server.limits.connections, server.limits.header = 1, time.Hour
	first := dial(t, listen(t, server, ""), requestHead(server))
	second := dial(t, server, requestHead(server)+"\r\n")
	answered := func(wait time.Duration) bool {
		_ = second.SetReadDeadline(time.Now().Add(wait))
		_, err := second.Read(make([]byte, 1))
		return err == nil
	}
	if answered(4 * shortLimit) {
		t.Error("two connections were served at once")
	}
	first.Close()
	if !answered(time.Minute) {
		t.Error("the waiting connection was never served")
	}
}
