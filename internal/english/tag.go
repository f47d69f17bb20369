package english

import "strings"

// Tag is a part of speech of the Penn Treebank. Stores hold these numbers.
type Tag uint8

// The tags of the model.
const (
	NN Tag = iota
	NNS
	NNP
	NNPS
	JJ
	JJR
	JJS
	VB
	VBP
	VBZ
	VBD
	VBN
	VBG
	RB
	RBR
	RBS
	RP
	CD
	CC
	DT
	PDT
	EX
	FW
	IN
	TO
	LS
	MD
	POS
	PRP
	PRPS
	SYM
	UH
	WDT
	WP
	WPS
	WRB
	Stop
	Comma
	Colon
	OpenBracket
	CloseBracket
	OpenQuote
	CloseQuote
	Hash
	Dollar
	tagCount
)

var tagNames = strings.Fields("NN NNS NNP NNPS JJ JJR JJS VB VBP VBZ VBD VBN VBG RB RBR RBS RP CD CC DT PDT EX FW " +
	"IN TO LS MD POS PRP PRP$ SYM UH WDT WP WP$ WRB . , : ( ) `` '' # $")

// String returns the tag's name in the Penn Treebank.
func (t Tag) String() string { return tagNames[t] }

// IsNoun reports whether t is a common or proper noun.
func (t Tag) IsNoun() bool { return t <= NNPS }

// IsAdjective reports whether t is an adjective of any degree.
func (t Tag) IsAdjective() bool { return t >= JJ && t <= JJS }

// IsVerb reports whether t is a verb, participles included.
func (t Tag) IsVerb() bool { return t >= VB && t <= VBG }
