// What entered and left the glossary, people's doing apart from the model's.
import {entryLink} from '../entry/drawer.js';
import {h} from '../lib/dom.js';
import {number} from '../lib/format.js';

const line = (change) => h('li', entryLink(change), h('small', change.documents?.join(', ') || change.cause));

export function movements({people, model, confirmed}, shorten) {
  const groups = [
    ['Brought in by the model', model.entered], ['Dropped by the model', model.left],
    ['Added by people', people.entered], ['Removed by people', people.left], ['Confirmed by people', confirmed],
  ].filter(([, changes]) => changes?.length);
  if (!groups.length) return h('p.soft', 'Nothing entered or left the glossary in this period.');
  return h('div.movements', groups.map(([title, changes]) => h('div',
    h('h3', title, ' ', h('span.count', number(changes.length))),
    shorten(title, changes, (shown) => h('ul', shown.map(line))))));
}
