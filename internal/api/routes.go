package api

import "net/http"

// Route is one operation of the API.
type Route struct {
	Method string
	// Path follows Prefix, in the syntax of http.ServeMux.
	Path string
	// Local routes look after the store and are never served over TCP.
	Local bool

	// handle returns an error only before it has written anything.
	handle func(*Server, http.ResponseWriter, *http.Request) error
}

// Routes lists the whole API.
func Routes() []Route {
	return []Route{
		{Method: http.MethodGet, Path: "/status", handle: (*Server).status},
		{Method: http.MethodPost, Path: "/exports", Local: true, handle: (*Server).writeExports},
	}
}
