package pdftext

import (
	"math"
	"regexp"
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// Line is the words that stand side by side. Lengths are in points, from the
// bottom left corner of the page.
type Line struct {
	// Words holds at least one.
	Words []Word
	// Baseline and Size, the font's, are those of the longest word.
	Baseline, Size float64
	// Turned says that the line does not run from left to right.
	Turned bool
}

// Word is text without spaces, in the font of its first letter.
type Word struct {
	Text        string
	Left, Right float64
	Font        *Font
}

// Font is a font as a PDF describes it.
type Font struct {
	Name               string
	FixedPitch, Italic bool
}

// lineEndHyphen is what PDFium puts for a hyphen and the line break after it.
const lineEndHyphen = '\x02'

var noteMark = regexp.MustCompile(`\d+(?:,\d+)*([.,]?)$`)

// textPage asks PDFium about the characters of a page. Each question is a call
// into WebAssembly, so places and fonts are asked for words, not characters.
type textPage struct {
	pdfium.Pdfium
	page  references.FPDF_TEXTPAGE
	chars []rune
	fonts map[Font]*Font
}

func readPage(instance pdfium.Pdfium, page requests.PageByIndex, fonts map[Font]*Font) ([]Line, error) {
	loaded, err := instance.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: requests.Page{ByIndex: &page}})
	if err != nil {
		return nil, err
	}
	p := textPage{Pdfium: instance, page: loaded.TextPage, fonts: fonts}
	if err := p.readChars(); err != nil {
		return nil, err
	}
	var lines []Line
	start := 0
	for i, char := range p.chars {
		if char == '\n' || char == lineEndHyphen || i == len(p.chars)-1 {
			if line := p.line(start, i+1); len(line.Words) > 0 {
				lines = append(lines, line)
			}
			start = i + 1
		}
	}
	// If the engine stopped since the characters were read, this call tells.
	_, err = instance.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: p.page})
	return lines, err
}

func (p *textPage) readChars() error {
	count, err := p.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: p.page})
	if err != nil || count.Count <= 0 {
		return err
	}
	whole, err := p.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: p.page, Count: count.Count})
	if err != nil {
		return err
	}
	if p.chars = []rune(whole.Text); len(p.chars) == count.Count {
		for i, char := range p.chars {
			if char == '\uFFFE' {
				p.chars[i] = lineEndHyphen
			}
		}
		return nil
	}
	// The whole text leaves some characters out, and then does not give their numbers.
	p.chars = make([]rune, count.Count)
	for i := range p.chars {
		char, err := p.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: p.page, Index: i})
		if err != nil {
			return err
		}
		p.chars[i] = rune(char.Unicode)
	}
	return nil
}

// line returns the words of chars[start:end].
func (p *textPage) line(start, end int) Line {
	var line Line
	longest, longestSize := 0, 0
	for start < end {
		size := slices.IndexFunc(p.chars[start:end], unicode.IsSpace)
		if size < 0 {
			size = end - start
		}
		if size > 0 {
			letter := start + max(0, slices.IndexFunc(p.chars[start:start+size], isLatin))
			line.Words = append(line.Words, p.word(start, letter, start+size))
			if size > longestSize {
				longest, longestSize = letter, size
			}
		}
		start += size + 1
	}
	if longestSize == 0 {
		return line
	}
	line.Baseline = p.baseline(longest)
	size, sizeErr := p.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: p.page, Index: longest})
	placed, err := p.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: p.page, Index: longest})
	if sizeErr == nil && err == nil {
		m := placed.Matrix
		line.Size = math.Abs(size.FontSize) * math.Hypot(float64(m.C), float64(m.D))
		line.Turned = math.Abs(float64(m.B)) > math.Abs(float64(m.A))/10
	}
	return line
}

func isLatin(char rune) bool { return char|0x20 >= 'a' && char|0x20 <= 'z' }

// word returns chars[start:end] as a word in the font of chars[letter].
func (p *textPage) word(start, letter, end int) Word {
	word := Word{Text: text(p.chars[start:end])}
	if p.hasNoteMark(letter, end) {
		word.Text = noteMark.ReplaceAllString(word.Text, "$1")
	}
	if box, err := p.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: p.page, Index: start}); err == nil {
		word.Left = float64(box.Rect.Left)
	}
	if box, err := p.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: p.page, Index: end - 1}); err == nil {
		word.Right = float64(box.Rect.Right)
	}
	const fixedPitchFlag, italicFlag = 1 << 0, 1 << 6
	var font Font
	if info, err := p.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: p.page, Index: letter}); err == nil {
		font = Font{info.FontName, info.Flags&fixedPitchFlag != 0, info.Flags&italicFlag != 0}
	}
	if word.Font = p.fonts[font]; word.Font == nil {
		word.Font = new(font)
		p.fonts[font] = word.Font
	}
	return word
}

// hasNoteMark reports whether a word ends in the raised number of a footnote.
func (p *textPage) hasNoteMark(letter, end int) bool {
	const shortestWord, leastRise = 3, 1.5 // The 2 of m² stays.
	mark := end
	for mark > letter && (unicode.IsDigit(p.chars[mark-1]) || p.chars[mark-1] == ',' || p.chars[mark-1] == '.') {
		mark--
	}
	digit := slices.IndexFunc(p.chars[mark:end], unicode.IsDigit)
	return digit >= 0 && mark-letter >= shortestWord && p.baseline(mark+digit) > p.baseline(letter)+leastRise
}

func (p *textPage) baseline(char int) float64 {
	origin, err := p.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: p.page, Index: char})
	if err != nil {
		return 0
	}
	return origin.Y
}

// text returns chars as a string, with U+FFFD for each glyph that the PDF gives no character for.
func text(chars []rune) string {
	out := make([]rune, 0, len(chars))
	for i := 0; i < len(chars); i++ {
		char := chars[i]
		switch {
		case char == lineEndHyphen:
			char = '-'
		case utf16.IsSurrogate(char) && i+1 < len(chars):
			i++
			char = utf16.DecodeRune(char, chars[i])
		case unicode.IsControl(char):
			char = unicode.ReplacementChar
		}
		out = append(out, char)
	}
	return string(out)
}
