package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const cookieLife = 30 * 24 * time.Hour

// gate lets in those who have the token, or the cookie traded for it.
type gate struct {
	token   string
	tickets tickets
	site    site
	// The cookie's name differs between stores because browsers keep one set of
	// cookies for all ports of a host.
	cookieName, cookieValue string
}

func newGate(token string, site site) *gate {
	digest := sha256.Sum256([]byte("cookie:" + token))
	return &gate{
		token:       token,
		site:        site,
		cookieName:  fmt.Sprintf("bootstrapd-%x", digest[:4]),
		cookieValue: fmt.Sprintf("%x", digest[4:]),
	}
}

func signInURL(base, secret string) string {
	return strings.TrimSuffix(base, "/") + "/?token=" + url.QueryEscape(secret)
}

func (g *gate) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isPage := r.Method == http.MethodGet && r.URL.Path == "/"
		offered := strings.TrimSpace(r.URL.Query().Get("token"))
		admitted := g.admits(r)
		if isPage && offered != "" && (same(offered, g.token) || g.tickets.redeem(offered, time.Now()) || admitted) {
			g.tradeForCookie(w, r)
			return
		}
		if admitted {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("WWW-Authenticate", `Bearer realm="bootstrapd"`)
		if isPage {
			askForToken(w, offered != "")
			return
		}
		refuse(w, http.StatusUnauthorized, "send the token in the store's file \"token\" as 'Authorization: Bearer TOKEN'")
	})
}

func (g *gate) admits(r *http.Request) bool {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if strings.EqualFold(scheme, "Bearer") && same(token, g.token) {
		return true
	}
	cookie, err := r.Cookie(g.cookieName)
	return err == nil && same(cookie.Value, g.cookieValue)
}

// tradeForCookie also takes the token out of the address bar. Neither the cookie
// nor the redirect names a path, so a proxy may put the page under one.
func (g *gate) tradeForCookie(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{
		Name:     g.cookieName,
		Value:    g.cookieValue,
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		Secure:   g.site.overTLS(r),
		// Strict would withhold the cookie from a link in a mail or a chat.
		SameSite: http.SameSiteLaxMode,
	})
	w.Header().Set("Location", "./")
	w.WriteHeader(http.StatusSeeOther)
}

func same(offered, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(offered), []byte(secret)) == 1
}
