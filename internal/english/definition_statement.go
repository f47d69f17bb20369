package english

// statement reads "X is a ...", "X refers to ..." and their like from token start.
func (s clause) statement(start int) Definition {
	subject := s.termAt(start)
	if subject.empty() {
		return Definition{}
	}
	verb := s.pastAside(subject.end)
	said := s.predicate(verb)
	if said == 0 {
		return Definition{}
	}
	if verb > subject.end {
		said += 0.1 // an alias or abbreviation is given where a term is introduced
	}
	return Definition{Term: subject.TokenRange, Strength: said + s.generality(subject, verb)}
}

// generality is above 0 for a subject that names a kind of thing, and below it
// for one that points at a particular thing, such as "the result".
func (s clause) generality(subject nounPhrase, verb int) float64 {
	if s.pointsOut(subject) {
		return -1
	}
	score := 0.0
	if subject.quoted {
		score += 0.1
	}
	single := subject.To-subject.From == 1
	switch {
	case subject.article == mention:
		return score + 0.3
	case subject.article == indefinite:
		return score + 0.15
	case subject.article == definite && (s.isName(subject.TokenRange) || verb > subject.end):
		return score
	case subject.article == definite && single:
		return score - 0.4
	case subject.article == definite:
		return score - 0.2
	case single && countCapitals(s.word(subject.From)) == 0 && Frequency(s.word(subject.From)) > 0:
		return -0.5 // a variable or parameter
	case !single && s.isPlural(subject.TokenRange) && subject.From == 0:
		return score + 0.1
	case s.isName(subject.TokenRange), s.isPlural(subject.TokenRange) && subject.From == 0:
		return score + 0.05
	}
	return score
}

// pointsOut reports whether a phrase is one thing of its kind, or heads a remark.
func (s clause) pointsOut(p nounPhrase) bool {
	return particularWords[s.lower(p.From)] || remarkNouns[singular(s.lower(p.To-1))]
}

// predicate says how well the words from verb on define their subject, or 0.
func (s clause) predicate(verb int) float64 {
	for hedges[s.word(verb)] {
		verb++
	}
	next := verb + 1
	if (s.word(verb) == "can" || s.word(verb) == "may") && s.word(next) == "be" {
		verb, next = verb+1, next+1
	}
	switch s.word(verb) {
	case "is", "are", "be":
		return s.complement(next, s.word(verb) == "are")
	}
	cue, ok := definingVerbs[s.word(verb)]
	if s.word(next) == "that" && cue.strength > describing {
		return 0 // "X means that ..." draws a conclusion
	}
	if s.tag(next) == CD || s.tag(next+1) == CD {
		return 0 // an amount
	}
	if !ok || (cue.particle != "" && s.word(next) != cue.particle) || s.word(next) == "no" || !s.saysEnough(next) {
		return 0
	}
	return cue.strength
}

// complement scores what follows "is" or "are".
func (s clause) complement(i int, plural bool) float64 {
	for hedges[s.word(i)] {
		i++
	}
	if !s.saysEnough(i) {
		return 0
	}
	switch s.word(i) + " " + s.word(i+1) {
	case "defined as":
		if s.saysEnough(i + 2) {
			return 0.8
		}
		return 0
	case "short for", "thought of", "understood as", "described as":
		return 0.6
	case "used to", "used for", "responsible for", "composed of", "made up":
		if s.saysEnough(i + 2) {
			return 0.4
		}
		return 0
	}
	if s.word(i-1) == "be" {
		return 0
	}
	return s.genus(i, plural)
}

// genus scores a phrase at i that names a class and then narrows it down, as
// in "a device that measures wind speed".
func (s clause) genus(i int, plural bool) float64 {
	switch s.lower(i) {
	case "a", "an", "any":
		return s.class(i + 1)
	case "the":
		return max(s.class(i+1)-0.05, 0)
	}
	if head, _ := s.classHead(i); !plural || head < 0 || !s.isPlural(TokenRange{i, head + 1}) || s.tag(i) == VBN || s.tag(i) == VBG {
		return 0
	}
	return s.class(i)
}

// classHead returns the last noun of the class's name that starts at from, or
// -1, and how many of the name's words pass judgment.
func (s clause) classHead(from int) (head, judging int) {
	head = -1
	for i := from; s.continuesGenus(i, head); i++ {
		if judgments[s.lower(i)] {
			judging++
		}
		if s.tag(i).IsNoun() {
			head = i
		}
	}
	return head, judging
}

