package english

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/jdkato/prose/v2"

	"github.com/bootstrapd/bootstrapd/internal/wordtable"
)

// A row holds one feature's weight for every tag, in thousandths. Three weights
// share a word, so that adding rows takes a third of the additions. A token has
// 14 features and no weight exceeds 35, so a sum fits its lane.
type row [tagCount / lanes]int64

const (
	lanes    = 3
	laneBits = 21
	// laneOffsets lifts each lane of a sum above zero, undoing its borrows.
	laneOffsets = 1<<(laneBits-1) | 1<<(2*laneBits-1) | 1<<(3*laneBits-1)
)

// The tags before a sentence's first token.
const (
	startTag = tagCount + iota
	secondStartTag
	historyTags
)

// perceptron is prose's averaged perceptron, compiled to integer rows.
type perceptron struct {
	// rows[0] is all zeros, so an unknown feature adds nothing.
	rows []row
	// texts has, for a word, an ending or a letter, the rows of each feature that names it.
	texts wordtable.Table[lexeme]
	// history sums the features that only the two tags before a token decide.
	history [historyTags][historyTags]row
}

type taggedRow struct {
	previous Tag
	row      int32
}

var loadPerceptron = sync.OnceValue(func() *perceptron {
	weights := decodeAsset[map[string]map[string]float64]("weights.gob")
	names := append(slices.Clone(tagNames), "-START-", "-START2-")
	tags := map[string]Tag{}
	for tag, name := range names {
		tags[name] = Tag(tag)
	}
	p := &perceptron{rows: make([]row, 1, len(weights)+1)}
	ofTags := map[string]int32{}
	for feature, byTag := range weights {
		var packed row
		for name, weight := range byTag {
			tag := tags[name]
			packed[tag/lanes] += int64(math.Round(weight*1000)) << (tag % lanes * laneBits)
		}
		number := int32(len(p.rows))
		p.rows = append(p.rows, packed)
		if pair, ok := strings.CutPrefix(feature, "i-1 tag+i word "); ok {
			name, word, _ := strings.Cut(pair, " ")
			if tag, known := tags[name]; known {
				own := p.entryOf(word)
				own.afterTag = append(own.afterTag, taggedRow{tag, number})
			}
		} else if place := p.placeOf(feature); place != nil {
			*place = number
		} else {
			ofTags[feature] = number
		}
	}
	for last, lastName := range names {
		for before, beforeName := range names {
			for _, feature := range []string{"bias", "i-1 tag " + lastName, "i-2 tag " + beforeName,
				"i tag+i-2 tag " + lastName + " " + beforeName} {
				for i, weight := range p.rows[ofTags[feature]] {
					p.history[last][before][i] += weight
				}
			}
		}
	}
	for word, name := range decodeAsset[map[string]string]("tags.gob") {
		own := p.entryOf(word)
		own.tag, own.unambiguous = tags[name], true
	}
	return p
})

// wordFeatures are the names that prose gives the features of words, each of
// which is followed by a text.
var wordFeatures = map[string]func(*lexeme) *int32{
	"i word ": func(l *lexeme) *int32 { return &l.self }, "i pref1 ": func(l *lexeme) *int32 { return &l.initial },
	"i-2 word ": func(l *lexeme) *int32 { return &l.twoBefore }, "i+2 word ": func(l *lexeme) *int32 { return &l.twoAfter },
	"i-1 word ": func(l *lexeme) *int32 { return &l.before }, "i+1 word ": func(l *lexeme) *int32 { return &l.after },
	"i-1 suffix ": func(l *lexeme) *int32 { return &l.suffixBefore }, "i+1 suffix ": func(l *lexeme) *int32 { return &l.suffixAfter },
	"i suffix ": func(l *lexeme) *int32 { return &l.suffix },
}

// placeOf returns where the row of a word's feature goes, or nil for another feature.
func (p *perceptron) placeOf(feature string) *int32 {
	text := strings.LastIndexByte(feature, ' ') + 1
	if place, ok := wordFeatures[feature[:text]]; ok {
		return place(p.entryOf(feature[text:]))
	}
	return nil
}

func (p *perceptron) entryOf(text string) *lexeme {
	if known := p.texts.Find(text); known != nil {
		return known
	}
	return p.texts.Add(text, lexeme{})
}

var unknownText lexeme

func (p *perceptron) rowsOf(text string) *lexeme { return cmp.Or(p.texts.Find(text), &unknownText) }

// decodeAsset panics on failure, since the model is compiled into the program.
func decodeAsset[T any](name string) T {
	var value T
	data := prose.MustAsset("model/AveragedPerceptron/" + name)
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&value); err != nil {
		panic(fmt.Errorf("prose's %s: %w", name, err))
	}
	return value
}

// predict tags window[2], given the two words on each side and the tags before it.
func (p *perceptron) predict(window []*lexeme, last, before Tag) Tag {
	word := window[2]
	var afterLast int32
	for _, candidate := range word.afterTag {
		if candidate.previous == last {
			afterLast = candidate.row
		}
	}
	rows, history := p.rows, &p.history[last][before]
	a, b, c, d := &rows[word.self], &rows[word.suffix], &rows[word.initial], &rows[afterLast]
	e, f, g := &rows[window[0].twoBefore], &rows[window[1].before], &rows[window[1].suffixBefore]
	h, j, k := &rows[window[3].after], &rows[window[3].suffixAfter], &rows[window[4].twoAfter]

	// The low bits of best name its tag, so that a tie goes to the earlier tag.
	const tagBits, laneMask = 6, 1<<laneBits - 1
	var best int64
	for i := range history {
		sum := laneOffsets + history[i] + a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i] + j[i] + k[i]
		label := int64(tagCount) - int64(i*lanes)
		best = max(best, (sum&laneMask)<<tagBits|label,
			(sum>>laneBits&laneMask)<<tagBits|(label-1), (sum>>(2*laneBits))<<tagBits|(label-2))
	}
	return tagCount - Tag(best&(1<<tagBits-1))
}
