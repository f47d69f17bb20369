package english

import "testing"

func TestPluralOfPhrase(t *testing.T) {
	for phrase, want := range map[string]string{
		"wind turbine": "wind turbines", "gearbox": "gearboxes", "data analysis": "data analyses", "proxy": "proxies",
		"API key": "API keys", "CPU": "CPUs", "armed forces": "", "information": "", "C++": "", "angle of attack": "", "diabetes": "",
	} {
		if got, ok := Plural(phrase); got != want || ok != (want != "") {
			t.Errorf("Plural(%q) = %q, %v; want %q", phrase, got, ok, want)
		}
	}
}

func TestResemblesCommonWord(t *testing.T) {
	for name, want := range map[string]bool{"IT": true, "AIDS": true, "Go": true, "go": false, "HTML": false, "Kubernetes": false} {
		if got := ResemblesCommonWord(name); got != want {
			t.Errorf("ResemblesCommonWord(%q) = %v", name, got)
		}
	}
}
