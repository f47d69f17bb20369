// The sections of an open entry.
import {h} from '../lib/dom.js';
import {capital, count, number} from '../lib/format.js';
import {button, section, table} from '../ui/controls.js';
import {kindOf} from './parts.js';

export function forms(entry, prefer) {
  if (!entry.variants?.length) return null;
  const preferButton = ({text}) => Object.assign(button('Prefer', () => prefer(text), {kind: 'quiet'}), {ariaLabel: `Prefer ${text}`});
  return section('Other forms', h('ul.forms', entry.variants.map((variant) =>
    h('li', h('span', variant.text), h('small', `${kindOf(variant)} · ${count(variant.frequency, 'use')}`), preferButton(variant)))));
}

const pairs = (rows) => h('dl.pairs', rows.map(([name, value]) => [h('dt', name), h('dd', value)]));

export function related(entry, link) {
  const rows = [['Broader', entry.broader], ['Narrower', entry.narrower], ['Same abbreviation', entry.homonyms]]
    .filter(([, links]) => links?.length)
    .map(([name, links]) => [name, h('div.links', links.map(link))]);
  return rows.length > 0 && section('Related', pairs(rows));
}

export function record(entry) {
  const rows = [...(entry.fields ?? []).map(({name, value}) => [name, value]), ['First seen', entry.first_seen], ['ID', entry.id]];
  return section('Record', pairs(rows.filter(([, value]) => value)));
}

export function reasons(entry) {
  if (!entry.rank) return null;
  const rows = (entry.reasons ?? []).map(({name, value, rank}) =>
    [name, value.toLocaleString('en', {maximumSignificantDigits: 3}), number(rank)]);
  return section(`Why it ranks ${number(entry.rank)} of ${number(entry.scored)}`,
    (entry.why ?? []).map((line) => h('p', capital(line))), table(['Measure', '#Value', '#Rank by it'], rows));
}
