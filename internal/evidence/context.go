package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// For each context wanted, a picker looks at this many documents, or at this
// many uses once it has seen enough documents. A common term thus costs no
// more than a rare one.
const (
	documentsPerContext = 3
	usesPerContext      = 20
)

// picker chooses the contexts of one entry from its first uses.
type picker struct {
	wanted, holders int
	// definition is not worth quoting twice.
	definition *entry.Quote

	documents, uses int
	path            string
	// kept has the best uses of the first document and the best of each other one.
	kept []scoredQuote
}

type scoredQuote struct {
	entry.Quote
	score float64
}

// consider takes the next use, and reports whether more are needed.
func (p *picker) consider(use index.Use) bool {
	if use.Path != p.path {
		if p.documents == p.wanted*documentsPerContext {
			return false
		}
		if p.documents == 1 {
			p.kept = p.kept[:1]
		}
		p.documents, p.path = p.documents+1, use.Path
	}
	p.uses++
	p.keep(use)
	return p.uses < p.wanted*usesPerContext || p.documents < min(p.wanted, p.holders)
}

// keep puts a use among those kept of its document, if it is good enough.
func (p *picker) keep(use index.Use) {
	first, room := slices.IndexFunc(p.kept, func(q scoredQuote) bool { return q.Path == use.Path }), 1
	if first < 0 {
		first = len(p.kept)
	}
	if p.documents == 1 {
		room = p.wanted
	}
	score, full := clarity(use), len(p.kept)-first == room
	if full && score <= p.kept[len(p.kept)-1].score {
		return
	}
	q := quote(use)
	if slices.ContainsFunc(p.kept, func(other scoredQuote) bool { return other.Text == q.Text }) {
		return
	}
	if p.definition != nil && strings.Contains(p.definition.Text, q.Text) {
		score--
	}
	p.kept = append(p.kept, scoredQuote{q, score})
	slices.SortStableFunc(p.kept[first:], bestFirst)
	p.kept = p.kept[:min(len(p.kept), first+room)]
}

func bestFirst(a, b scoredQuote) int { return cmp.Compare(b.score, a.score) }

func (p *picker) contexts() []entry.Quote {
	slices.SortStableFunc(p.kept, bestFirst)
	var quotes []entry.Quote
	for _, q := range p.kept[:min(len(p.kept), p.wanted)] {
		quotes = append(quotes, q.Quote)
	}
	return quotes
}

// clarity scores a use as an example: best is a whole sentence of plain words
// and middling length that stands alone and has the term as a phrase of its own.
func clarity(use index.Use) float64 {
	const fewestWords, mostWords = 10, 30
	sentence := sentenceOf(use)
	words := strings.Count(sentence, " ") + 1
	score := -0.15*float64(max(fewestWords-words, 0)) - 0.03*float64(max(words-mostWords, 0))
	if first, _ := utf8.DecodeRuneInString(sentence); !unicode.IsLower(first) && strings.HasSuffix(sentence, ".") {
		score++
	}
	if use.Free {
		score++
	}
	if use.Block.Kind == ingest.Paragraph || use.Block.Kind == ingest.Definition {
		score += 0.3
	}
	if english.PointsBack(sentence) {
		score -= 0.3
	}
	return score - 5*symbolShare(sentence) - 0.5*float64(strings.Count(sentence, string(ingest.Gap)))
}

// symbolShare is the share of a text's characters that are neither letters nor spaces.
func symbolShare(text string) float64 {
	symbols := 0
	for _, r := range text {
		if r != ' ' && !unicode.IsLetter(r) {
			symbols++
		}
	}
	return float64(symbols) / float64(utf8.RuneCountInString(text))
}
