// Line plots. The style sheet colours them, so they follow the theme.
import {h, svg} from '../lib/dom.js';
import {number} from '../lib/format.js';

const [width, height] = [480, 200];
const margin = {left: 46, right: 14, top: 10, bottom: 24};
const mostDots = 30;

// roundStep returns 1, 2 or 5 times a power of ten, for about four gridlines.
function roundStep(largest) {
  const rough = Math.max(1, largest / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
}

// plot draws series of {name, values} over the rising xs. ticks are the xs to
// label. A stepped line holds each value until the next.
export function plot({xs, series, ticks, label, stepped}) {
  const largest = Math.max(1, ...series.flatMap(({values}) => values));
  const step = roundStep(largest);
  const top = Math.ceil(largest / step) * step;
  const span = xs.at(-1) - xs[0];
  const x = (value) => margin.left + (span ? (value - xs[0]) / span : 0.5) * (width - margin.left - margin.right);
  const y = (value) => margin.top + (1 - value / top) * (height - margin.top - margin.bottom);
  const anchor = (tick) => (span && {[xs[0]]: 'start', [xs.at(-1)]: 'end'}[tick]) || 'middle';

  const grid = Array.from({length: top / step + 1}, (_, i) => [
    svg('line', {x1: margin.left, x2: width - margin.right, y1: y(i * step), y2: y(i * step)}),
    svg('text', {'x': margin.left - 8, 'y': y(i * step) + 4, 'text-anchor': 'end'}, number(i * step)),
  ]);
  const labels = ticks.map((tick) => svg('text', {'x': x(tick), 'y': height - 5, 'text-anchor': anchor(tick)}, label(tick)));
  const lines = series.map(({name, values}, n) => {
    const points = values.map((value, i) => [x(xs[i]).toFixed(1), y(value).toFixed(1)]);
    const path = points.map(([px, py], i) => (i === 0 ? `M${px} ${py}` : stepped ? `H${px}V${py}` : `L${px} ${py}`));
    const dots = points.length > mostDots ? [] : points.map(([cx, cy], i) =>
      svg('circle', {cx, cy, r: 3}, svg('title', {}, `${label(xs[i])}: ${number(values[i])} ${name.toLowerCase()}`)));
    return svg('g', {class: `series-${n}`}, svg('path', {d: path.join('')}), dots);
  });

  const inWords = series.map(({name, values}) => `${name}: from ${number(values[0])} to ${number(values.at(-1))}`).join('. ');
  return h('figure.plot',
    svg('svg', {'viewBox': `0 0 ${width} ${height}`, 'role': 'img', 'aria-label': inWords}, grid, labels, lines),
    h('figcaption', series.map(({name}, n) => h(`span.series-${n}`, name))));
}
