// Shows a refused edit beside the newer one, and lets the reader choose.
import {badge, eventLine} from '../entry/parts.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/format.js';
import {ask} from '../ui/dialog.js';

function sideBySide({current, newer, refused}, request) {
  return h('div.conflict',
    h('section',
      h('h3.label', 'Theirs'),
      h('p', h('strong', current.term), ' ', badge(current.status)),
      current.definition && h('p.definition', current.definition),
      h('ul.events', newer.map((event) => eventLine(event)))),
    h('section',
      h('h3.label', 'Yours, not saved'),
      h('p', request.definition ? h('span.definition', request.definition) : capital(refused))));
}

// settleConflict resolves to whether the reader wants theirs saved after all.
export function settleConflict(conflicts, request) {
  const names = new Set(conflicts.flatMap(({newer}) => newer.map((event) => event.by || 'Someone')));
  return ask({
    title: `${new Intl.ListFormat('en').format(names) || 'Someone'} got there first`,
    body: conflicts.map((conflict) => sideBySide(conflict, request)),
    cancel: 'Keep theirs',
    action: 'Save mine over it',
    submit: () => true,
  });
}
