// Package plot draws line charts as SVG files that need nothing else to display.
package plot

import (
	"bytes"
	"fmt"
	"html"
	"strings"
)

// Chart is a set of lines over one pair of axes.
type Chart struct {
	Title string
	X, Y  Axis
	Lines []Line
}

// Line is one series. It is drawn over those before it.
type Line struct {
	Name   string
	Points []Point
	// Faint lines are a grey background, and those of one name share a legend entry.
	Faint  bool
	Dashed bool
}

// Point is a pair of values.
type Point struct{ X, Y float64 }

// The page, and the edges of the plotting area on it, in pixels.
const (
	width, height            = 820, 440
	left, right, top, bottom = 70, 600, 48, 380
)

// colours are those of Okabe and Ito, which colour-blind readers can tell apart.
var colours = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"}

// SVG draws the chart.
func (c Chart) SVG() []byte {
	var xs, ys []float64
	for _, line := range c.Lines {
		for _, p := range line.Points {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	d := drawing{x: c.X.scale(xs, left, right), y: c.Y.scale(ys, bottom, top)}
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="sans-serif" font-size="13" fill="#222" role="img">`, width, height)
	d.printf(`<title>%s</title>`, html.EscapeString(c.Title))
	d.printf(`<rect width="%d" height="%d" fill="#fff"/>`, width, height)
	d.text(left, top-20, `font-size="16" font-weight="bold"`, c.Title)
	d.axes(c.X.Label, c.Y.Label)
	d.lines(c.Lines)
	d.printf(`</svg>`)
	return d.Bytes()
}

type drawing struct {
	bytes.Buffer
	x, y scale
}

func (d *drawing) printf(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func (d *drawing) text(x, y float64, attributes, text string) {
	d.printf(`<text x="%.1f" y="%.1f" %s>%s</text>`, x, y, attributes, html.EscapeString(text))
}

func (d *drawing) axes(xLabel, yLabel string) {
	for _, tick := range d.x.ticks {
		d.printf(`<path d="M%.1f %dV%d" stroke="#eee"/>`, d.x.pixel(tick), top, bottom)
		d.text(d.x.pixel(tick), bottom+18, `text-anchor="middle"`, label(tick))
	}
	for _, tick := range d.y.ticks {
		d.printf(`<path d="M%d %.1fH%d" stroke="#eee"/>`, left, d.y.pixel(tick), right)
		d.text(left-8, d.y.pixel(tick)+4, `text-anchor="end"`, label(tick))
	}
	d.printf(`<path d="M%d %dV%dH%d" fill="none" stroke="#666"/>`, left, top, bottom, right)
	d.text((left+right)/2, bottom+44, `text-anchor="middle"`, xLabel)
	d.text(-(top+bottom)/2, 18, `text-anchor="middle" transform="rotate(-90)"`, yLabel)
}

func (d *drawing) lines(lines []Line) {
	const legendX, legendStep, mostDots = right + 20, 22, 25
	listed, coloured := map[string]bool{}, 0
	for _, line := range lines {
		colour, stroke := "#c8c8c8", `stroke-width="1"`
		if !line.Faint {
			colour, stroke = colours[coloured%len(colours)], `stroke-width="2"`
			coloured++
		}
		if line.Dashed {
			stroke += ` stroke-dasharray="6 4"`
		}
		var points []string
		for _, p := range line.Points {
			x, y := d.x.pixel(p.X), d.y.pixel(p.Y)
			points = append(points, fmt.Sprintf("%.1f,%.1f", x, y))
			if len(line.Points) <= mostDots && !line.Faint && !line.Dashed {
				d.printf(`<circle cx="%.1f" cy="%.1f" r="3" fill="%s"/>`, x, y, colour)
			}
		}
		d.printf(`<polyline points="%s" fill="none" stroke="%s" %s/>`, strings.Join(points, " "), colour, stroke)
		if !listed[line.Name] {
			y := float64(top + 8 + legendStep*len(listed))
			d.printf(`<path d="M%d %.1fh24" stroke="%s" %s/>`, legendX, y, colour, stroke)
			d.text(legendX+30, y+4, `text-anchor="start"`, line.Name)
			listed[line.Name] = true
		}
	}
}
