package english

import "strings"

// Habits is how general English uses a word. Each is the share, from 0 to 1,
// that a related form has of the uses of both.
type Habits struct {
	// Plural is high for things that are counted.
	Plural float32
	// Verbal is high for actions: "used", "using".
	Verbal float32
	// Adverbial and Graded are high for adjectives that judge rather than
	// classify: "significantly", "largest".
	Adverbial, Graded float32
	Ending            Ending
}

// Ending is the kind of a word's suffix.
type Ending uint8

// The kinds of suffix.
const (
	PlainEnding Ending = iota
	// ProcessEnding makes a noun of a verb: "rotation".
	ProcessEnding
	// QualityEnding makes a noun of an adjective: "stiffness".
	QualityEnding
	// AgentEnding names what acts: "rotor".
	AgentEnding
	// RelationalEnding makes an adjective that classifies: "thermal".
	RelationalEnding
	// DescriptiveEnding makes one that describes: "useful".
	DescriptiveEnding
	PastEnding
	ProgressiveEnding
)

var suffixKinds = []struct {
	Ending
	suffixes []string
}{
	{ProcessEnding, []string{"tion", "sion", "ment", "sis", "age", "ure"}},
	{QualityEnding, []string{"ity", "ness", "ance", "ence", "ncy"}},
	{AgentEnding, []string{"er", "or", "ist"}},
	{RelationalEnding, []string{"al", "ic", "ar", "ary", "ory"}},
	{DescriptiveEnding, []string{"ful", "ble", "ous", "ive", "ant", "ent", "less", "ly"}},
	{PastEnding, []string{"ed"}},
	{ProgressiveEnding, []string{"ing"}},
}

// HabitsOf looks up the forms that are related to a word of a key.
func HabitsOf(word string) Habits {
	own := Frequency(word)
	if own == 0 {
		return Habits{Ending: endingOf(word)}
	}
	share := func(related float64) float32 { return float32(related / (related + own)) }
	stem, bare := word, strings.TrimSuffix(word, "e")
	if root, ok := strings.CutSuffix(word, "y"); ok {
		stem, bare = root+"i", root+"i"
	}
	return Habits{
		Plural:    share(max(Frequency(word+"s"), Frequency(stem+"es"))),
		Verbal:    share(Frequency(bare+"ed") + progressiveFrequency(word)),
		Adverbial: share(max(Frequency(stem+"ly"), Frequency(word+"ally"), Frequency(strings.TrimSuffix(word, "le")+"ly"))),
		Graded:    share(max(Frequency(bare+"est"), Frequency(word+word[len(word)-1:]+"est"))),
		Ending:    endingOf(word),
	}
}

func endingOf(word string) Ending {
	const shortestStem = 3
	for _, kind := range suffixKinds {
		for _, suffix := range kind.suffixes {
			if len(word) >= len(suffix)+shortestStem && strings.HasSuffix(word, suffix) {
				return kind.Ending
			}
		}
	}
	return PlainEnding
}
