//go:build linux

package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/english"
)

// text is a file of a folder.
type text struct {
	path, content string
}

func readTexts(folder string) (texts []text, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(path string, file fs.DirEntry, err error) error {
		if err != nil || !file.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(folder, path))
		texts = append(texts, text{path, string(content)})
		return err
	})
	if err == nil && len(texts) == 0 {
		err = fmt.Errorf("%s holds no file", folder)
	}
	return texts, err
}

// size counts words as wc does.
type size struct{ bytes, words int }

func (s *size) write(folder string, texts ...text) error {
	for _, t := range texts {
		path := filepath.Join(folder, t.path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(t.content), 0o644); err != nil {
			return err
		}
		s.bytes, s.words = s.bytes+len(t.content), s.words+len(strings.Fields(t.content))
	}
	return nil
}

// generator makes more text like some that it has read. It swaps common words
// for others with the same ending, which makes new phrases and keeps the grammar,
// and coins rare ones anew, so that the vocabulary grows as Heaps' law says.
type generator struct {
	random      *rand.Rand
	frequencies map[string]int
	// byEnding lists each use of a word, so that a draw follows their frequencies.
	byEnding map[string][]string
}

const (
	swappedShare = 0.8
	// So many of the uses of words that are used this seldom get a new word.
	coinedShare = 0.6
	seldom      = 2
)

var plainWord = regexp.MustCompile(`^[A-Za-z][a-z]{3,}$`)

func newGenerator(texts []text) *generator {
	g := &generator{random: rand.New(rand.NewPCG(1, 0)), frequencies: map[string]int{}, byEnding: map[string][]string{}}
	for _, t := range texts {
		for word := range strings.SplitSeq(t.content, " ") {
			if g.frequencies[word] > 0 || plainWord.MatchString(word) && !english.IsStopWord(strings.ToLower(word)) {
				g.frequencies[word]++
				g.byEnding[ending(word)] = append(g.byEnding[ending(word)], word)
			}
		}
	}
	return g
}

func ending(word string) string { return word[len(word)-2:] }

func (g *generator) vary(content string) string {
	words := strings.Split(content, " ")
	for i, word := range words {
		switch frequency := g.frequencies[word]; {
		case frequency == 0:
		case frequency <= seldom && g.random.Float64() < coinedShare:
			words[i] = g.syllable() + g.syllable() + word[2:]
		case g.random.Float64() < swappedShare:
			others := g.byEnding[ending(word)]
			words[i] = others[g.random.IntN(len(others))]
		}
	}
	return strings.Join(words, " ")
}

func (g *generator) syllable() string {
	const consonants, vowels = "bcdfghklmnprstvw", "aeiou"
	return string([]byte{consonants[g.random.IntN(len(consonants))], vowels[g.random.IntN(len(vowels))]})
}

// paragraphs returns those of the texts that are running prose, on one line each.
func paragraphs(texts []text) (all []string) {
	const fewestWords = 20
	for _, t := range texts {
		for paragraph := range strings.SplitSeq(t.content, "\n\n") {
			words := strings.Fields(paragraph)
			if len(words) >= fewestWords && !strings.ContainsAny(paragraph, "={}|") {
				all = append(all, strings.Join(words, " "))
			}
		}
	}
	return all
}
