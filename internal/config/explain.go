package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// typingSlips are what word processors and Windows paths bring into a file.
var typingSlips = []struct{ characters, advice string }{
	{"“”‘’", `use straight quotes (")`},
	{"\u00a0\u202f", "replace the no-break space with a plain one"},
	{`\`, `write a path with backslashes in single quotes, as 'C:\docs'`},
}

// explainSyntax rewords the TOML library's error for someone who typed the file.
func explainSyntax(err error, content string) error {
	syntax, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	message := syntax.Message
	if syntax.LastKey != "" {
		message = syntax.LastKey + ": " + message
	}
	if lines := strings.Split(content, "\n"); syntax.Position.Line >= 1 && syntax.Position.Line <= len(lines) {
		for _, slip := range typingSlips {
			if strings.ContainsAny(lines[syntax.Position.Line-1], slip.characters) {
				message += "; " + slip.advice
			}
		}
	}
	return fmt.Errorf("line %d: %s", syntax.Position.Line, message)
}

// refuseUnknown names each key that is no setting, with the likely cause.
func refuseUnknown(keys []toml.Key) error {
	topLevel := keysOf(reflect.TypeFor[Config]())
	tables := map[string][]string{
		"source": keysOf(reflect.TypeFor[Source]()),
		"export": keysOf(reflect.TypeFor[Export]()),
	}
	var errs []error
	for _, key := range keys {
		name, known := key[len(key)-1], topLevel
		if len(key) > 1 {
			known = tables[key[0]]
		}
		advice := ""
		if len(key) > 1 && slices.Contains(topLevel, name) {
			advice = "; move it above the first table"
		} else if near := nearest(name, known); near != "" {
			advice = fmt.Sprintf("; did you mean %s?", near)
		}
		errs = append(errs, fmt.Errorf("unknown setting %s%s", key, advice))
	}
	return errors.Join(errs...)
}

func keysOf(table reflect.Type) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(table) {
		if key := field.Tag.Get("toml"); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

// nearest returns the known key that is one short slip away from name, if any.
func nearest(name string, known []string) string {
	const longestSlip = 2
	for _, key := range known {
		typed, meant := name, key
		for typed != "" && meant != "" && typed[0] == meant[0] {
			typed, meant = typed[1:], meant[1:]
		}
		for typed != "" && meant != "" && typed[len(typed)-1] == meant[len(meant)-1] {
			typed, meant = typed[:len(typed)-1], meant[:len(meant)-1]
		}
		if max(len(typed), len(meant)) <= longestSlip {
			return key
		}
	}
	return ""
}
