package web

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"strings"
)

//go:embed signin.html.tmpl
var signInSource string

var signInPage = template.Must(template.New("sign-in").Parse(signInSource))

// signInPolicy admits the page's inline style by its hash, since without the
// token it cannot load a style sheet.
var signInPolicy = func() string {
	_, rest, _ := strings.Cut(signInSource, "<style>")
	style, _, _ := strings.Cut(rest, "</style>")
	digest := sha256.Sum256([]byte(style))
	return strings.Replace(policy, "style-src 'self'", "style-src 'sha256-"+base64.StdEncoding.EncodeToString(digest[:])+"'", 1)
}()

// askForToken answers 401 with a form that a person can use.
func askForToken(w http.ResponseWriter, wasWrong bool) {
	w.Header().Set("Content-Security-Policy", signInPolicy)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Connection", "close")
	w.WriteHeader(http.StatusUnauthorized)
	_ = signInPage.Execute(w, wasWrong) // Only fails if the caller has gone.
}
