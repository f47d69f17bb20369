package english

import (
	"strconv"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/wordtable"
)

// Tagger gives tokens their parts of speech. It caches what it knows of each
// word, so keep one for each goroutine.
type Tagger struct {
	model   *perceptron
	lexemes wordtable.Table[lexeme]
	padding [4]*lexeme
	window  []*lexeme
}

// lexeme holds the rows that a word adds from each place in the window.
type lexeme struct {
	self, suffix, initial           int32
	twoBefore, before, suffixBefore int32
	after, suffixAfter, twoAfter    int32
	unambiguous                     bool
	tag                             Tag
	afterTag                        []taggedRow
}

// maxLexemes bounds a tagger's cache at about 15 MB.
const maxLexemes = 150_000

// NewTagger returns a tagger. The first call compiles the model.
func NewTagger() *Tagger {
	t := &Tagger{model: loadPerceptron()}
	for i, marker := range []string{"-START-", "-START2-", "-END-", "-END2-"} {
		t.padding[i] = new(t.model.lexeme(marker, marker))
	}
	return t
}

// Tag sets the tag of each of the tokens of text, a sentence at a time.
func (t *Tagger) Tag(text string, tokens []Token) {
	for sentence := range Sentences(tokens) {
		t.window = append(t.window[:0], t.padding[:2]...)
		for _, token := range sentence {
			t.window = append(t.window, t.lexeme(modelSpelling(text, token)))
		}
		t.window = append(t.window, t.padding[2:]...)
		last, before := startTag, secondStartTag
		for i := range sentence {
			tag := t.window[i+2].tag
			if !t.window[i+2].unambiguous {
				tag = t.model.predict(t.window[i:i+5], last, before)
			}
			sentence[i].Tag = tag
			last, before = tag, last
		}
	}
}

func (t *Tagger) lexeme(word string) *lexeme {
	if known := t.lexemes.Find(word); known != nil {
		return known
	}
	if t.lexemes.Len() >= maxLexemes {
		t.lexemes = wordtable.Table[lexeme]{}
	}
	spelled := strings.ReplaceAll(word, "’", "'")
	return t.lexemes.Add(word, t.model.lexeme(spelled, normalize(spelled)))
}

// modelSpelling returns a token as the model's training text wrote its kind.
func modelSpelling(text string, token Token) string {
	word := token.In(text)
	if word[0] >= 'a' && word[0] <= 'z' {
		return word
	}
	switch word {
	case `"`:
		if token.Start == 0 || text[token.Start-1] == ' ' || text[token.Start-1] == '(' {
			return "``"
		}
		return "''"
	case "“", "‘":
		return "``"
	case "”":
		return "''"
	case "[":
		return "("
	case "]":
		return ")"
	case "—", "–":
		return "--"
	case "\uFFFC": // stands for a formula or an address, which acts as a noun
		return "something"
	}
	return word
}

// lexeme gathers the features of a word.
func (p *perceptron) lexeme(word, normal string) lexeme {
	suffix := func(s string) string { return s[max(0, len(s)-3):] }
	made := *p.rowsOf(normal)
	made.suffix, made.initial = p.rowsOf(suffix(word)).suffix, p.rowsOf(word[:1]).initial
	ending := p.rowsOf(suffix(normal))
	made.suffixBefore, made.suffixAfter = ending.suffixBefore, ending.suffixAfter
	own := p.rowsOf(word)
	made.tag, made.unambiguous = own.tag, own.unambiguous
	return made
}

// normalize gives the word classes that the model was trained with.
func normalize(word string) string {
	switch {
	case word[0] != '-' && strings.Contains(word, "-"):
		return "!HYPHEN"
	case !isDigit(word[0]):
		return strings.ToLower(word)
	}
	if _, err := strconv.Atoi(word); err == nil && len(word) == 4 {
		return "!YEAR"
	}
	return "!DIGITS"
}
