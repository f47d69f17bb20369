package english

// Definition marks the term that a sentence defines.
type Definition struct {
	Term TokenRange
	// Strength, from 0 to 1, grows with the chance that the sentence says what
	// the term is.
	Strength float64
}

// Definitions finds the terms that a tagged sentence defines: "X is a ...",
// "X refers to ...", "... is called X" and the like.
func Definitions(text string, sentence []Token) []Definition {
	var found []Definition
	s := clause{text, sentence}
	for i := 1; i < len(sentence)-1; i++ {
		var d Definition
		switch sentence[i].In(text) {
		case "is", "are":
			if next := s.word(i + 1); next == "a" || next == "an" {
				d = Definition{s.subject(i), 0.6}
			} else if next == "defined" && s.word(i+2) == "as" {
				d = Definition{s.subject(i), 0.9}
			}
		case "refers", "refer":
			if s.word(i+1) == "to" {
				d = Definition{s.subject(i), 0.7}
			}
		case "means", "denotes":
			d = Definition{s.subject(i), 0.6}
		case "called", "termed":
			d = Definition{s.name(i + 1), 0.7}
		case "known":
			if s.word(i+1) == "as" {
				d = Definition{s.name(i + 2), 0.7}
			}
		}
		if d.Term.To > d.Term.From {
			found = append(found, d)
		}
	}
	return found
}

func (s clause) isTermWord(i int) bool {
	tag := s.tag(i)
	return (tag.IsNoun() || tag.IsAdjective()) && s.isWord(i) && !s.isStopWord(i)
}

// subject returns the noun phrase that is all that precedes the verb.
func (s clause) subject(verb int) TokenRange {
	from := verb
	for s.isTermWord(from - 1) {
		from--
	}
	if from > 1 || from == 1 && s.tag(0) != DT {
		return TokenRange{}
	}
	return TokenRange{from, verb}
}

// name returns the noun phrase that starts at from, less its article.
func (s clause) name(from int) TokenRange {
	for s.tag(from) == DT || s.isQuote(from) {
		from++
	}
	to := from
	for s.isTermWord(to) {
		to++
	}
	return TokenRange{from, to}
}
