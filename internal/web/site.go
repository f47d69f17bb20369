package web

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
)

// site knows the names by which the server may be asked for. Refusing others
// stops a foreign page that has pointed its own name at this machine.
type site struct {
	names []string
	// public is the zero URL without a proxy. Its host lacks a default port, as
	// in the headers that browsers send.
	public url.URL
}

func newSite(address Address) (site, error) {
	public, err := url.Parse(address.PublicURL)
	if err != nil {
		return site{}, fmt.Errorf("public_url: %w", err)
	}
	defaultPorts := map[string]string{"http": ":80", "https": ":443"}
	public.Host = strings.TrimSuffix(strings.ToLower(public.Host), defaultPorts[public.Scheme])
	machine, _ := os.Hostname() // A machine without a name is asked for by none.
	names := []string{"localhost", hostname(machine), hostname(address.Listen), public.Hostname()}
	return site{names: slices.DeleteFunc(names, func(name string) bool { return name == "" }), public: *public}, nil
}

func (s site) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		const advice = "%s %q is not this server's; if it should be, set public_url in config.toml"
		switch {
		case !s.ownsHost(r):
			refuse(w, http.StatusForbidden, advice, "the host", r.Host)
		case !s.ownsOrigin(r):
			refuse(w, http.StatusForbidden, advice, "the origin", r.Header.Get("Origin"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// ownsHost ignores the port, which a tunnel or a container changes.
func (s site) ownsHost(r *http.Request) bool {
	name := hostname(r.Host)
	ip := net.ParseIP(name)
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return slices.Contains(s.names, name) || ip.IsLoopback() || local != nil && local.IP.Equal(ip)
}

// ownsOrigin minds the port: on a shared machine another port is another
// person's, yet browsers send our cookie along with that page's requests.
func (s site) ownsOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || origin == "http://"+r.Host && !s.overTLS(r) ||
		s.public.Host != "" && origin == s.public.Scheme+"://"+s.public.Host
}

// overTLS reports whether the browser reached a TLS proxy with this request.
func (s site) overTLS(r *http.Request) bool {
	return s.public.Scheme == "https" &&
		(strings.EqualFold(r.Host, s.public.Host) || r.Header.Get("X-Forwarded-Proto") == "https")
}

func hostname(hostAndPort string) string {
	return strings.ToLower((&url.URL{Host: hostAndPort}).Hostname())
}
