package features

import (
	"math"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/english"
	"github.com/bootstrapd/bootstrapd/internal/parallel"
)

// Description is features for a classifier. None is a word's identity, so what
// is learned from them in one field carries over to another. Which features
// there are may change between releases.
type Description struct {
	Names []string
	// Columns has one for each name, with a row for each candidate.
	Columns [][]float32
}

// Describe returns the features of the candidates.
func (c *Corpus) Describe(candidates []index.Candidate) Description {
	if len(candidates) == 0 {
		return Description{}
	}
	d, namer := c.newDescriber(candidates), &rowWriter{}
	d.describe(namer, candidates[0])
	columns := newColumns(len(namer.names), len(candidates))
	parallel.Ranges(len(candidates), func(from, to int) {
		for row := from; row < to; row++ {
			d.describe(&rowWriter{columns: columns, row: row}, candidates[row])
		}
	})
	return Description{Names: namer.names, Columns: columns}
}

// rowWriter fills a row of columns or, if it has none, lists their names.
type rowWriter struct {
	columns   [][]float32
	row, next int
	names     []string
}

func (w *rowWriter) put(name string, value float32) {
	if w.columns == nil {
		w.names = append(w.names, name)
		return
	}
	w.columns[w.next][w.row] = value
	w.next++
}

func (w *rowWriter) flag(name string, holds bool) {
	var value float32
	if holds {
		value = 1
	}
	w.put(name, value)
}

func (c *describer) describe(w *rowWriter, candidate index.Candidate) {
	s := c.statisticsOf(candidate)
	describeMeasures(w, &s)
	c.describeUses(w, candidate)
	c.describeNesting(w, candidate)
	c.describeWords(w, candidate)
}

func describeMeasures(w *rowWriter, s *statistics) {
	w.put("frequency", logCount(int(s.tf)))
	w.put("documents", logCount(int(s.df)))
	w.flag("once", s.tf == 1)
	w.put("ridf", float32(residualIDF(s)))
	w.put("cvalue", float32(signedLog(cValue(s))))
	w.put("cohesion", float32(math.Sqrt(cohesion(s))))
	w.put("loglikelihood", float32(signedLog(logLikelihood(s))))
	w.put("reference", float32(math.Log(s.referenceTF)))
	w.flag("one word", s.words == 1)
	w.flag("two words", s.words == 2)
	w.put("words", float32(s.words))
}

var sharedTraits = []struct {
	name string
	index.Trait
}{
	{"free left", index.FreeLeft}, {"free right", index.FreeRight}, {"free", index.Free},
	{"after noun", index.AfterNoun}, {"after the", index.AfterDefinite}, {"after a", index.AfterIndefinite},
	{"after preposition", index.AfterPreposition}, {"before of", index.BeforeOf}, {"before verb", index.BeforeVerb},
	{"before bracket", index.BeforeBracket}, {"listed", index.Listed}, {"enclosed", index.Enclosed},
	{"running", index.Running}, {"plural", index.Plural},
	{"adjective head", index.AdjectiveHead}, {"verb head", index.VerbHead},
	{"adjective first", index.AdjectiveFirst}, {"verb first", index.VerbFirst},
	{"linked", index.Linked}, {"hyphenated", index.Hyphenated}, {"technical", index.Technical}, {"acronym", index.Acronym},
}

func (c *Corpus) describeUses(w *rowWriter, candidate index.Candidate) {
	traits, uses := c.counts.Traits(candidate), float32(c.catalog.Frequency(candidate))
	for _, trait := range sharedTraits {
		w.put(trait.name, float32(traits.Count(trait.Trait))/uses)
	}
	w.put("capitalized", float32(traits.Count(index.Capitalized))/max(float32(traits.Count(index.Running)), 1))
	w.put("free uses", logCount(traits.Count(index.Free)))
	w.flag("ever free", traits.Count(index.Free) > 0)
	w.flag("ever free right", traits.Count(index.FreeRight) > 0)
	w.put("uses after an article", logCount(traits.Count(index.AfterDefinite)+traits.Count(index.AfterIndefinite)))
	w.put("listed uses", logCount(traits.Count(index.Listed)+traits.Count(index.Enclosed)))
	w.flag("in heading", traits.Count(index.InHeading) > 0)
	w.flag("defined", traits.Count(index.Defined) > 0)
	w.flag("abbreviated", traits.Count(index.Abbreviated) > 0)
}

