package candidate

import (
	"strings"

	"github.com/bootstrapd/bootstrapd/ingest"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/wordtable"
)

// MaxWords is the length of the longest key, each part of a compound counted.
const MaxWords = 10

// Found is what a scanner found in some blocks.
type Found struct {
	// Vocabulary lists each word of the keys once.
	Vocabulary []string
	// Words is the prose, as indexes of Vocabulary.
	Words       []int32
	Occurrences []Occurrence
	// Links pairs the Occurrences of abbreviations with those of their long forms.
	Links []Link
}

// Occurrence is one use of a candidate.
type Occurrence struct {
	// Words[From:To] is its key.
	From, To int32
	// It is Text[Start:End] of the block numbered Block.
	Block, Start, End int32
	Traits            Traits
}

// Link holds two indexes of Found.Occurrences.
type Link struct {
	Short, Long int
}

// Scanner finds candidates. It caches what it knows of each word, so keep one
// for each goroutine.
type Scanner struct {
	patterns *Patterns
	spelled  wordtable.Table[spelling]
	// keyWords has a number for each word of a key, which indexes known and texts.
	keyWords wordtable.Table[int32]
	known    []keyWord
	texts    []string
	found    *Found
	sentence sentence
	// edges and offsets are by token of the sentence; an offset indexes found.Words.
	edges   []tokenTraits
	offsets []int32
	// batch numbers the current Found.
	batch int32
}

// spelling keeps the first word of its key beside it, since most have no other.
type spelling struct {
	english.Word
	first int32
	rest  []int32
}

// keyWord remembers a word's place in the vocabulary of the batch that last used it.
type keyWord struct {
	batch, place int32
}

// maxSpellings bounds a scanner's cache at about 30 MB.
const maxSpellings = 150_000

// NewScanner returns a scanner for the given patterns.
func NewScanner(patterns *Patterns) *Scanner {
	return &Scanner{patterns: patterns}
}

// Start empties found and makes it the target of the calls to Scan that follow.
func (s *Scanner) Start(found *Found) {
	if s.spelled.Len() > maxSpellings {
		*s = Scanner{patterns: s.patterns}
	}
	*found = Found{found.Vocabulary[:0], found.Words[:0], found.Occurrences[:0], found.Links[:0]}
	s.found = found
	s.batch++
}

// Scan finds the candidates of a block, given its tagged tokens.
func (s *Scanner) Scan(number int, block *ingest.Block, tokens []english.Token) {
	for tokens := range english.Sentences(tokens) {
		s.read(number, block, tokens)
		first := len(s.found.Occurrences)
		s.matchPatterns()
		for _, definition := range english.Definitions(block.Text, tokens) {
			if at, ok := s.occurrenceOf(definition.Term, first); ok {
				s.found.Occurrences[at].Traits |= 1 << Defined
			}
		}
		for _, abbreviation := range english.Abbreviations(block.Text, tokens) {
			s.link(abbreviation, first)
		}
	}
}

// ScanPhrases finds each run of up to MaxWords words of a block that wanted
// accepts, whatever its tags. wanted also says whether a longer run may follow.
func (s *Scanner) ScanPhrases(number int, block *ingest.Block, tokens []english.Token, wanted func(words []int32) (whole, prefix bool)) {
	for tokens := range english.Sentences(tokens) {
		s.read(number, block, tokens)
		for from := range tokens {
			for to := from + 1; to <= len(tokens); to++ {
				if s.offsets[to] == s.offsets[to-1] {
					if to-1 > from && english.IsPossessive(tokens[to-1].In(block.Text)) {
						continue
					}
					break
				}
				whole, prefix := wanted(s.found.Words[s.offsets[from]:s.offsets[to]])
				if whole {
					s.add(from, to)
				}
				if !prefix {
					break
				}
			}
		}
	}
}

func (s *Scanner) matchPatterns() {
	classes := s.sentence.classes
	for from := range classes {
		var seen sequence
		for to := from + 1; to <= min(from+MaxTokens, len(classes)) && s.patterns.mentioned[classes[to-1]]; to++ {
			seen = seen.then(classes[to-1])
			if s.patterns.matches(seen, classes[from:to]) && s.admissible(from, to) {
				s.add(from, to)
			}
		}
	}
}

func (s *Scanner) admissible(from, to int) bool {
	words := s.offsets[to] - s.offsets[from]
	return words <= MaxWords && s.offsets[from+1] > s.offsets[from] && s.offsets[to] > s.offsets[to-1] &&
		(to-from > 1 || s.sentence.words[from].StandsAlone())
}

// add records the tokens [from, to) of the sentence as an occurrence.
func (s *Scanner) add(from, to int) {
	start, end := s.sentence.tokens[from].Start, s.sentence.tokens[to-1].End
	traits := joinEdges(s.edges[from].first, s.edges[to-1].last)
	for _, edge := range s.edges[from:to] {
		traits |= edge.within
	}
	traits |= s.sentence.markupTraits(int(start), int(end), traits.Has(Free))
	s.found.Occurrences = append(s.found.Occurrences, Occurrence{
		From: s.offsets[from], To: s.offsets[to], Block: s.sentence.number, Start: start, End: end, Traits: traits,
	})
}

// occurrenceOf finds tokens among the sentence's occurrences, which begin at first.
func (s *Scanner) occurrenceOf(tokens english.TokenRange, first int) (int, bool) {
	for at := first; at < len(s.found.Occurrences); at++ {
		if found := &s.found.Occurrences[at]; found.Start == s.sentence.tokens[tokens.From].Start && found.End == s.sentence.tokens[tokens.To-1].End {
			return at, true
		}
	}
	return 0, false
}

func (s *Scanner) link(abbreviation english.Abbreviation, first int) {
	var places [2]int
	for i, tokens := range []english.TokenRange{abbreviation.Short, abbreviation.Long} {
		at, matched := s.occurrenceOf(tokens, first)
		if !matched {
			if !s.patterns.abbreviations || !s.admissible(tokens.From, tokens.To) {
				return
			}
			at = len(s.found.Occurrences)
			s.add(tokens.From, tokens.To)
		}
		places[i] = at
	}
	for _, at := range places {
		s.found.Occurrences[at].Traits |= 1 << Abbreviated
	}
	s.found.Links = append(s.found.Links, Link{Short: places[0], Long: places[1]})
}

func (s *Scanner) spelling(token string) *spelling {
	if known := s.spelled.Find(token); known != nil {
		return known
	}
	// A clone, or the cache would keep whole documents alive.
	made := spelling{Word: english.NewWord(strings.Clone(token))}
	for i, text := range made.Key {
		number := s.keyWords.Find(text)
		if number == nil {
			number = s.keyWords.Add(text, int32(len(s.known)))
			s.known, s.texts = append(s.known, keyWord{}), append(s.texts, text)
		}
		if i == 0 {
			made.first = *number
		} else {
			made.rest = append(made.rest, *number)
		}
	}
	return s.spelled.Add(token, made)
}

func (s *Scanner) appendWords(of *spelling) {
	if len(of.Key) > 0 {
		s.appendWord(of.first)
	}
	for _, number := range of.rest {
		s.appendWord(number)
	}
}

func (s *Scanner) appendWord(number int32) {
	word := &s.known[number]
	if word.batch != s.batch {
		word.batch, word.place = s.batch, int32(len(s.found.Vocabulary))
		s.found.Vocabulary = append(s.found.Vocabulary, s.texts[number])
	}
	s.found.Words = append(s.found.Words, word.place)
}
