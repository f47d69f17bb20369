package score

import (
	"math"
	"testing"
)

func TestKey(t *testing.T) {
	for term, want := range map[string]string{
		"Wind-Turbines":      "wind turbine",
		"antibodies":         "antibody",
		"ties":               "tie",
		"classes, boxes":     "class box",
		"analysis of virus":  "analysis of virus",
		"gas mass":           "gas mass",
		"ﬁeld_Straße":        "field strasse",
		"cafe\u0301s":        "café",
		"NF-κB (Ca²⁺)":       "nf κb ca2",
		"\ufeff C++\u00a0\r": "c",
		"...":                "",
	} {
		if got := Key(term); got != want {
			t.Errorf("Key(%q) = %q, want %q", term, got, want)
		}
	}
}

func TestMetricsWorkedOnPaper(t *testing.T) {
	gold := NewGold([]string{"rotor", "Rotors", "hub", "nacelle", "yaw drive", "--"})
	// Of four gold terms, ranks 1, 3 and 6 of seven distinct entries hit.
	list := gold.Judge([]string{"rotors", "paper", "rotor", "Hub", "?", "result", "way", "yaw-drive", "case"})
	for name, c := range map[string]struct{ got, want float64 }{
		"AP":        {list.AP(), (1 + 2./3) / 4},
		"AvP":       {list.AvP(), (1 + 2./3 + 3./6) / 3},
		"UAP(2)":    {list.UAP(2), (1 + 2./3) / 2},
		"UAP(9)":    {list.UAP(9), (1 + 2./3 + 3./6) / 3},
		"P@2":       {list.PrecisionAt(2), 1. / 2},
		"P@10":      {list.PrecisionAt(10), 3. / 10},
		"precision": {list.Precision(), 3. / 7},
		"recall":    {list.Recall(), 3. / 4},
		"F1":        {list.F1(), 6. / 11},
	} {
		if math.Abs(c.got-c.want) > 1e-12 {
			t.Errorf("%s = %v, want %v", name, c.got, c.want)
		}
	}
}

func TestEmptyListScoresZero(t *testing.T) {
	var list List
	if sum := list.AP() + list.AvP() + list.UAP(5) + list.Precision() + list.Recall() + list.F1(); sum != 0 {
		t.Errorf("the metrics add up to %v", sum)
	}
}
