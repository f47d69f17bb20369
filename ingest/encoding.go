package ingest

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const defaultEncoding = "utf-8"

// declaration finds the encoding that an HTML or XML file names for itself.
var declaration = regexp.MustCompile(`(?i)<(?:meta\s[^>]*charset|\?xml\s[^>]*encoding)\s*=\s*["']?([\w:.-]+)`)

// declaredEncoding returns the encoding that markup declares, or else fallback.
func declaredEncoding(content []byte, fallback string) string {
	match := declaration.FindSubmatch(content[:min(len(content), 4096)])
	if match == nil {
		return fallback
	}
	name := strings.ToLower(string(match[1]))
	if strings.HasPrefix(name, "utf-16") {
		// A declaration that reads as ASCII is not in UTF-16, whatever it says.
		return defaultEncoding
	}
	return name
}

// decode returns content as text whose lines end in "\n". A byte-order mark
// overrides the named encoding.
func decode(content []byte, name string) (string, error) {
	named, err := htmlindex.Get(name)
	if err != nil {
		return "", fmt.Errorf("declares the unknown encoding %q: save it as UTF-8", name)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(named.NewDecoder()), content)
	// Decoders put U+FFFD for what they cannot read, but valid UTF-8 may hold it too.
	replaced := bytes.Contains(decoded, []byte("\uFFFD")) && (named != unicode.UTF8 || !utf8.Valid(content))
	if err != nil || replaced || !utf8.Valid(decoded) || bytes.IndexByte(decoded, 0) >= 0 {
		return "", fmt.Errorf(`not valid %s text: save it as UTF-8, or name its encoding with "encoding" in config.toml`, strings.ToUpper(name))
	}
	text := strings.ReplaceAll(string(decoded), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	// Word processors put no-break spaces where markup needs plain ones.
	return strings.ReplaceAll(text, "\u00A0", " "), nil
}
