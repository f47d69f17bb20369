package api

// Invitation is the ways in to the review page.
type Invitation struct {
	// URL holds the token.
	URL string `json:"url"`
	// OneTimeURL works once, soon, and on this machine. It is the one to put on
	// a browser's command line, which other users can read.
	OneTimeURL string `json:"one_time_url"`
}
