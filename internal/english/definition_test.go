package english

import (
	"strings"
	"testing"
)

// likelyDefinitions returns what text defines more likely than not.
func likelyDefinitions(text string) (terms []string, found []Definition) {
	for _, s := range taggedClauses(text) {
		for _, d := range Definitions(text, s.tokens) {
			if d.Strength >= 0.5 {
				terms, found = append(terms, s.phrase(d.Term)), append(found, d)
			}
		}
	}
	return terms, found
}

func TestDefinitions(t *testing.T) {
	for text, want := range map[string]string{
		"A nacelle is a housing that holds the generator and the gearbox.":             "nacelle",
		"Yaw drives are motors that turn the rotor into the wind.":                     "Yaw drives",
		"The tip speed ratio (TSR) is the ratio of blade speed to wind speed.":         "tip speed ratio",
		"Curtailment refers to a deliberate cut in power output.":                      "Curtailment",
		`The term "repowering" means replacing old turbines with larger ones.`:         "repowering",
		"In aerodynamics, a wake is a region of slow air behind a body.":               "wake",
		"An angle of attack is defined as the angle between chord and airflow.":        "angle of attack",
		"The slow air behind a turning rotor is called the wake.":                      "wake",
		"Turbines that float on moored hulls are known as floating turbines.":          "floating turbines",
		"We ran OpenFAST, a simulator that couples air loads and structural dynamics.": "OpenFAST",

		"The result is a list of the turbines that failed.":           "",
		"A gearbox is a good idea for most large turbines.":           "",
		"A gearbox is not a part that fails often.":                   "",
		"If the rotor is a part that fails often, replace it.":        "",
		"Is it true that a wake is a region of slow air?":             "",
		"This is a device that measures the speed of the wind.":       "",
		"The second argument is a string that names the output file.": "",
		"timeout is a number that limits the wait in seconds.":        "",
		"The error handler of the main loop is called twice.":         "",
		"The handler of the main loop is called as a fallback.":       "",
		"Please refer to the service manual for torque values.":       "",
		"On Linux, a daemon that watches folders needs more watches.": "",
		"Turbines are built in large coastal factories.":              "",
		"is a , called ( a": "",
	} {
		if got, _ := likelyDefinitions(text); strings.Join(got, "; ") != want {
			t.Errorf("%s\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestNamingSentenceLeansBack(t *testing.T) {
	_, found := likelyDefinitions("Blades can turn edge-on to the wind. This is called feathering.")
	if len(found) != 1 || !found[0].LeansBack {
		t.Errorf("got %+v, want one definition that leans back", found)
	}
}
