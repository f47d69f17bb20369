package ingest

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
)

// xmlHandler says what the elements and text of a kind of XML mean.
type xmlHandler struct {
	// role is asked at each start tag that is not inside a hidden element.
	role func(tag) role
	// text, if not nil, takes character data and the offsets of its source.
	text func(data []byte, start, end int)
	// end, if not nil, is told of each end tag before its element is closed.
	end func(name string)
}

// tag is a start tag. Names are compared without their namespace prefixes,
// which each program that saves a file may choose afresh.
type tag struct {
	name       string
	attributes []xml.Attr
}

func (t tag) attribute(name string) string {
	for _, attribute := range t.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// walkXML opens and closes an element of b for each in the XML, which is UTF-8.
// It loads no DTD and expands no entity that the file declares.
func walkXML(b *builder, source io.Reader, handler xmlHandler) {
	decoder := xml.NewDecoder(source)
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	defer b.closeTo(len(b.stack))
	for base, tokens := len(b.stack), 0; b.err == nil; tokens++ {
		if tokens%4096 == 0 {
			b.checkTime()
		}
		start := decoder.InputOffset()
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(b.stack) > base {
			err = errors.New("its XML ends before its elements do")
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				b.fail(damaged(err))
			}
			return
		}
		switch token := token.(type) {
		case xml.StartElement:
			r := asInline
			if !b.hidden {
				r = handler.role(tag{token.Name.Local, token.Attr})
			}
			b.open(token.Name.Local, r)
		case xml.EndElement:
			if handler.end != nil {
				handler.end(token.Name.Local)
			}
			b.closeNamed(token.Name.Local)
		case xml.CharData:
			if handler.text != nil && !b.hidden && len(b.stack) > base {
				handler.text(token, int(start), int(decoder.InputOffset()))
			}
		}
	}
}

func damaged(cause error) error { return fmt.Errorf("damaged: %w", cause) }
