// Buttons, fields and the states that every view shares.
import {h} from '../lib/dom.js';
import {capital, dateTime, relative} from '../lib/format.js';

// A button's key is only shown here; the view binds it.
export function button(label, onclick, {key, kind = 'plain'} = {}) {
  return h(`button.${kind}`, {type: 'button', onclick, ariaKeyShortcuts: key ?? null},
    h('span', label), key && h('kbd', {ariaHidden: 'true'}, key));
}

export const field = (label, control, hint) => h('label.field', h('span', label), control, hint && h('small', hint));

export const choice = (type, label, properties) => h('label.choice', h('input', {type, ...properties}), h('span', label));

// select takes its labels by value.
export function select(labels, value, properties = {}) {
  const options = Object.entries(labels).map(([value, label]) => h('option', {value}, label));
  return Object.assign(h('select', properties, options), {value});
}

export const section = (title, ...children) => h('section', h('h2.label', title), children);

export const when = (time) => h('time', {dateTime: time, title: dateTime(time)}, relative(time));

export const note = (kind, ...children) => h(`div.note.${kind}`, children);

export const loading = () => h('div.loading', {role: 'status', ariaLabel: 'Loading'}, h('i'), h('i'), h('i'));

export const empty = (title, advice, ...actions) => h('div.state', h('h2', title), h('p', advice), actions);

export const failed = (error, retry) =>
  h('div.state', {role: 'alert'}, h('h2', 'This could not be loaded'), h('p', capital(error.message)), button('Try again', retry));

// table takes rows of cells. A heading that starts with # is that of numbers.
export function table(headings, rows) {
  const kind = (column) => (headings[column].startsWith('#') ? '.number' : '');
  return h('table',
    h('thead', h('tr', headings.map((heading, column) => h(`th${kind(column)}`, heading.replace('#', ''))))),
    h('tbody', rows.map((cells) => h('tr', cells.map((cell, column) => h(`td${kind(column)}`, cell))))));
}
