package sheet

import (
	"strings"
	"unicode"
)

const escapable = `\;|,`

var listEscaper = strings.NewReplacer(`\`, `\\`, `;`, `\;`, `|`, `\|`, `,`, `\,`)

// JoinList puts several items in one cell.
func JoinList(items []string) string {
	escaped := make([]string, len(items))
	for i, item := range items {
		escaped[i] = listEscaper.Replace(item)
	}
	return strings.Join(escaped, "; ")
}

// SplitList undoes JoinList, and also reads lists as people type them: parted by
// semicolons, bars or line breaks or, in a cell with none of those, by commas.
// A comma between digits, as in 1,2-dichloroethane, parts nothing.
func SplitList(cell string) []string {
	items := split(cell, func(text []rune, i int) bool { return strings.ContainsRune(";|\n", text[i]) })
	if len(items) > 1 {
		return items
	}
	return split(cell, func(text []rune, i int) bool {
		inNumber := i > 0 && i+1 < len(text) && unicode.IsDigit(text[i-1]) && unicode.IsDigit(text[i+1])
		return strings.ContainsRune(";|\n", text[i]) || text[i] == ',' && !inNumber
	})
}

func split(cell string, isSeparator func(text []rune, i int) bool) []string {
	var items []string
	var item strings.Builder
	finish := func() {
		if text := strings.TrimSpace(item.String()); text != "" {
			items = append(items, text)
		}
		item.Reset()
	}
	text := []rune(cell)
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\' && i+1 < len(text) && strings.ContainsRune(escapable, text[i+1]):
			i++
			item.WriteRune(text[i])
		case isSeparator(text, i):
			finish()
		default:
			item.WriteRune(text[i])
		}
	}
	finish()
	return items
}