func (c *Corpus) describeNesting(w *rowWriter, candidate index.Candidate) {
	n, uses := &c.nesting[candidate], float32(c.catalog.Frequency(candidate))
	w.put("left neighbours", logCount(int(n.left.candidates)))
	w.put("right neighbours", logCount(int(n.right.candidates)))
	w.put("commonest left", min(float32(n.left.mostFrequent)/uses, 1))
	w.put("commonest right", min(float32(n.right.mostFrequent)/uses, 1))
	w.put("holders", logCount(int(n.holders.candidates)))
	prefix, suffix := c.catalog.Shortened(candidate)
	w.put("prefix frequency", logCount(c.catalog.Frequency(prefix)))
	w.put("suffix frequency", logCount(c.catalog.Frequency(suffix)))
	prefixTraits, suffixTraits := c.counts.Traits(prefix), c.counts.Traits(suffix)
	w.put("prefix free", logCount(prefixTraits.Count(index.Free)))
	w.put("suffix free", logCount(suffixTraits.Count(index.Free)))
}

func (c *describer) describeWords(w *rowWriter, candidate index.Candidate) {
	head := c.headOf(candidate)
	first, all := head, *head
	mostWeird, leastShare, meanWeirdness, meanCapitalized := head.logWeirdness, head.logShare, float32(0), float32(0)
	var modifierAdverbial float32
	for phrase := candidate; c.catalog.Length(phrase) > 0; phrase, _ = c.catalog.Shortened(phrase) {
		first = c.headOf(phrase)
		all.logWeirdness, mostWeird = min(all.logWeirdness, first.logWeirdness), max(mostWeird, first.logWeirdness)
		all.logShare, leastShare = max(all.logShare, first.logShare), min(leastShare, first.logShare)
		all.logFrequency, all.letters = min(all.logFrequency, first.logFrequency), min(all.letters, first.letters)
		all.stop = all.stop || first.stop
		all.bunching = max(all.bunching, first.bunching)
		meanWeirdness += first.logWeirdness
		meanCapitalized += first.capitalized
		modifierAdverbial = max(modifierAdverbial, first.Adverbial)
	}
	length := float32(c.catalog.Length(candidate))
	w.put("least weirdness", all.logWeirdness)
	w.put("most weirdness", mostWeird)
	w.put("mean weirdness", meanWeirdness/length)
	w.put("commonest in reference", all.logShare)
	w.put("rarest in reference", leastShare)
	w.put("share of rarest word", logCount(c.catalog.Frequency(candidate))-all.logFrequency)
	w.put("shortest word", all.letters)
	w.put("most bunching", all.bunching)
	w.put("mean capitalized", meanCapitalized/length)
	w.put("most adverbial", modifierAdverbial)
	w.flag("stop word", all.stop)

	w.put("head frequency", head.logFrequency)
	w.put("head in reference", head.logShare)
	w.put("head weirdness", head.logWeirdness)
	w.put("head bunching", head.bunching)
	w.put("head spread", head.spread)
	w.put("head letters", head.letters)
	w.put("head alone", head.alone)
	w.put("head free", head.free)
	w.put("head free right", head.freeRight)
	w.put("head adjective", head.adjective)
	w.put("head before of", head.beforeOf)
	w.put("head after the", head.afterDefinite)
	w.put("head after noun", head.afterNoun)
	w.put("head plural", head.plural)
	w.put("head capitalized", head.capitalized)
	w.put("head listed", head.listed)
	w.put("head left variety", head.leftVariety)
	w.put("head right variety", head.rightVariety)
	w.put("head countable", head.Plural)
	w.put("head verbal", head.Verbal)
	w.flag("head process", head.Ending == english.ProcessEnding)
	w.flag("head quality", head.Ending == english.QualityEnding)
	w.flag("head agent", head.Ending == english.AgentEnding)
	w.flag("head progressive", head.Ending == english.ProgressiveEnding)

	w.put("first frequency", first.logFrequency)
	w.put("first in reference", first.logShare)
	w.put("first weirdness", first.logWeirdness)
	w.put("first bunching", first.bunching)
	w.put("first spread", first.spread)
	w.put("first letters", first.letters)
	w.put("first alone", first.alone)
	w.put("first free left", first.freeLeft)
	w.put("first free right", first.freeRight)
	w.put("first adjective", first.adjective)
	w.put("first verb", first.verb)
	w.put("first before of", first.beforeOf)
	w.put("first after the", first.afterDefinite)
	w.put("first after a", first.afterIndefinite)
	w.put("first capitalized", first.capitalized)
	w.put("first left variety", first.leftVariety)
	w.put("first right variety", first.rightVariety)
	w.put("first verbal", first.Verbal)
	w.put("first adverbial", first.Adverbial)
	w.put("first graded", first.Graded)
	w.flag("first relational", first.Ending == english.RelationalEnding)
	w.flag("first descriptive", first.Ending == english.DescriptiveEnding)
	w.flag("first past", first.Ending == english.PastEnding)
	w.flag("first progressive", first.Ending == english.ProgressiveEnding)
}
