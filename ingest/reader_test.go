package ingest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ name, setting, content string }{
		{"a.txt", "", "the café"},
		{"a.txt", "windows-1252", "the caf\xe9"},
		{"marked.txt", "windows-1252", "\uFEFFthe café"},
		{"a.md", "", "\xff\xfet\x00h\x00e\x00 \x00c\x00a\x00f\x00\xe9\x00"},
		{"a.html", "", "<meta charset=iso-8859-1><p>the caf\xe9"},
		{"late.html", "", "<!--" + strings.Repeat(" ", 5000) + "--><p>the café"},
		{"a.xml", "shift_jis", "<?xml version='1.0' encoding='ISO-8859-1'?><p>the caf\xe9</p>"},
	} {
		document, err := newReader(t, ReadOptions{Encoding: c.setting}).Read(t.Context(), c.name, []byte(c.content))
		if err != nil || outline(document) != "the café" {
			t.Errorf("%s, %q: got %v, %v", c.name, c.content, document, err)
		}
	}
}

func TestReasonsToSkip(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"latin.txt", "the caf\xe9", `"encoding" in config.toml`},
		{"unmarked-utf16.txt", "t\x00h\x00e\x00", `"encoding" in config.toml`},
		{"a.html", "<meta charset=klingon>", `unknown encoding "klingon"`},
		{"a.doc", "", `unknown type of file ".doc"`},
		{"cut.xml", "<para>The gate", "damaged"},
		{"de.txt", "Die Mühle steht seit vielen Jahren am Meer. Bei Flut füllt sich der Teich, und bei Ebbe treibt das Wasser ein großes Rad an.", "not in English: it reads as German"},
		{"ru.txt", "Мельница стоит на берегу моря уже много лет.", "not in English"},
		{"deep.html", strings.Repeat("<div>", 2*maxNesting), "too deeply nested"},
		{"deep.xml", strings.Repeat("<a>", 2*maxNesting), "too deeply nested"},
		{"deep.md", strings.Repeat(">", 1<<20), "too deeply nested"},
		{"list.md", strings.Repeat("- ", 1<<19) + "a", "too deeply nested"},
		{"deep.pod", strings.Repeat("B<", 2*maxNesting), "too deeply nested"},
		{"deep.docx", docxOf(strings.Repeat("<w:tbl>", 2*maxNesting)), "too deeply nested"},
	} {
		checkRefused(t, shared, c.name, c.content, c.want)
	}
	checkRefused(t, newReader(t, ReadOptions{MaxFileSize: 3}), "a.txt", "gate", "max_file_size")
	checkRefused(t, newReader(t, ReadOptions{Timeout: time.Nanosecond}), "a.txt", strings.Repeat("The gate is shut.\n\n", 100_000), "max_read_time")
}

func TestTextWithoutEnglishGrammarIsNotForeign(t *testing.T) {
	mustRead(t, "a.txt", "Quercus robur\nUlmus minor\nMalus sylvestris\nCarpinus betulus\nFagus sylvatica\nPinus nigra\nLarix decidua\nTaxus baccata")
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, options := range map[string]ReadOptions{"klingon": {Encoding: "klingon"}, "negative": {Timeout: -1}} {
		if _, err := NewReader(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", options, err)
		}
	}
}

func TestPanicCostsOneFile(t *testing.T) {
	faulty := &format{name: "faulty", read: func(*Reader, *builder, []byte) error { panic("a bug") }}
	if _, err := shared.read(t.Context(), faulty, nil); err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got %v", err)
	}
}

func TestCanceledReadSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := shared.Read(ctx, "a.txt", []byte("The gate.")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFingerprintFollowsFormatAndEncoding(t *testing.T) {
	of := shared.Fingerprint
	if of("a.md") != of("b/Ä.MARKDOWN") || of("a.rst") != of("a.RST.txt") || of("a.md") == of("a.txt") || of("a.bin") != "" {
		t.Error("fingerprints do not follow the format")
	}
	if of("a.txt") == newReader(t, ReadOptions{Encoding: "latin1"}).Fingerprint("a.txt") || of("a.txt") != newReader(t, ReadOptions{Encoding: "UTF8"}).Fingerprint("a.txt") {
		t.Error("fingerprints do not follow the encoding")
	}
}

func TestLoad(t *testing.T) {
	root := t.TempDir()
	writeFiles(t, root, "a.txt")
	path := filepath.Join(root, "a.txt")
	if content, info, err := shared.Load(path); err != nil || !strings.HasPrefix(string(content), "The") || info.Size() != int64(len(content)) {
		t.Errorf("got %q, %v", content, err)
	}
	if _, _, err := shared.Load(path + "x"); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), root) {
		t.Errorf("a missing file: got %v", err)
	}
	must(t, os.Truncate(path, DefaultMaxFileSize+1))
	if _, _, err := shared.Load(path); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("a large file: got %v", err)
	}
}
