package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
)

// tokenShape is that of a bearer token (RFC 6750).
var tokenShape = regexp.MustCompile(`^[A-Za-z0-9._~+/=-]+$`)

// loadToken returns the token in a file, which it makes if need be, and leaves
// readable by its owner alone.
func loadToken(path string) (string, error) {
	content, err := os.ReadFile(path)
	token := strings.Trim(string(content), "\ufeff \t\r\n")
	if errors.Is(err, fs.ErrNotExist) || err == nil && token == "" {
		token = rand.Text()
		err = os.WriteFile(path, []byte(token+"\n"), 0o600)
	}
	if err == nil {
		err = os.Chmod(path, 0o600)
	}
	if err != nil {
		return "", fmt.Errorf("keeping the review page's token: %w", err)
	}
	if len(token) < 20 || len(token) > 200 || !tokenShape.MatchString(token) {
		return "", fmt.Errorf("%s must hold one word of 20 to 200 ASCII letters and digits; delete it to have a new token made", path)
	}
	return token, nil
}
