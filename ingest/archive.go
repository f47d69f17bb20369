package ingest

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errEncrypted = errors.New("encrypted: save a copy without a password or DRM")
	errOldOffice = errors.New("in Office's old binary format, whatever its name says: save it again in the current one")
	errNotZip    = damaged(errors.New("it is not a whole ZIP archive, as files of this type are"))
)

// archive is a file that is a ZIP archive of parts. Its faults fail its builder.
type archive struct {
	*builder
	// parts are keyed by their names in lower case.
	parts map[string]*zip.File
	// unpacked counts the bytes of the parts opened so far, up to limit.
	unpacked, limit uint64
}

// zipped adapts the reader of a format that is a ZIP archive.
func zipped(read func(*archive)) readFunc {
	return func(r *Reader, b *builder, content []byte) error {
		// Office keeps an encrypted archive inside a file of its old format.
		if bytes.HasPrefix(content, []byte("\xD0\xCF\x11\xE0")) {
			if bytes.Contains(content, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00")) {
				return errEncrypted
			}
			return errOldOffice
		}
		files, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return errNotZip
		}
		a := archive{builder: b, parts: map[string]*zip.File{}, limit: uint64(r.options.MaxUnpackedSize)}
		for _, file := range files.File {
			a.parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
		}
		read(&a)
		return nil
	}
}

func (a *archive) has(name string) bool { return a.parts[strings.ToLower(name)] != nil }

// unpack hands a part to read. The size that the archive states is enough to
// refuse it by, because package zip yields no more than that.
func (a *archive) unpack(name string, read func(io.Reader)) {
	const encryptedFlag = 1
	file := a.parts[strings.ToLower(name)]
	switch {
	case a.err != nil:
	case file == nil:
		a.fail(damaged(fmt.Errorf("it lacks its part %q", name)))
	case file.Flags&encryptedFlag != 0:
		a.fail(errEncrypted)
	case file.UncompressedSize64 > a.limit-a.unpacked:
		a.fail(fmt.Errorf("too large: it unpacks to more than the limit of %s (max_unpacked_size)", byteSize(int64(a.limit))))
	default:
		a.unpacked += file.UncompressedSize64
		part, err := file.Open()
		if err != nil {
			a.fail(damaged(err))
			return
		}
		defer part.Close()
		read(part)
	}
}

// walk reads a part that is XML.
func (a *archive) walk(name string, handler xmlHandler) {
	a.unpack(name, func(part io.Reader) {
		walkXML(a.builder, transform.NewReader(part, unicode.BOMOverride(transform.Nop)), handler)
	})
}

// eachTag visits the start tags of a part that is XML and holds no prose.
func (a *archive) eachTag(name string, visit func(tag)) {
	a.walk(name, xmlHandler{role: func(t tag) role {
		visit(t)
		return asInline
	}})
}

// partAt returns the name of the part that a link in the part from leads to.
func partAt(from, link string) string {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	if strings.HasPrefix(link, "/") {
		return path.Clean(link)[1:]
	}
	return path.Join(path.Dir(from), link)
}

// relationship is a link between two parts of an Office file.
type relationship struct {
	id, kind, target string
}

// relationships returns the links from a part, or from the file if name is empty.
func (a *archive) relationships(name string) []relationship {
	folder, file := path.Split(name)
	var all []relationship
	if list := folder + "_rels/" + file + ".rels"; a.has(list) {
		a.eachTag(list, func(t tag) {
			if t.name == "Relationship" {
				all = append(all, relationship{t.attribute("Id"), path.Base(t.attribute("Type")), partAt(name, t.attribute("Target"))})
			}
		})
	}
	return all
}

// mainPart returns the name of an Office file's main part.
func (a *archive) mainPart(usual string) string {
	for _, link := range a.relationships("") {
		if link.kind == "officeDocument" {
			return link.target
		}
	}
	return usual
}
