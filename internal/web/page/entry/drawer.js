// One entry in full, with all that can be decided about it.
import {decide, undoLast} from '../decide/actions.js';
import {define, deprecate, merge, split} from '../decide/forms.js';
import {api} from '../lib/api.js';
import {fill, h, refill} from '../lib/dom.js';
import {bindKeys} from '../lib/keys.js';
import {newest} from '../lib/latest.js';
import {onChange} from '../lib/pulse.js';
import {button, failed, loading, note, section} from '../ui/controls.js';
import {openDialog} from '../ui/dialog.js';
import {history} from './history.js';
import {badge, facts, meaning} from './parts.js';
import {forms, reasons, record, related} from './sections.js';
import {uses} from './uses.js';

// The open drawer's way to load its entry again.
let reloadOpen = null;
onChange(() => reloadOpen?.());

// entryLink opens an entry. Its value keeps refill from taking two for equal.
export const entryLink = ({id, term}, open = openEntry) => h('button.link', {type: 'button', value: id, onclick: () => open(id)}, term);

// openEntry resolves when the drawer closes. step(by), if given, returns the ID
// of a neighbour in the list that the entry came from.
export function openEntry(firstID, step) {
  const [head, usage, tail] = [h('div'), h('div'), h('div')];
  const content = h('div.drawer-content', {tabIndex: -1, autofocus: true}, head, usage, tail);
  const close = button('Close', () => dialog.close(), {key: 'Esc', kind: 'quiet'});
  const dialog = h('dialog.drawer', {ariaLabel: 'Entry', closedBy: 'any'}, close, content);
  let id;
  let entry;

  const link = (other) => entryLink(other, go);
  const withEntry = (action) => () => entry && action();
  const setStatus = (action) => withEntry(() => decide({action}, [entry]));
  const prefer = (form) => decide({action: 'prefer', forms: [form]}, [entry]);
  const keys = {
    a: setStatus('accept'),
    r: setStatus('reject'),
    d: withEntry(() => define(entry)),
    m: withEntry(() => merge([entry])),
    u: undoLast,
    j: () => go(step?.(1)),
    k: () => go(step?.(-1)),
  };

  const actions = () => h('div.actions',
    entry.status !== 'accepted' && button('Accept', keys.a, {key: 'A', kind: 'accept'}),
    entry.status !== 'rejected' && button('Reject', keys.r, {key: 'R', kind: 'reject'}),
    entry.status !== 'undecided' && button('Reset', setStatus('reset')),
    button('Define', keys.d, {key: 'D'}),
    button('Merge', keys.m, {key: 'M'}),
    entry.variants?.length > 0 && button('Split', () => split(entry)),
    button('Deprecate', () => deprecate([entry])));

  function show(detail) {
    const before = entry;
    entry = detail;
    dialog.ariaLabel = entry.term;
    refill(head,
      h('h2.term', entry.term, ' ', badge(entry.status)), facts(entry), actions(),
      entry.use_instead && note('warn', h('p', 'Use ', link(entry.use_instead), ' instead.')),
      meaning(entry), forms(entry, prefer));
    // A list of uses that is being read stays, unless the uses have changed.
    if (before?.frequency !== entry.frequency) fill(usage, entry.frequency > 0 && section('Uses', uses(entry)));
    refill(tail, related(entry, link), entry.history?.length > 0 && section('History', history(entry.history)), record(entry), reasons(entry));
  }

  const reload = newest(() => api.entry(id), show, (error) => entry || fill(head, failed(error, reload)));

  function go(nextID) {
    if (!nextID) return;
    [id, entry] = [nextID, null];
    content.focus();
    fill(head, loading());
    fill(usage);
    fill(tail);
    reload();
  }

  bindKeys(openDialog(dialog), keys);
  reloadOpen = reload;
  go(firstID);
  return new Promise((resolve) => dialog.addEventListener('close', () => {
    if (reloadOpen === reload) reloadOpen = null;
    resolve();
  }));
}
