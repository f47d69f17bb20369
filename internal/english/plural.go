package english

import "strings"

// invariantNouns end in s, and mean something else without it.
var invariantNouns = wordSet(`news means series species lens goods odds canvas atlas mars
	acoustics aerodynamics aesthetics analytics athletics dynamics economics electronics ergonomics ethics genetics
	genomics hydraulics hydrodynamics kinematics kinetics linguistics logistics mathematics mechanics optics phonetics
	physics politics pragmatics robotics semantics thermodynamics`)

var irregularPlurals = map[string]string{
	"children": "child", "men": "man", "women": "woman", "feet": "foot", "teeth": "tooth", "geese": "goose",
	"mice": "mouse", "lice": "louse", "leaves": "leaf", "lives": "life", "halves": "half", "hooves": "hoof",
	"calves": "calf", "shelves": "shelf", "knives": "knife", "wives": "wife", "wolves": "wolf",
	"bacteria": "bacterium", "criteria": "criterion", "phenomena": "phenomenon", "mitochondria": "mitochondrion",
	"corpora": "corpus", "genera": "genus", "spectra": "spectrum", "strata": "stratum", "taxa": "taxon",
	"sera": "serum", "automata": "automaton", "schemata": "schema", "maxima": "maximum", "minima": "minimum",
	"curricula": "curriculum", "nuclei": "nucleus", "stimuli": "stimulus", "fungi": "fungus", "loci": "locus",
	"radii": "radius", "foci": "focus", "thesauri": "thesaurus", "formulae": "formula", "larvae": "larva",
	"algae": "alga", "antennae": "antenna", "vertebrae": "vertebra", "indices": "index", "vertices": "vertex",
	"vortices": "vortex", "matrices": "matrix", "appendices": "appendix", "helices": "helix",
}

// pluralEndings are tried in order; a word that the list does not know takes
// the first whose usual is set.
var pluralEndings = []struct {
	plural, singular string
	usual            bool
}{
	{"ies", "y", true}, {"sses", "ss", true}, {"xes", "x", true}, {"ches", "ch", true}, {"shes", "sh", true},
	{"yses", "ysis", true}, {"viruses", "virus", true}, {"s", "", true},
	{"ses", "s", false}, {"oes", "o", false}, {"ses", "sis", false}, {"xes", "xis", false},
}

// singular folds a lower-case plural. It asks the word list which singular
// exists, and not the tagger, so that a term typed alone folds as in a sentence.
func singular(word string) string {
	if folded, ok := irregularPlurals[word]; ok {
		return folded
	}
	if len(word) <= 3 || word[len(word)-1] != 's' || strings.HasSuffix(word, "ss") || invariantNouns[word] || IsStopWord(word) {
		return word
	}
	var best, usual string
	var bestFrequency float64
	for _, ending := range pluralEndings {
		stem, ok := strings.CutSuffix(word, ending.plural)
		guess := stem + ending.singular
		if !ok || len(guess) < 3 {
			continue
		}
		if usual == "" && ending.usual {
			usual = guess
		}
		if frequency := Frequency(guess); frequency > bestFrequency {
			best, bestFrequency = guess, frequency
		}
	}
	own := Frequency(word)
	switch {
	case strings.HasSuffix(word, "us") || strings.HasSuffix(word, "is"):
		if own == 0 || bestFrequency <= own { // virus and basis, but not menus
			return word
		}
	case own > 1e-6 && own > 25*bestFrequency: // diabetes, bias
		return word
	case best == "":
		return usual
	}
	return best
}
