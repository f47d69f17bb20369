package ingest

var pptxRoles = tableOf(map[role]string{
	asBlock:     "p",
	asTableCell: "tc",
	asGap:       "oMath oMathPara fld",
	asNothing:   "Fallback lstStyle pPr endParaRPr",
})

// placeholderRoles holds the kinds of a slide's ready-made boxes.
var placeholderRoles = tableOf(map[role]string{
	asHeading: "title ctrTitle",
	asNothing: "hdr ftr dt sldNum",
})

// readPPTX reads each slide with its diagrams and the speaker's notes.
func readPPTX(a *archive) {
	main := a.mainPart("ppt/presentation.xml")
	targets := map[string]string{}
	for _, link := range a.relationships(main) {
		targets[link.id] = link.target
	}
	var slides []string
	a.eachTag(main, func(t tag) {
		for _, attribute := range t.attributes {
			if t.name == "sldId" && attribute.Name.Local == "id" && attribute.Name.Space != "" {
				slides = append(slides, targets[attribute.Value])
			}
		}
	})
	handler := xmlHandler{role: a.slideRole, text: a.writeRunText}
	a.byFonts(func() {
		for i, slide := range slides {
			a.startPage(i + 1)
			a.walk(slide, handler)
			for _, link := range a.relationships(slide) {
				if link.kind == "diagramData" || link.kind == "notesSlide" {
					a.walk(link.target, handler)
				}
			}
		}
	})
}

func (a *archive) slideRole(t tag) role {
	on := func(name string) bool { return t.attribute(name) == "1" || t.attribute(name) == "true" }
	switch t.name {
	case "ph":
		a.amend("sp", placeholderRoles[t.attribute("type")])
	case "rPr":
		if strike := t.attribute("strike"); strike != "" && strike != "noStrike" {
			a.amend("r", asNothing)
		} else if on("b") || on("i") {
			a.amend("r", asEmphasis)
		}
	case "latin":
		a.amend("r", a.fontRole(t.attribute("typeface")))
	case "br":
		a.write("\n")
	}
	return pptxRoles[t.name]
}
