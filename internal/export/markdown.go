package export

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

func writeMarkdown(out *bytes.Buffer, entries []entry.Entry, options Options) error {
	fmt.Fprintf(out, "# %s\n", escapeMarkdown(options.Title))
	for _, section := range sections(entries) {
		level := "##"
		if section.Initial != "" {
			fmt.Fprintf(out, "\n## %s\n", escapeMarkdown(section.Initial))
			level = "###"
		}
		for _, article := range section.Articles {
			for _, block := range markdownBlocks(article, level) {
				fmt.Fprintf(out, "\n%s\n", block)
			}
		}
	}
	return nil
}

func markdownBlocks(a article, level string) []string {
	heading := level + " " + escapeMarkdown(a.Term)
	if a.See != nil {
		return []string{heading, "See " + markdownLinks(*a.See) + "."}
	}
	// Each site generator makes its own anchors from headings; these outlast a
	// change of generator and of the preferred form.
	var anchors string
	for _, id := range append([]string{a.ID}, a.MergedIDs...) {
		anchors += `<a id="` + id + `"></a>`
	}
	blocks := []string{anchors, heading}
	switch {
	case a.UseInstead != nil:
		blocks = append(blocks, "**Deprecated.** Use "+markdownLinks(*a.UseInstead)+" instead.")
	case a.Deprecated:
		blocks = append(blocks, "**Deprecated.**")
	}
	for _, paragraph := range a.Definition {
		blocks = append(blocks, escapeMarkdown(paragraph))
	}
	if a.FoundDefinition != nil {
		blocks = append(blocks, markdownQuote(*a.FoundDefinition, "definition found in "))
	}
	for _, context := range a.Contexts {
		blocks = append(blocks, markdownQuote(context, ""))
	}
	if facts := markdownFacts(a); len(facts) > 0 {
		blocks = append(blocks, strings.Join(facts, "\n"))
	}
	return blocks
}

func markdownFacts(a article) []string {
	var facts []string
	add := func(label, markup string) {
		if markup != "" {
			facts = append(facts, "- "+escapeMarkdown(label)+": "+markup)
		}
	}
	add("Also", escapeMarkdown(strings.Join(a.Names, ", ")))
	add("Broader", markdownLinks(a.Broader...))
	add("Narrower", markdownLinks(a.Narrower...))
	for _, t := range a.Translations {
		text := strings.Join(append([]string{t.Term}, t.Variants...), ", ")
		if t.Definition != "" {
			text += " — " + t.Definition
		}
		add(t.Language, escapeMarkdown(oneLine(text)))
	}
	for _, field := range a.Fields {
		add(field.Name, escapeMarkdown(oneLine(field.Value)))
	}
	return facts
}

func markdownQuote(quote entry.Quote, label string) string {
	return "> " + escapeMarkdown(quote.Text) + " (" + label + escapeMarkdown(quote.Path) + ")"
}

func markdownLinks(links ...entry.Link) string {
	markup := make([]string, len(links))
	for i, link := range links {
		markup[i] = escapeMarkdown(link.Term)
		if link.ID != "" {
			markup[i] = "[" + markup[i] + "](#" + link.ID + ")"
		}
	}
	return strings.Join(markup, ", ")
}

// markdownEscaper uses a backslash only where every dialect honours one, and an
// entity elsewhere. Braces would wake a site generator's templates, and "://"
// and "www." a link that takes backslashes literally.
var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `#`, `\#`,
	`&`, "&amp;", `<`, "&lt;", `>`, "&gt;", `|`, "&#124;", `~`, "&#126;", `$`, "&#36;", `{`, "&#123;",
	"://", "&#58;//", "www.", `www\.`)

// blockOpener ends at the character that would make a line a list, a rule, a
// definition or an admonition.
var blockOpener = regexp.MustCompile(`^([-+=:!]|\d+[.)])`)

// escapeMarkdown takes one line.
func escapeMarkdown(text string) string {
	return blockOpener.ReplaceAllStringFunc(markdownEscaper.Replace(text), func(opener string) string {
		last := len(opener) - 1
		return fmt.Sprintf("%s&#%d;", opener[:last], opener[last])
	})
}
