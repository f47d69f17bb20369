package api

import "net/http"

// Route is one operation of the API.
type Route struct {
	Method string
	// Path follows Prefix, in the syntax of http.ServeMux.
	Path string
	// Local routes look after the store and are never served over TCP.
	Local bool

	// anyTime routes are answered even while the store is not open.
	anyTime bool
	// handle returns an error only before it has written anything.
	handle func(*Server, http.ResponseWriter, *http.Request) error
}

// Routes lists the whole API.
func Routes() []Route {
	return []Route{
		{Method: http.MethodGet, Path: "/status", handle: (*Server).status, anyTime: true},
		{Method: http.MethodGet, Path: "/terms", handle: (*Server).terms},
		{Method: http.MethodGet, Path: "/entry", handle: (*Server).entry},
		{Method: http.MethodGet, Path: "/uses", handle: (*Server).uses},
		{Method: http.MethodGet, Path: "/changes", handle: (*Server).changes},
		{Method: http.MethodGet, Path: "/decisions", handle: (*Server).decisions},
		{Method: http.MethodPost, Path: "/decisions", handle: (*Server).decide},
		{Method: http.MethodGet, Path: "/formats", handle: (*Server).formats},
		{Method: http.MethodGet, Path: "/download", handle: (*Server).download},
		{Method: http.MethodPost, Path: "/import", handle: (*Server).importFile},
		{Method: http.MethodPost, Path: "/invitation", Local: true, handle: (*Server).invite},
		{Method: http.MethodPost, Path: "/exports", Local: true, handle: (*Server).writeExports},
		{Method: http.MethodGet, Path: "/backup", Local: true, handle: (*Server).backup},
		{Method: http.MethodGet, Path: "/verification", Local: true, handle: (*Server).verify, anyTime: true},
		{Method: http.MethodPost, Path: "/reindex", Local: true, handle: (*Server).reindex},
	}
}
