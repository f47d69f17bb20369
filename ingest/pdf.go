package ingest

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/bootstrapd/bootstrapd/ingest/internal/pdftext"
)

var (
	errNoText  = errors.New("no text: its pages are pictures, as a scan's are; run OCR on it")
	errGarbled = errors.New("no text: its fonts do not say which letters they draw; export it again, or run OCR on it")
)

// printedLine is a line of a PDF.
type printedLine struct {
	pdftext.Line
	page int
	// text is the line's words with single spaces.
	text string
	// margin is how far right the lines of its column run.
	margin float64
	// bold says that all of the line is, and code that none of it is prose.
	bold, code bool
}

func (l *printedLine) left() float64  { return l.Words[0].Left }
func (l *printedLine) right() float64 { return l.Words[len(l.Words)-1].Right }

func readPDF(r *Reader, b *builder, content []byte) error {
	drawn, err := r.pdf.Read(b.ctx, content)
	switch {
	case errors.Is(err, pdftext.ErrEncrypted):
		return errEncrypted
	case errors.Is(err, pdftext.ErrDamaged):
		return damaged(err)
	case errors.Is(err, pdftext.ErrStopped):
		return fmt.Errorf("too large or damaged: %w on it; if it is sound, raise max_unpacked_size", err)
	case err != nil:
		return err
	}
	return writePages(b, drawn)
}

// writePages adds the prose of a PDF's pages.
func writePages(b *builder, drawn [][]pdftext.Line) error {
	if err := checkLegible(drawn); err != nil {
		return err
	}
	faces := facesOf(drawn)
	pages := make([][]printedLine, len(drawn))
	for i, lines := range drawn {
		pages[i] = printedLines(lines, i+1, faces)
	}
	dropRunningLines(pages)
	var lines []printedLine
	for _, page := range pages {
		page = withoutPageReferences(page)
		measureMargins(page)
		lines = append(lines, page...)
	}
	newLayout(b, lines, faces).write()
	return nil
}

func checkLegible(pages [][]pdftext.Line) error {
	var letters, unknown int
	for _, lines := range pages {
		for _, l := range lines {
			for _, word := range l.Words {
				for _, r := range word.Text {
					if unicode.IsLetter(r) {
						letters++
					} else if r == unicode.ReplacementChar || unicode.Is(unicode.Co, r) {
						unknown++
					}
				}
			}
		}
	}
	// A scan may have a stamp or a number on each page.
	const stampLetters = 10
	switch {
	case 2*unknown > letters:
		return errGarbled
	case letters <= stampLetters*(len(pages)-1):
		return errNoText
	}
	return nil
}

// printedLines returns a page's lines without watermarks and stamps, which run another way.
func printedLines(lines []pdftext.Line, page int, faces map[*pdftext.Font]face) []printedLine {
	turned := 0
	for _, l := range lines {
		if l.Turned {
			turned++
		}
	}
	var printed []printedLine
	for _, l := range lines {
		if l.Turned && 2*turned <= len(lines) {
			continue
		}
		printed = append(printed, newPrintedLine(l, page, faces))
	}
	return printed
}

func newPrintedLine(l pdftext.Line, page int, faces map[*pdftext.Font]face) printedLine {
	const longestOperator = 3 // Formulas have "sin" and "lim" in the font of the prose.
	p := printedLine{Line: l, page: page, bold: true}
	words := make([]string, len(l.Words))
	longest, formula := 0, false
	for i, word := range l.Words {
		words[i] = word.Text
		f, letters := faces[word.Font], len(lettersOf(word.Text))
		formula = formula || f.role == asGap && i > 0
		if f.isProse() && letters > 0 {
			p.bold, longest = p.bold && f.bold, max(longest, letters)
		}
	}
	p.text = strings.Join(words, " ")
	p.code = longest == 0 || formula && longest <= longestOperator
	p.bold = p.bold && !p.code
	return p
}

// face is what a font says of the words in it.
type face struct {
	role role
	bold bool
}

func (f face) isProse() bool { return f.role != asCode && f.role != asGap }

var (
	mathFont   = regexp.MustCompile(`(?i)math|symbol|dingbat|^(?:cm|r?[tp]x|ntx|mt|lm|eu)b?(?:mi|sy|ex)|^ms[ab]m|^eu[fs]m|^rsfs|^stmary|^wasy`)
	boldFont   = regexp.MustCompile(`(?i)bold|black|heavy|demi|-medi(?:ital)?$|^(?:cm|sf|ec)(?:ss)?(?:bx|b\d|sx)|^Lin\w+[TO]BI?$`)
	italicFont = regexp.MustCompile(`(?i)ital|oblique|-It$|^(?:cm|sf|ec)(?:bx)?(?:ti|sl)\d|^Lin\w+[TO]I$`)
	// subsetTag starts the name of a font of which only some glyphs are embedded.
	subsetTag = regexp.MustCompile(`^[A-Z]{6}\+`)
)

// facesOf tells what each font means. The one that nearly all is set in means nothing.
func facesOf(pages [][]pdftext.Line) map[*pdftext.Font]face {
	uses, total := map[*pdftext.Font]int{}, 0
	for _, lines := range pages {
		for _, l := range lines {
			for _, word := range l.Words {
				uses[word.Font]++
				total++
			}
		}
	}
	faces, byRole := map[*pdftext.Font]face{}, map[role]int{}
	for font, count := range uses {
		name := subsetTag.ReplaceAllString(font.Name, "")
		f := face{bold: boldFont.MatchString(name)}
		switch {
		case mathFont.MatchString(name):
			f.role = asGap
		case font.FixedPitch || monospacedFont.MatchString(name):
			f.role = asCode
		case f.bold || font.Italic || italicFont.MatchString(name):
			f.role = asEmphasis
		}
		faces[font] = f
		byRole[f.role] += count
	}
	for font, f := range faces {
		if 10*byRole[f.role] > 9*total {
			faces[font] = face{}
		}
	}
	return faces
}
