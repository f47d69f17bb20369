package index

import (
	"math"

	"github.com/bootstrapd/bootstrapd/internal/candidate"
)

// Trait is a fact about one occurrence of a candidate.
type Trait uint8

// The traits that the index counts.
const (
	// FreeLeft: no noun or adjective stands before it.
	FreeLeft = Trait(candidate.FreeLeft)
	// FreeRight: no noun follows it.
	FreeRight = Trait(candidate.FreeRight)
	// Free: both of those, so it is a whole noun phrase.
	Free = Trait(candidate.Free)

	// What stands beside it. The articles are "the" and "a".
	AfterNoun        = Trait(candidate.AfterNoun)
	AfterDefinite    = Trait(candidate.AfterDefinite)
	AfterIndefinite  = Trait(candidate.AfterIndefinite)
	AfterPreposition = Trait(candidate.AfterPreposition)
	BeforeOf         = Trait(candidate.BeforeOf)
	BeforeVerb       = Trait(candidate.BeforeVerb)
	BeforeBracket    = Trait(candidate.BeforeBracket)
	// Listed: a comma or conjunction on both sides.
	Listed = Trait(candidate.Listed)
	// Enclosed: a bracket or quotation mark on both sides.
	Enclosed = Trait(candidate.Enclosed)

	// Running: within a sentence that is not in title case.
	Running = Trait(candidate.Running)
	// Capitalized: running, and written with a first capital.
	Capitalized = Trait(candidate.Capitalized)

	// The tags of its last and first words.
	Plural         = Trait(candidate.Plural)
	AdjectiveHead  = Trait(candidate.AdjectiveHead)
	VerbHead       = Trait(candidate.VerbHead)
	AdjectiveFirst = Trait(candidate.AdjectiveFirst)
	VerbFirst      = Trait(candidate.VerbFirst)

	// Linked: it holds a number, a possessive or a word such as "of".
	Linked = Trait(candidate.Linked)
	// Hyphenated: it holds a compound.
	Hyphenated = Trait(candidate.Hyphenated)
	// Technical: a word of it mixes letters with digits, signs or inner capitals.
	Technical = Trait(candidate.Technical)
	// Acronym: its last word is in capitals.
	Acronym = Trait(candidate.Acronym)
	// Identifier: a word of it looks like program code.
	Identifier = Trait(candidate.Identifier)

	// InHeading: a whole noun phrase of a heading.
	InHeading = Trait(candidate.InHeading)
	// Emphasized: just this phrase is italic or bold.
	Emphasized = Trait(candidate.Emphasized)
	// Defined: markup or a defining sentence introduces it as a term.
	Defined = Trait(candidate.Defined)
	// Abbreviated: it is one side of "long form (short form)".
	Abbreviated = Trait(candidate.Abbreviated)
)

// Counts is every statistic of the documents. It reads the index's own arrays,
// so it is valid only until the next Count or Checkpoint; its Catalog lasts.
// Any number of goroutines may read it at once.
type Counts struct {
	totals  *totals
	catalog *Catalog
}

// Catalog returns the candidates' names and frequencies, in a form that lasts.
func (c *Counts) Catalog() *Catalog { return c.catalog }

// Traits is how often each trait held among a candidate's occurrences.
type Traits struct {
	counts [candidate.TraitCount]int32
}

// Count returns the number of occurrences with the trait.
func (t *Traits) Count(trait Trait) int { return int(t.counts[trait]) }

// Traits returns the counts of a candidate's traits.
func (c *Counts) Traits(of Candidate) Traits {
	var spare detail
	return Traits{c.totals.detailOf(of, &spare).traits}
}

// Entropy returns the entropy in bits of a candidate's occurrences over the documents.
func (c *Counts) Entropy(of Candidate) float64 {
	counts := &c.totals.tallies[of]
	if counts.documents < 2 {
		return 0
	}
	frequency := float64(counts.frequency)
	return math.Log2(frequency) - float64(c.totals.details[counts.traits&^hasDetail].bunching)*bunchingUnit/frequency
}

// WordLimit returns a number above that of every Word.
func (c *Counts) WordLimit() int { return len(c.totals.wordTallies) }

// Word returns a word's text, how often it occurs, in a candidate or not, and
// in how many documents.
func (c *Counts) Word(word Word) (text string, frequency, documents int) {
	counts := &c.totals.wordTallies[word]
	return c.catalog.words[word], int(counts.frequency), int(counts.documents)
}
