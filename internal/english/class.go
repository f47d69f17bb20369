package english

import (
	"strings"
	"unicode"
)

// Class is the part that a token can play in a term: a tag, made coarser and
// corrected where the model, trained on newspapers, misjudges technical words.
type Class uint8

// The classes of token.
const (
	Other Class = iota
	Noun
	Adjective
	Participle
	Gerund
	Number
	Possessive
	Of
	Preposition
	Adverb
	Verb
	Conjunction
	ClassCount
)

// Word is what a token's spelling tells, whatever its sentence.
type Word struct {
	// Key is the token's words in a key.
	Key []string
	// Capitalized words start with a capital; an Acronym has no small letter.
	Capitalized, Acronym bool
	// Technical words mix letters with digits, signs or inner capitals.
	Technical bool
	// Identifier words look like program code: snake_case, a.b, f().
	Identifier bool
	// Article is set for "a", "an" and "the", and Definite for the last.
	Article, Definite bool

	stop, numeric, possessive, letter, of bool
	// What the spelling allows, where the model says it is a verb, an adverb or a preposition.
	verbal, adverbial, relational bool
}

// longestWord is the length in bytes past which a token is data, such as a hash.
const longestWord = 64

// NewWord examines the spelling of a token.
func NewWord(token string) Word {
	lower := strings.ToLower(token)
	w := Word{possessive: IsPossessive(token)}
	if len(token) > longestWord {
		return w
	}
	w.Key = KeyWords(token)
	var letters int
	var previous rune
	for at, r := range token {
		if unicode.IsLetter(r) {
			letters++
		}
		w.Capitalized = w.Capitalized || (at == 0 && unicode.IsUpper(r))
		w.Technical = w.Technical || unicode.IsDigit(r) || r == '+' || r == '#' ||
			(unicode.IsUpper(r) && at > 0 && !IsHyphen(previous))
		previous = r
	}
	w.numeric = letters == 0 && len(w.Key) > 0
	w.Technical = w.Technical && letters > 0
	w.Acronym = letters > 1 && InCapitals(strings.TrimSuffix(token, "s"))
	w.Identifier = letters > 0 && (strings.Contains(token, "_") || strings.Contains(token, "()") ||
		(strings.Contains(token[1:], ".") && !strings.HasSuffix(token, ".") && letters > 3))
	w.letter = letters == 1 && len(strings.TrimSuffix(token, ".")) == 1
	w.stop = IsStopWord(lower) && (!w.Acronym || len(token) > len("WHO")) || strings.ContainsAny(token[:1], "'") ||
		strings.HasPrefix(token, "’")
	w.of = lower == "of"
	w.Definite = lower == "the"
	w.Article = w.Definite || lower == "a" || lower == "an"
	if w.Technical || w.Identifier || w.numeric {
		return w // Its tag will not matter.
	}
	w.verbal = canBeVerb(lower)
	w.adverbial = strings.HasSuffix(lower, "ly") || Frequency(lower+"s") <= Frequency(lower)/20
	w.relational = relationWords[lower]
	return w
}

// StandsAlone reports whether the word can be a term by itself.
func (w *Word) StandsAlone() bool { return !w.letter && !w.numeric }

// Classify returns the class of a word with the given tag. before is the word
// to its left and beforeClass that word's class; at a sentence's start they
// are an empty Word and Other.
func Classify(w *Word, tag Tag, before *Word, beforeClass Class) Class {
	switch {
	case w.possessive:
		if tag == POS && before.Capitalized && beforeClass == Noun {
			return Possessive
		}
		return Other
	case len(w.Key) == 0:
		return Other
	case w.numeric:
		return Number
	case w.of:
		return Of
	case w.letter && w.Capitalized && beforeClass == Noun: // vitamin A, class I
		return Noun
	case w.stop:
		return stopWordClass(tag)
	case w.Technical || w.Identifier || tag.IsNoun():
		return Noun
	case tag.IsAdjective():
		return Adjective
	case tag.IsVerb():
		return verbClass(w, tag, before, beforeClass)
	case tag >= RB && tag <= RP && w.adverbial:
		return Adverb
	case w.relational:
		return stopWordClass(tag)
	}
	return Noun
}

func verbClass(w *Word, tag Tag, before *Word, beforeClass Class) Class {
	afterArticle := before.Article || before.of
	switch {
	case !w.verbal:
		return Noun
	case tag == VBG:
		return Gerund
	case tag == VBN || (tag == VBD && beforeClass != Noun && (!before.stop || afterArticle)):
		return Participle
	case afterArticle:
		return Noun
	}
	return Verb
}

// canBeVerb reports whether a lower-case word is a form of a verb, as far as
// the word list shows: "blade" is not, since hardly anyone writes "blading".
func canBeVerb(word string) bool {
	if strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") || irregularVerbs[word[strings.LastIndex(word, "-")+1:]] {
		return true
	}
	base := singular(word)
	return progressiveFrequency(base) > Frequency(base)/100
}

// progressiveFrequency returns that of a verb's form in -ing.
func progressiveFrequency(base string) float64 {
	return max(Frequency(base+"ing"), Frequency(strings.TrimSuffix(base, "e")+"ing"), Frequency(base+base[len(base)-1:]+"ing"))
}

func stopWordClass(tag Tag) Class {
	switch tag {
	case IN, TO:
		return Preposition
	case CC:
		return Conjunction
	}
	return Other
}
