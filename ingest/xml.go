package ingest

import (
	"bytes"
	"strings"
)

// xmlRoles holds the elements of DocBook, DITA and JATS. HTML's apply after them.
var xmlRoles = tableOf(map[role]string{
	asBlock: `para simpara p shortdesc abstract cmd info note footnote fn lq stepresult context result prereq postreq
		desc sec section example refpurpose`,
	asHeading:     "title subtitle bridgehead article-title",
	asListItem:    "listitem sli step substep choice member list-item",
	asTableCell:   "entry stentry choption chdesc",
	asDefinedTerm: "pt",
	asDefinition:  "glossdef pd def",
	asEmphasis:    "emphasis italic bold citetitle foreignphrase",
	asDefined:     "firstterm",
	asInline: `phrase ph keyword quote q link ulink olink acronym abbrev application productname trademark tm uicontrol
		wintitle guilabel guibutton guimenu guimenuitem subscript superscript sub sup u cite sc menuchoice menucascade`,
	asCode: `literal command option filename function parameter varname classname methodname type constant envar replaceable
		userinput computeroutput systemitem structname structfield symbol token keycap sgmltag tag prompt package
		codeph filepath cmdname apiname parmname msgph systemoutput synph xmlelement xmlatt monospace`,
	asGap: `inlineequation inlinemediaobject inlinegraphic image email uri equation-inline mathml inline-formula ext-link
		citerefentry citation`,
	asNothing: "indexterm index-term remark draft-comment required-cleanup data footnoteref co anchor",
	asHiddenBlock: `programlisting screen synopsis cmdsynopsis funcsynopsis classsynopsis literallayout equation
		informalequation imageobject toc index bibliography revhistory author authorgroup copyright refmeta titleabbrev
		codeblock msgblock syntaxdiagram equation-block prolog topicmeta related-links titlealts
		disp-formula preformat ref-list journal-meta contrib-group`,
})

// xmlReader reads documents in XML.
type xmlReader struct {
	*builder
	// inData says that the open block is only inside elements that are not known.
	inData bool
}

func readXML(b *builder) {
	r := xmlReader{builder: b}
	walkXML(b, strings.NewReader(b.source), xmlHandler{role: r.roleOf, text: r.writeText, end: r.dropValue})
}

func (r *xmlReader) roleOf(t tag) role {
	parent := r.parent()
	switch {
	case t.attribute("status") == "deleted" || t.attribute("revisionflag") == "deleted":
		return asNothing
	case t.name == "term" || t.name == "glossterm":
		if parent.name == "varlistentry" || parent.name == "glossentry" || parent.name == "def-item" {
			return asDefinedTerm
		}
		return asGlossaryLink
	case t.name == "listitem" && parent.name == "varlistentry":
		return asDefinition
	case t.name == "xref" || t.attribute("keyref") != "" && !xmlRoles[t.name].block:
		// What these show is kept in another place.
		r.gap()
		return asInline
	}
	if known, ok := xmlRoles[t.name]; ok {
		return known
	}
	if known, ok := htmlRoles[t.name]; ok && t.name != "menu" && t.name != "search" {
		return known
	}
	if len(r.text) > 0 || holdsText(parent) {
		return asInline
	}
	return asBlock
}

// holdsText reports whether the children of an element are parts of a sentence.
func holdsText(e element) bool {
	return e.name == "para" || e.name == "simpara" || e.name == "p" || e.name == "title" || e.name == "cmd" ||
		e.name != "" && !e.role.block
}

func (r *xmlReader) writeText(data []byte, start, end int) {
	if len(r.text) == 0 && len(bytes.TrimSpace(data)) > 0 {
		name := r.parent().name
		_, known := xmlRoles[name]
		r.inData = !known && r.parent().role == asBlock && htmlRoles[name] == asInline
	}
	if section := r.source[start:end]; strings.HasPrefix(section, "<![CDATA[") {
		r.copy(start+len("<![CDATA["), end-len("]]>"))
		return
	}
	writeEscaped(r.builder, start, end)
}

// dropValue leaves out an unknown element that holds one word: XML that is data,
// such as a build file, is made of those.
func (r *xmlReader) dropValue(string) {
	if r.inData && r.parent().role.block && !bytes.Contains(r.text, []byte(" ")) {
		r.dropBlock()
	}
}
