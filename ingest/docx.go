package ingest

var docxRoles = tableOf(map[role]string{
	asBlock:     "p",
	asTableCell: "tc",
	asGap:       "oMath oMathPara object sym",
	// Fallback repeats a text box, and a change of properties holds the old ones.
	asNothing: "del moveFrom instrText Fallback pPrChange rPrChange sectPr tabs rt",
})

// docxReader reads Word's files.
type docxReader struct {
	*archive
	styles styleSheet
	// notePages holds the page on which each footnote and endnote is referred to.
	notePages map[string]int
	// turnedInRow says that a page began in this row: Word marks that in every cell.
	turnedInRow bool
}

func readDOCX(a *archive) {
	main := a.mainPart("word/document.xml")
	links := a.relationships(main)
	a.byFonts(func() {
		r := docxReader{archive: a, styles: styleSheet{}, notePages: map[string]int{}}
		for _, link := range links {
			if link.kind == "styles" {
				r.readStyles(link.target)
			}
		}
		a.startPage(1)
		handler := xmlHandler{role: r.roleOf, text: a.writeRunText}
		a.walk(main, handler)
		pages := a.page
		for _, link := range links {
			if link.kind == "footnotes" || link.kind == "endnotes" {
				a.walk(link.target, handler)
			}
		}
		a.forgetDoubtfulPages(pages)
	})
}

// writeRunText adds character data if it is in Office's element for text.
func (a *archive) writeRunText(data []byte, _, _ int) {
	if a.parent().name == "t" {
		a.write(string(data))
	}
}

func (r *docxReader) readStyles(part string) {
	style := &namedStyle{}
	r.eachTag(part, func(t tag) {
		switch t.name {
		case "style":
			style = &namedStyle{}
			r.styles[t.attribute("styleId")] = style
		case "name":
			style.role = styleRole(t.attribute("val"))
		case "basedOn":
			style.parent = t.attribute("val")
		default:
			style.role = r.propertyRole(t).and(style.role)
		}
	})
}

// propertyRole returns what a property of a paragraph or run says of its text.
func (r *docxReader) propertyRole(t tag) role {
	value := t.attribute("val")
	on := value != "0" && value != "false" && value != "off"
	switch {
	case t.name == "outlineLvl" && value != "9":
		return asHeading
	case t.name == "rFonts":
		return r.fontRole(t.attribute("ascii"))
	case on && (t.name == "b" || t.name == "i"):
		return asEmphasis
	case on && (t.name == "vanish" || t.name == "strike" || t.name == "dstrike"):
		return asNothing
	}
	return asInline
}

func (r *docxReader) roleOf(t tag) role {
	parent := r.parent().name
	switch t.name {
	case "rPr":
		if parent == "pPr" { // These are of the paragraph's end mark.
			return asNothing
		}
	case "pStyle":
		r.amend("p", r.styles.roleOf(t.attribute("val")))
	case "rStyle":
		r.amend("r", r.styles.roleOf(t.attribute("val")))
	case "numPr":
		if r.kind == Paragraph {
			r.amend("p", asListItem)
		}
	case "tab", "ptab":
		r.endBlock()
	case "br", "cr":
		r.write("\n")
		if t.attribute("type") == "page" {
			r.turnPage()
		}
	case "tr":
		r.turnedInRow = false
	case "lastRenderedPageBreak":
		if !r.turnedInRow || r.depthOf("tr") < 0 {
			r.turnPage()
		}
		r.turnedInRow = true
	case "noBreakHyphen":
		r.write("-")
	case "footnoteReference", "endnoteReference":
		r.notePages[t.name+t.attribute("id")] = r.page
	case "footnote", "endnote":
		r.startPage(r.notePages[t.name+"Reference"+t.attribute("id")])
	default:
		switch parent {
		case "rPr":
			r.amend("r", r.propertyRole(t))
		case "pPr":
			r.amend("p", r.propertyRole(t))
		}
	}
	return docxRoles[t.name]
}
