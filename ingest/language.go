package ingest

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/abadojack/whatlanggo"
)

// englishMarkers are frequent in English and rare in other languages.
var englishMarkers = wordSet("the of and to that with this are from which be by it not for you or can")

// checkEnglish refuses a document that is plainly in another language. In doubt
// it lets it pass: a list of parts or of Latin names is no foreign text.
func checkEnglish(blocks []Block) error {
	const (
		fewestWords = 15
		// Of English prose a fifth is markers, of other languages under 3%.
		englishShare = 0.06
	)
	sample := sampleOf(blocks)
	var sentences []string
	var words, sentenceWords, markers int
	for _, text := range sample {
		count := 0
		for word := range strings.SplitSeq(text, " ") {
			count++
			if len(word) <= len("which") && englishMarkers[strings.ToLower(word)] {
				markers++
			}
		}
		words += count
		if count >= 6 && strings.Contains(text+" ", ". ") && 3*strings.Count(text, ",") < count {
			sentences = append(sentences, text)
			sentenceWords += count
		}
	}
	if float64(markers) >= englishShare*float64(words) {
		return nil
	}
	if all := strings.Join(sample, " "); inOtherScript(all) {
		return notEnglish(whatlanggo.Detect(all))
	}
	if sentenceWords < fewestWords || 2*sentenceWords < words {
		return nil
	}
	if guess := whatlanggo.Detect(strings.Join(sentences, " ")); guess.Lang != whatlanggo.Eng && guess.IsReliable() {
		return notEnglish(guess)
	}
	return nil
}

func notEnglish(guess whatlanggo.Info) error {
	if name := guess.Lang.String(); name != "" && guess.Lang != whatlanggo.Eng {
		return fmt.Errorf("not in English: it reads as %s", name)
	}
	return errors.New("not in English: most of it is in another script")
}

// sampleOf returns a few thousand bytes of text, drawn evenly from the blocks.
func sampleOf(blocks []Block) []string {
	const pieces, sampleSize = 40, 6000
	var sample []string
	count := min(pieces, len(blocks))
	for i := range count {
		text := blocks[i*len(blocks)/count].Text
		sample = append(sample, text[:min(len(text), max(400, sampleSize/count))])
	}
	return sample
}

// inOtherScript reports whether most letters of a text of some length are not Latin.
func inOtherScript(text string) bool {
	const fewestLetters = 20
	var latin, other int
	for _, r := range text {
		if unicode.Is(unicode.Latin, r) {
			latin++
		} else if unicode.IsLetter(r) {
			other++
		}
	}
	return other >= fewestLetters && other > latin
}