// class is genus for the words after the article.
func (s clause) class(from int) float64 {
	head, judging := s.classHead(from)
	if head < 0 || judging > 1 || remarkNouns[singular(s.lower(head))] || s.isCopula(head+1) || s.tag(head+1) == MD {
		return 0
	}
	score := 0.45 - 0.25*float64(judging)
	next := s.pastAside(head + 1)
	for s.isQuote(next) || s.word(next) == "," || s.tag(next) == RB {
		next++
	}
	switch tag := s.tag(next); {
	case !s.saysEnough(from):
		return score - 0.2
	case tag == WDT || tag == WP || tag == WPS || s.word(next) == "that" || s.word(next) == "where":
		return score + 0.25
	case tag == VBN || tag == VBG || tag == VBD || s.word(next) == "of" || s.word(next) == "for":
		return score + 0.2
	case tag == TO || s.word(next) == "with" || s.word(next) == "in" || s.word(next) == "between" || head-from >= 2:
		return score + 0.1
	}
	return score - 0.1
}

// continuesGenus reports whether token i belongs to a class's name whose last
// noun so far is at head, or -1.
func (s clause) continuesGenus(i, head int) bool {
	tag := s.tag(i)
	switch {
	case s.word(i) == "not" || s.word(i) == "also":
		return false
	case tag.IsNoun():
		return s.isWord(i)
	case s.isQuote(i), tag == POS:
		return true
	case head >= 0:
		return tag.IsAdjective() && s.tag(i+1).IsNoun()
	case tag == Comma || tag == CC:
		return s.tag(i + 1).IsAdjective()
	}
	return tag.IsAdjective() || tag == VBN || tag == VBG || tag == RB || tag == RBS || tag == CD
}

// saysEnough reports whether the sentence has enough words from i on to
// explain anything.
func (s clause) saysEnough(i int) bool {
	const fewestWords = 3
	words := 0
	for ; i < len(s.tokens) && words < fewestWords; i++ {
		if s.isWord(i) && !s.isStopWord(i) {
			words++
		}
	}
	return words == fewestWords
}

func (s clause) isDefiningVerb(i int) bool {
	word := s.word(i)
	_, ok := definingVerbs[word]
	return ok && !s.isCopula(i+1) || s.isCopula(i)
}

func (s clause) isCopula(i int) bool { return s.word(i) == "is" || s.word(i) == "are" }

// verbCue is a verb that can say what its subject is or is for.
type verbCue struct {
	particle string
	strength float64
}

// describing is the strength of a verb that tells what its subject does, which
// defines it only where the author is introducing it.
const describing = 0.25

var definingVerbs = func() map[string]verbCue {
	verbs := map[string]verbCue{}
	for verb, cue := range map[string]verbCue{
		"refer": {"to", 0.6}, "stand": {"for", 0.6}, "denote": {"", 0.55}, "mean": {"", 0.5},
		"represent": {"", 0.5}, "consist": {"of", 0.45}, "describe": {"", 0.4}, "encapsulate": {"", 0.45},
		"define": {"", 0.4}, "provide": {"", 0.35}, "allow": {"", 0.35}, "let": {"", 0.35},
		"act": {"as", 0.4}, "serve": {"as", 0.4}, "occur": {"when", 0.55},
	} {
		verbs[verb], verbs[verb+"s"] = cue, cue
	}
	for verb := range wordSet(`contain control convert determine enable ensure hold implement indicate manage measure
		protect store wrap`) {
		verbs[verb], verbs[verb+"s"] = verbCue{"", describing}, verbCue{"", describing}
	}
	return verbs
}()

var (
	// hedges can stand in a definition without changing it.
	hedges = wordSet(`simply just basically essentially generally typically usually normally merely commonly
		formally broadly conceptually effectively really actually`)
	// particularWords open a phrase that picks one thing out of its kind.
	particularWords = wordSet(`first second third last next previous following above final only new old current default
		please subsequent higher lower larger smaller optional good better best main important common typical simple simpler possible alternative additional
		different similar single special notable key major further original resulting returned given corresponding`)
	// judgments make a sentence an opinion or a comparison.
	judgments = wordSet(`good better best bad worse worst great important major main key critical crucial essential
		significant promising popular common useful convenient only most very first last same different similar
		preferred recommended default likely possible potential serious new old little slightly more less
		valid invalid optional following easiest simplest usual typical`)
	// remarkNouns head a remark about a thing, never its name or its class.
	remarkNouns = wordSet(`example idea problem issue reason result difference advantage disadvantage drawback
		downside goal aim purpose answer question solution consequence bit lot matter challenge concern choice
		candidate addition improvement mistake caveat case note thing trick fact point effect exception
		alternative limitation benefit workaround topic subject focus default responsibility trademark warning tip hint caution`)
)
