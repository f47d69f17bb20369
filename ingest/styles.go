package ingest

import (
	"regexp"
	"strings"
)

// styleRoles holds the styles of word processors and of the programs that write
// their files, by name in lower case without spaces or numbers.
var styleRoles = tableOf(map[role]string{
	asHeading:     "heading title subtitle",
	asListItem:    "listparagraph listbullet listnumber list",
	asDefinedTerm: "definitionterm definitiontermtight listheading",
	asDefinition:  "definition definitiondefinition definitiondefinitiontight listcontents",
	asEmphasis:    "emphasis strong strongemphasis intenseemphasis subtleemphasis",
	asCode:        "verbatimchar sourcetext teletype htmlcode codechar inlinecode sourcecode code codeblock htmlpreformatted preformattedtext",
	asNothing:     "toc tocheading contents contentsheading index indexheading tableoffigures header footer bibliography",
})

func styleRole(name string) role {
	return styleRoles[strings.ToLower(lettersOf(name))]
}

// styleSheet holds a file's styles by their identifiers.
type styleSheet map[string]*namedStyle

type namedStyle struct {
	role   role
	parent string
}

// roleOf returns what a style and those that it is based on mean together.
func (s styleSheet) roleOf(id string) role {
	const longestChain = 20 // Styles may be based on each other in a circle.
	var r role
	for range longestChain {
		style := s[id]
		if style == nil {
			break
		}
		r, id = style.role.and(r), style.parent
	}
	if r.kind != Paragraph && r.style == Emphasis {
		r.style = 0
	}
	return r
}

var monospacedFont = regexp.MustCompile(`(?i)mono(?:$|[^t])|courier|consol|menlo|monaco|typewriter|code|nimbusmon|lettergothic|` +
	`^(?:cm|ec|sf|tx|t1x|newtx)[a-z]{0,2}tt|^(?:pcr|lmtt)`)

// fontRole returns what a font says of its text.
func (b *builder) fontRole(font string) role {
	if b.typewritten || !monospacedFont.MatchString(font) {
		return asInline
	}
	b.sawMonospace = true
	return asCode
}

// byFonts runs a reader that takes a monospaced font for code. If that leaves
// next to nothing, the whole was typed in one, and is read again as prose.
func (b *builder) byFonts(read func()) {
	read()
	b.endBlock()
	kept := 0
	for i := range b.blocks {
		kept += len(b.blocks[i].Text)
	}
	if b.sawMonospace && 10*kept < b.written {
		b.blocks, b.typewritten = nil, true
		read()
	}
}
