package english

import (
	"strings"
	"testing"
)

// taggedClauses returns the sentences of text, tagged.
func taggedClauses(text string) []clause {
	tokens := Tokenize(nil, text)
	NewTagger().Tag(text, tokens)
	var clauses []clause
	for sentence := range Sentences(tokens) {
		clauses = append(clauses, clause{text, sentence})
	}
	return clauses
}

func TestAbbreviations(t *testing.T) {
	for text, want := range map[string]string{
		"Passive pitch (PP) is cheap.":                             "PP = Passive pitch",
		"Ask the Health and Safety Executive (HSE) first.":         "HSE = Health and Safety Executive",
		"We measured LVEF (left ventricular ejection fraction).":   "LVEF = left ventricular ejection fraction",
		"It inhibits a protein phosphatase (PP).":                  "PP = protein phosphatase",
		"Cells make interleukin-2 (IL-2) and interferon (IFN).":    "IL-2 = interleukin-2; IFN = interferon",
		"Both use vertical axis wind turbines (VAWTs; see below).": "VAWTs = vertical axis wind turbines",
		`The "Serious Fraud Office" ("SFO") may act.`:              "SFO = Serious Fraud Office",
		"The nuclear factor of activated T cells (NFAT) binds.":    "NFAT = nuclear factor of activated T cells",
		"The bus has virtual channel support (VC).":                "VC = virtual channel",
		"Cells make interleukin-1 beta (IL-1).":                    "IL-1 = interleukin-1",
		"It binds the estrogen receptor (ER).":                     "ER = estrogen receptor",
		"We used class II wind turbines (Class II).":               "",
		"Loads in large turbines (Lindqvist et al., 2011) grow.":   "",
		"Loads in quiet sites (Lindqvist, 2011) grow.":             "",
		"The fine grained rule 2 (Figure 2) holds.":                "",
		"The number of patients (n = 40) was small.":               "",
		"The patients in a ring study (Paris) were well.":          "",
		"We used anti-tumor necrosis factor (TNF).":                "",
		"The DNA polymerase (DNA) and the cat (CT":                 "",
		"( ) [ ] (A) x ()": "",
	} {
		var got []string
		for _, s := range taggedClauses(text) {
			for _, a := range Abbreviations(text, s.tokens) {
				got = append(got, s.phrase(a.Short)+" = "+s.phrase(a.Long))
			}
		}
		if joined := strings.Join(got, "; "); joined != want {
			t.Errorf("%s\n got %q\nwant %q", text, joined, want)
		}
	}
}
