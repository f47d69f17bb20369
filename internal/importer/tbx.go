package importer

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/bootstrapd/bootstrapd/internal/tbx"
)

// charsetReader is how the XML decoder treats a declaration of an encoding.
type charsetReader func(label string, input io.Reader) (io.Reader, error)

var declaredEncoding charsetReader = charset.NewReaderLabel

func alreadyDecoded(_ string, input io.Reader) (io.Reader, error) { return input, nil }

// readTBX reads TBX 2008 and v3 alike. It loads no DTD and expands no entity
// that a file declares.
func readTBX(content []byte, charsets charsetReader, note func(string)) ([]Row, error) {
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader, decoder.Entity = charsets, xml.HTMLEntity
	var rows []Row
	var found, foreign Problems
	var isTBX, ours bool
	for len(rows) <= maxRows {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && isTBX {
			return rows, cmp.Or(found.Err(), passOver(foreign, len(rows), note))
		} else if err != nil {
			return nil, notWellFormed(err)
		}
		start, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		name := start.Name.Local
		if isTBX = isTBX || name == "martif" || name == "tbx"; !isTBX {
			return nil, fmt.Errorf("it is not TBX: its root element is %q, not martif or tbx", name)
		}
		if name != "sourceDesc" && name != "termEntry" && name != "conceptEntry" {
			continue
		}
		e, err := readElement(decoder, start, 0)
		if err != nil {
			return nil, notWellFormed(err)
		}
		if name == "sourceDesc" {
			ours = ours || cleanLine(e.text) == tbx.Origin
			continue
		}
		more, err := conceptRows(e, ours)
		if errors.Is(err, errNoEnglish) {
			foreign.Add(e.place(), err)
		} else if err != nil {
			found.Add(e.place(), err)
		}
		rows = append(rows, more...)
	}
	return nil, errTooManyRows
}

// passOver tells of the concepts that have no English term. A termbase of many
// languages has a few; a file of nothing else is the wrong file.
func passOver(foreign Problems, rows int, note func(string)) error {
	if foreign.count > 0 && rows == 0 {
		return errors.New(`no concept has an English term; the language must be marked as in xml:lang="en"`)
	}
	for _, problem := range foreign.listed {
		note(problem)
	}
	if more := foreign.count - len(foreign.listed); more > 0 {
		note(fmt.Sprintf("passed over %d more concepts with no English term", more))
	}
	return nil
}

func notWellFormed(err error) error {
	if errors.Is(err, io.EOF) {
		return errors.New("it is not TBX: it has no martif or tbx element")
	}
	return fmt.Errorf("%w; mend the file or export it again", err)
}

// element is a part of a concept, with the text of all that it holds.
type element struct {
	name, text string
	line       int
	attributes []xml.Attr
	children   []element
}

// deepest is far beyond TBX's own seven levels.
const deepest = 32

func readElement(decoder *xml.Decoder, start xml.StartElement, depth int) (element, error) {
	e := element{name: start.Name.Local, attributes: start.Attr}
	e.line, _ = decoder.InputPos()
	if depth > deepest {
		return e, fmt.Errorf("line %d: elements nest more than %d deep", e.line, deepest)
	}
	var text strings.Builder
	for {
		token, err := decoder.Token()
		if err != nil {
			return e, err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			child, err := readElement(decoder, token, depth+1)
			if err != nil {
				return e, err
			}
			text.WriteString(child.text)
			e.children = append(e.children, child)
		case xml.EndElement:
			e.text = text.String()
			return e, nil
		}
	}
}

func (e element) place() string { return fmt.Sprintf("line %d", e.line) }

func (e element) attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

func (e element) named(names ...string) []element {
	return slices.DeleteFunc(slices.Clone(e.children), func(child element) bool { return !slices.Contains(names, child.name) })
}

// datum is one fact that TBX states, such as a definition or a part of speech.
type datum struct {
	category string
	element
	// grouped is set when it comes with a source or another fact about it.
	grouped bool
}

// data returns the facts stated at an element's own level, whether the category
// is an attribute (the DCA style) or the element's name (DCT).
func (e element) data() []datum {
	var all []datum
	for _, child := range e.children {
		switch child.name {
		case "langSet", "langSec", "tig", "ntig", "termSec", "termCompList", "termCompSec", "transacGrp":
		case "termGrp":
			all = append(all, child.data()...)
		case "descripGrp", "termNoteGrp", "adminGrp":
			if group := child.data(); len(group) > 0 {
				group[0].grouped = true
				all = append(all, group[0])
			}
		case "term", "note":
			all = append(all, datum{category: child.name, element: child})
		default:
			all = append(all, datum{category: cmp.Or(child.attribute("type"), child.name), element: child})
		}
	}
	return all
}
