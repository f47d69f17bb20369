// What comes next, and what the reader has done.
import {statusAfter} from '../decide/send.js';
import {entryLink} from '../entry/drawer.js';
import {h} from '../lib/dom.js';
import {capital, number} from '../lib/format.js';
import {section} from '../ui/controls.js';
import {colleagues} from './queue.js';

const listed = 6;
const unsaved = {saving: 'Saving…', failed: 'Not saved', yielded: 'Kept theirs'};

function stepLine({entry, action, state}) {
  const outcome = statusAfter[action] ?? 'skipped';
  return h('li', entryLink(entry), h(`small.${state === 'saved' ? outcome : state}`, unsaved[state] ?? capital(outcome)));
}

export function side({upcoming, steps}) {
  const saved = (action) => number(steps.filter((step) => step.action === action && step.state === 'saved').length);
  const others = colleagues();
  return [
    upcoming.length > 0 && section('Up next', h('ol.upcoming', upcoming.slice(0, listed).map(({term}) => h('li', term)))),
    steps.length > 0 && section('This sitting',
      h('p.tally', `${saved('accept')} accepted · ${saved('reject')} rejected · ${saved('skip')} skipped`),
      h('ol.steps', steps.slice(-listed).reverse().map(stepLine))),
    others.length > 0 && section('Also reviewing', h('p', others.join(', '))),
  ];
}
