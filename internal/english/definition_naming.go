package english

// naming reads "... is called X" and "a ... known as X" around the cue.
func (s clause) naming(cue int) Definition {
	at := cue + 1
	if s.word(cue) == "referred" && s.word(at) == "to" {
		at++
	}
	takesAs := s.word(cue) == "known" || s.word(cue) == "referred"
	if takesAs != (s.word(at) == "as") && s.word(cue) != "termed" {
		return Definition{}
	}
	if s.word(at) == "as" {
		at++
	}
	name := s.termAt(at)
	if name.empty() || !s.endsPhrase(name.end) || !s.tag(name.To-1).IsNoun() && s.tag(name.To-1) != VBG && !name.quoted {
		return Definition{}
	}
	before, alias := cue-1, false
	for ; s.tag(before) == RB || s.word(before) == "also"; before-- {
		if s.word(before) == "not" {
			return Definition{}
		}
		alias = alias || s.word(before) == "also"
	}
	d := Definition{Term: name.TokenRange, Strength: 0.45}
	if s.isCopula(before) {
		d.Strength = 0.65
		d.LeansBack = PointsBack(s.word(0))
	}
	if !d.LeansBack && !s.describesBefore(before) {
		d.Strength -= 0.3
	}
	if alias {
		d.Strength -= 0.1
	}
	if name.quoted {
		d.Strength += 0.05
	}
	if labelledThings[s.lower(before)] {
		d.Strength -= 0.2
	}
	// A function is called, too.
	if name.article == bare && s.word(cue) == "called" && !s.isPlural(name.TokenRange) {
		d.Strength -= 0.1
	}
	return d
}

// labelledThings have names that are no terms, as in "a file called x".
var labelledThings = wordSet(`file directory folder function method variable attribute field module package program
	script table column option parameter argument list`)

// describesBefore reports whether enough is said before token end for a name to be given to it.
func (s clause) describesBefore(end int) bool {
	return clause{s.text, s.tokens[:max(end+1, 0)]}.saysEnough(0)
}

// endsPhrase reports whether token i cannot go on with the noun phrase before it.
func (s clause) endsPhrase(i int) bool {
	switch s.word(i) {
	case "", ".", ",", ";", ":", "(", ")", "and", "or", "because", "which", "that", "if", "when", "since", "is", "are":
		return true
	}
	return false
}

// apposition reads "X, a ... that ...", "X, which is a ..." and "X (i.e. ...)"
// around the mark that opens the aside.
func (s clause) apposition(mark int) Definition {
	at, penalty := mark+1, 0.15
	switch s.word(at) {
	case "a", "an":
	case "which":
		if !s.isCopula(at + 1) {
			return Definition{}
		}
		at += 2
	case "i.e.":
		if at++; s.word(at) == "," {
			at++
		}
	default:
		return Definition{}
	}
	term := s.termBefore(mark)
	if term.empty() || particularWords[s.lower(term.From)] || s.opensSentence(term) && s.word(mark) == "," {
		return Definition{}
	}
	end := s.asideEnd(mark)
	if s.word(end) == "," && (s.tag(end+1) == CC || s.tag(end+1) == DT) {
		return Definition{} // a list
	}
	aside := clause{s.text, s.tokens[:end]}
	if !s.isName(term.TokenRange) && !term.quoted {
		penalty += 0.1
	}
	if s.word(term.From-1) == "of" || s.word(term.From-2) == "of" {
		penalty += 0.15 // the aside may be about the noun before
	}
	return Definition{Term: term.TokenRange, Strength: aside.genus(at, s.word(at-1) == "are") - penalty}
}

// termBefore reads the whole noun phrase that ends before token end.
func (s clause) termBefore(end int) nounPhrase {
	var p nounPhrase
	for s.isQuote(end - 1) {
		end--
		p.quoted = true
	}
	if !s.tag(end - 1).IsNoun() {
		return p
	}
	p.From, p.To = end, end
	for tag := s.tag(p.From - 1); (tag.IsNoun() || tag.IsAdjective()) && s.isTermWord(p.From-1, true); tag = s.tag(p.From - 1) {
		p.From--
	}
	return p
}

// opensSentence reports whether a phrase ends the opening of a sentence, as in
// "On Unix, a process ...", where the comma starts no aside.
func (s clause) opensSentence(p nounPhrase) bool {
	start := p.From
	for start > 0 && s.word(start-1) != "," && s.word(start-1) != ";" {
		start--
	}
	switch s.tag(start) {
	case IN, TO, WRB, VBG, VBN, RB, CC:
		return true
	}
	return start > 0
}

// asideEnd returns the token that closes the aside opened at mark.
func (s clause) asideEnd(mark int) int {
	end := mark + 1
	for ; end < len(s.tokens); end++ {
		if w := s.word(end); w == ")" || w == ";" || end > mark+2 && w == s.word(mark) {
			break
		}
	}
	return end
}
