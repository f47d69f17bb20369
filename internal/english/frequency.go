package english

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"math"
	"sync"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/bootstrapd/bootstrapd/internal/wordtable"
)

// wordList is the English list of wordfreq 3.1.1, unchanged: a header, then for
// each i the words whose frequency is 10^(-i/100).
//
//go:embed large_en.msgpack.gz
var wordList []byte

// Credits names the sources of the embedded word frequencies, as their licence asks.
const Credits = `Word frequencies are from wordfreq 3.1.1 by Robyn Speer, under CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/). Its sources are Google Books Ngrams
(http://books.google.com/ngrams), the Leeds Internet Corpus, Wikipedia, ParaCrawl,
OpenSubtitles (http://www.opensubtitles.org/), Twitter statistics, and the SUBTLEX word
lists by Marc Brysbaert and others, which are freely available data.`

var loadFrequencies = sync.OnceValue(func() *wordtable.Table[float32] {
	frequencies, err := decodeWordList()
	if err != nil {
		panic(fmt.Errorf("the embedded word list: %w", err))
	}
	return frequencies
})

func decodeWordList() (*wordtable.Table[float32], error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(wordList))
	if err != nil {
		return nil, err
	}
	decoder := msgpack.NewDecoder(unpacked)
	length, err := decoder.DecodeArrayLen()
	if err != nil {
		return nil, err
	}
	if err := decoder.Skip(); err != nil {
		return nil, err
	}
	frequencies := new(wordtable.Table[float32])
	for centibels := range length - 1 {
		var words []string
		if err := decoder.Decode(&words); err != nil {
			return nil, err
		}
		frequency := float32(math.Pow(10, -float64(centibels)/100))
		for _, word := range words {
			frequencies.Add(word, frequency)
		}
	}
	return frequencies, nil
}

// Frequency returns a lower-case word's share of general English, or 0 if it
// is rarer than one word in a hundred million.
func Frequency(word string) float64 {
	if frequency := loadFrequencies().Find(word); frequency != nil {
		return float64(*frequency)
	}
	return 0
}

// Preload starts loading the tagger's model and the word list, side by side.
func Preload() {
	go loadPerceptron()
	go loadFrequencies()
}
