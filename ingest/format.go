package ingest

import (
	"path"
	"strings"
)

// format is a kind of file that can be read.
type format struct {
	name string
	// extensions are separated by spaces.
	extensions string
	// version rises whenever the same bytes would give other blocks, so that
	// stores read their files of this format again.
	version int
	read    readFunc
}

type readFunc func(r *Reader, b *builder, content []byte) error

var formats = []format{
	{"text", ".txt .text", 1, textual(readText)},
	{"markdown", ".md .markdown .mdown .mkd .md.txt", 1, textual(readMarkdown)},
	{"mdx", ".mdx", 1, textual(readMDX)},
	{"html", ".html .htm .xhtml", 1, declaring(readHTML)},
	{"rst", ".rst .rest .rst.txt", 1, textual(readRST)},
	{"pod", ".pod .pod.txt", 1, textual(readPOD)},
	{"xml", ".xml .dita .ditamap .dbk .docbook", 1, declaring(readXML)},
	{"pdf", ".pdf", 1, readPDF},
	{"docx", ".docx .docm", 1, zipped(readDOCX)},
	{"pptx", ".pptx .pptm .ppsx", 1, zipped(readPPTX)},
	{"odf", ".odt .odp", 1, zipped(readODF)},
	{"epub", ".epub", 1, zipped(readEPUB)},
}

var formatByExtension = func() map[string]*format {
	byExtension := map[string]*format{}
	for i := range formats {
		for extension := range strings.FieldsSeq(formats[i].extensions) {
			byExtension[extension] = &formats[i]
		}
	}
	return byExtension
}()

// formatOf returns the format that a file's name tells, or nil. Two extensions,
// as in index.rst.txt, count before one.
func formatOf(name string) *format {
	name = strings.ToLower(name)
	last := path.Ext(name)
	if f := formatByExtension[path.Ext(strings.TrimSuffix(name, last))+last]; f != nil && last != "" {
		return f
	}
	return formatByExtension[last]
}

// Supported reports whether a file of this name is of a type that a Reader reads.
func Supported(name string) bool { return formatOf(name) != nil }

// textual adapts the reader of a format that is text in the configured encoding.
func textual(read func(*builder)) readFunc {
	return func(r *Reader, b *builder, content []byte) error {
		return readDecoded(b, content, r.options.Encoding, read)
	}
}

// declaring adapts the reader of a format that may declare its own encoding.
func declaring(read func(*builder)) readFunc {
	return func(r *Reader, b *builder, content []byte) error {
		return readDecoded(b, content, declaredEncoding(content, r.options.Encoding), read)
	}
}

func readDecoded(b *builder, content []byte, encoding string, read func(*builder)) error {
	source, err := decode(content, encoding)
	if err != nil {
		return err
	}
	b.setSource(source)
	read(b)
	return nil
}
