package export

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/tbx"
)

// tbxVersion has the names that differ between the versions of TBX-Basic.
type tbxVersion struct {
	root, rootAttributes, header, concept, language, term string
}

var (
	tbx2008 = tbxVersion{"martif", `type="TBX-Basic" xml:lang="en"`, "martifHeader", "termEntry", "langSet", "tig"}
	tbx3    = tbxVersion{
		"tbx", `type="TBX-Basic" style="dca" xml:lang="en" xmlns="urn:iso:std:iso:30042:ed-2"`,
		"tbxHeader", "conceptEntry", "langSec", "termSec",
	}
)

var errEmptyTBX = errors.New("the glossary has no term to write, and TBX forbids an empty file; add documents, accept a term or select more")

func (v tbxVersion) write(out *bytes.Buffer, entries []entry.Entry, options Options) error {
	if len(entries) == 0 {
		return errEmptyTBX
	}
	out.WriteString(xml.Header)
	x := &xmlWriter{out: out}
	x.open(v.root, v.rootAttributes)
	x.open(v.header)
	x.open("fileDesc")
	x.open("titleStmt")
	x.leaf("title", options.Title)
	x.close()
	x.open("sourceDesc")
	x.leaf("p", tbx.Origin)
	x.close()
	x.close()
	x.close()
	x.open("text")
	x.open("body")
	for _, e := range entries {
		v.writeConcept(x, e)
	}
	x.close()
	x.close()
	x.close()
	return nil
}

func (v tbxVersion) writeConcept(x *xmlWriter, e entry.Entry) {
	translations, fields := splitFields(e)
	x.open(v.concept, attribute("id", e.ID))
	defer x.close()
	if e.Status == entry.Undecided {
		x.leaf("note", tbx.UnreviewedNote)
	}
	if e.UseInstead != nil {
		x.leaf("note", tbx.UseInsteadNote+e.UseInstead.Term)
		if e.UseInstead.ID != "" {
			x.leaf("ref", e.UseInstead.Term, attribute("type", "crossReference"), attribute("target", e.UseInstead.ID))
		}
	}
	for _, field := range fields {
		x.leaf("note", field.Name+tbx.FieldSeparator+field.Value)
	}
	v.writeEnglish(x, e)
	for _, t := range translations {
		x.open(v.language, attribute("xml:lang", t.Language))
		x.leaf("descrip", t.Definition, attribute("type", "definition"))
		for _, term := range append([]string{t.Term}, t.Variants...) {
			v.openTerm(x, term, "", "")
			x.close()
		}
		x.close()
	}
}

func (v tbxVersion) writeEnglish(x *xmlWriter, e entry.Entry) {
	x.open(v.language, attribute("xml:lang", "en"))
	defer x.close()
	x.leaf("descrip", multiLine(e.Definition), attribute("type", "definition"))
	if e.Definition == "" && e.FoundDefinition != nil {
		writeTBXQuote(x, "definition", *e.FoundDefinition)
	}
	var termStatus, variantStatus string
	switch e.Status {
	case entry.Accepted:
		termStatus, variantStatus = "preferredTerm-admn-sts", "admittedTerm-admn-sts"
	case entry.Deprecated:
		termStatus, variantStatus = "deprecatedTerm-admn-sts", "deprecatedTerm-admn-sts"
	}
	v.openTerm(x, e.Term, "", termStatus)
	for _, context := range e.Contexts {
		writeTBXQuote(x, "context", context)
	}
	x.close()
	for _, variant := range distinctVariants(e) {
		v.openTerm(x, variant.Text, tbxTermTypes[variant.Kind], variantStatus)
		x.close()
	}
}

// tbxTermTypes has none for a synonym, which TBX takes as a term like any other.
var tbxTermTypes = map[entry.VariantKind]string{
	entry.Spelling: "variant", entry.Rewording: "variant", entry.Abbreviation: "abbreviation", entry.LongForm: "fullForm",
}

func (v tbxVersion) openTerm(x *xmlWriter, term, termType, status string) {
	x.open(v.term)
	x.leaf("term", term)
	x.leaf("termNote", termType, attribute("type", "termType"))
	x.leaf("termNote", status, attribute("type", "administrativeStatus"))
}

func writeTBXQuote(x *xmlWriter, kind string, quote entry.Quote) {
	if text := oneLine(quote.Text); text != "" {
		x.open("descripGrp")
		x.leaf("descrip", text, attribute("type", kind))
		x.leaf("admin", oneLine(quote.Path), attribute("type", "source"))
		x.close()
	}
}

// xmlWriter writes an element a line, indented.
type xmlWriter struct {
	out      *bytes.Buffer
	unclosed []string
}

func (x *xmlWriter) open(name string, attributes ...string) {
	x.line(startTag(name, attributes))
	x.unclosed = append(x.unclosed, name)
}

func (x *xmlWriter) close() {
	last := len(x.unclosed) - 1
	name := x.unclosed[last]
	x.unclosed = x.unclosed[:last]
	x.line("</" + name + ">")
}

// leaf writes an element that holds text, or nothing if there is no text.
func (x *xmlWriter) leaf(name, text string, attributes ...string) {
	if text != "" {
		x.line(startTag(name, attributes) + escapeXML(text) + "</" + name + ">")
	}
}

func (x *xmlWriter) line(markup string) {
	fmt.Fprintln(x.out, strings.Repeat("  ", len(x.unclosed))+markup)
}

func startTag(name string, attributes []string) string {
	return "<" + strings.Join(append([]string{name}, attributes...), " ") + ">"
}

func attribute(name, value string) string {
	return name + `="` + escapeXML(value) + `"`
}

func escapeXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
