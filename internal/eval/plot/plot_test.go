package plot

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
)

type picture struct {
	Texts []string `xml:"text"`
	Lines []struct {
		Points string `xml:"points,attr"`
	} `xml:"polyline"`
}

func draw(t *testing.T, c Chart) picture {
	t.Helper()
	svg := c.SVG()
	if strings.Contains(string(svg), "NaN") || strings.Contains(string(svg), "Inf") {
		t.Errorf("a coordinate is no number:\n%s", svg)
	}
	var p picture
	if err := xml.Unmarshal(svg, &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLineSpansTheAxes(t *testing.T) {
	p := draw(t, Chart{X: Axis{Log: true}, Lines: []Line{
		{Name: "<a & b>", Points: []Point{{10, 0}, {100, 0.5}, {1000, 1}}},
	}})
	if got, want := p.Lines[0].Points, "70.0,380.0 335.0,214.0 600.0,48.0"; got != want {
		t.Errorf("points = %q, want %q", got, want)
	}
	for _, want := range []string{"<a & b>", "1000", "0.6"} {
		if !slices.Contains(p.Texts, want) {
			t.Errorf("no text %q among %q", want, p.Texts)
		}
	}
}

func TestOnePointOrNoneStillDraws(t *testing.T) {
	p := draw(t, Chart{X: Axis{Log: true}, Lines: []Line{{Points: []Point{{1, 0}}}}})
	if got := p.Lines[0].Points; got != "70.0,380.0" {
		t.Errorf("points = %q, want the origin", got)
	}
	draw(t, Chart{Lines: []Line{{Name: "empty"}}})
}
