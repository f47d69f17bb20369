package english

// stopWords are function words, and the quantifiers and pointers that the
// tagger calls adjectives or nouns. None can be part of a term's edge.
var stopWords = wordSet(`a about above across after again against all almost along already also although always am among
	an and another any anybody anyone anything are around as at be because been before behind being below beside besides
	between beyond both but by can cannot could did do does doing done during each either else enough even ever every
	everybody everyone everything few fewer for former from further furthermore had has have having he hence her here hers
	herself him himself his how however if in indeed instead into is it its itself just latter least less let many may me
	might more moreover most much must my myself neither never nevertheless no nobody none nor not nothing now of off often
	on once ones only onto or other others otherwise our ours ourselves out over own per perhaps quite rather same several
	shall she should since so some somebody someone something sometimes still such than that the their theirs them
	themselves then there thereby therefore these they this those though through throughout thus to too toward towards
	under unless until up upon us various versus very via was we were what whatever when whenever where whereas whereby
	whether which while who whom whose why will with within without would yet you your yours yourself
	al. cf. e.g e.g. eg et etc i.e i.e. ie viz. vs vs. and/or n't n’t`)

// relationWords are the prepositions, conjunctions and numbers that are no stop
// words. Any other word that the model gives such a tag is a noun it never saw.
var relationWords = wordSet(`like unlike near despite inside outside except down past next plus minus amid amongst whilst
	alongside beneath underneath till albeit wherein wherever whichever whoever ought need yes please half twice lest
	zero one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty hundred thousand
	million billion`)

// irregularVerbs are forms whose spelling does not show that they are a verb's.
var irregularVerbs = wordSet(`arose arisen became began begun bent bound bought broke broken brought built burnt came caught
	chose chosen dealt drew drawn driven drove eaten fallen fed fell felt flew flown forbidden forgot forgotten fought found
	frozen gave given goes gone got gotten grew grown heard held hidden hung kept knew known laid learnt led left lent lie
	lies lit lost made meant met overridden overwritten paid ran ridden risen rose said sat saw seem seems seen sent shown
	slept sold sought spent spoke spoken stolen stood struck stuck swept taken taught thought threw thrown told took torn
	undergone understood undertaken underlie underlies underwent went withdrawn won worn written wrote`)

// IsStopWord reports whether a lower-case word carries grammar and no subject matter.
func IsStopWord(word string) bool { return stopWords[word] }
