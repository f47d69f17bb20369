// The pieces of an entry that several views show.
import {h} from '../lib/dom.js';
import {capital, count, percent} from '../lib/format.js';
import {section, when} from '../ui/controls.js';

export const badge = (status) => h(`span.badge.${status}`, capital(status));

export function confidence(entry) {
  const bar = h('i');
  bar.style.width = percent(entry.confidence);
  return h('span.confidence', h('span.meter', bar), h('span', percent(entry.confidence)));
}

export function facts(entry) {
  const uses = entry.frequency ? `${count(entry.frequency, 'use')} in ${count(entry.documents, 'document')}` : 'No document uses it';
  return h('p.facts', h('span', confidence(entry), ' confidence'), h('span', uses));
}

function place({path, line, page}) {
  if (page) return `${path}, page ${page}`;
  return line ? `${path}:${line}` : path;
}

export const citation = (quote) =>
  h('figure.quote', h('blockquote', quote.before, quote.match && h('mark', quote.match), quote.after), h('figcaption', place(quote)));

// meaning keeps a sentence that was found apart from what a person wrote.
export function meaning(entry) {
  if (entry.definition) return section('Definition', h('p.definition', entry.definition));
  return entry.found_definition && section('Definition found in the documents', h('div.found', citation(entry.found_definition)));
}

export const kindOf = (variant) => variant.kind.replace('_', ' ');

export function eventLine(event, action) {
  return h(event.undone ? 'li.undone' : 'li',
    h('div',
      h('span.summary', capital(event.summary)),
      h('small', event.by && `${event.by} · `, when(event.time), event.undone && ' · undone', event.reason && ` · ${event.reason}`)),
    action);
}
