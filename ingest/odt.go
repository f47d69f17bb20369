package ingest

import "strings"

var odfRoles = tableOf(map[role]string{
	asBlock:     "p",
	asHeading:   "h",
	asListItem:  "list-item",
	asTableCell: "table-cell",
	asGap:       "object math binary-data",
	asNothing: `tracked-changes annotation note-citation ruby-text title desc page-number header footer forms
		automatic-styles table-of-content alphabetical-index illustration-index table-index bibliography`,
})

// odfReader reads OpenDocument texts and presentations.
type odfReader struct {
	*archive
	styles styleSheet
	// pageStarters holds the styles of paragraphs that begin a page.
	pageStarters map[string]bool
	slides       int
}

func readODF(a *archive) {
	if a.has("META-INF/manifest.xml") {
		a.eachTag("META-INF/manifest.xml", func(t tag) {
			if t.name == "encryption-data" {
				a.fail(errEncrypted)
			}
		})
	}
	a.byFonts(func() {
		r := odfReader{archive: a, styles: styleSheet{}, pageStarters: map[string]bool{}}
		if a.has("styles.xml") {
			r.readStyles("styles.xml")
		}
		r.readStyles("content.xml")
		a.startPage(1)
		a.walk("content.xml", xmlHandler{role: r.roleOf, text: func(data []byte, _, _ int) { a.write(string(data)) }})
		a.forgetDoubtfulPages(a.page)
	})
}

func (r *odfReader) readStyles(part string) {
	var name string
	r.eachTag(part, func(t tag) {
		if t.name == "style" {
			name = t.attribute("name")
			r.styles[name] = &namedStyle{styleRole(name), t.attribute("parent-style-name")}
		}
		style := r.styles[name]
		if style == nil || r.parent().name != "style" {
			return
		}
		r.pageStarters[name] = r.pageStarters[name] || t.attribute("break-before") == "page"
		if t.name != "text-properties" {
			return
		}
		if t.attribute("font-weight") == "bold" || t.attribute("font-style") == "italic" {
			style.role = asEmphasis.and(style.role)
		}
		if t.attribute("display") == "none" || strings.TrimSuffix(t.attribute("text-line-through-style"), "none") != "" {
			style.role = asNothing
		}
		style.role = r.fontRole(t.attribute("font-name")).and(style.role)
	})
}

func (r *odfReader) roleOf(t tag) role {
	style := t.attribute("style-name")
	switch t.name {
	case "p", "h":
		if r.pageStarters[style] {
			r.turnPage()
		}
		return r.styles.roleOf(style).and(odfRoles[t.name])
	case "span":
		return r.styles.roleOf(style).inline()
	case "frame":
		if class := t.attribute("class"); class == "title" {
			return asHeading
		} else if class == "footer" || class == "header" || class == "date-time" {
			return asHiddenBlock
		}
	case "s":
		r.space()
	case "line-break":
		r.write("\n")
	case "tab":
		r.endBlock()
	case "soft-page-break":
		r.turnPage()
	case "page":
		r.slides++
		r.startPage(r.slides)
	}
	return odfRoles[t.name]
}
