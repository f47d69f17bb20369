// Glossary: find entries, and decide on one or many. The daemon filters, sorts
// and pages, so the browser never holds more than a page.
import {decide, undoLast} from '../decide/actions.js';
import {define, deprecate, merge} from '../decide/forms.js';
import {openEntry} from '../entry/drawer.js';
import {api} from '../lib/api.js';
import {fill, h, refill} from '../lib/dom.js';
import {count, number} from '../lib/format.js';
import {bindKeys} from '../lib/keys.js';
import {coalesced, newest} from '../lib/latest.js';
import {onChange} from '../lib/pulse.js';
import {button, empty, failed, loading} from '../ui/controls.js';
import {download} from './download.js';
import {Filters, pageSize} from './filters.js';
import {importFile} from './import.js';
import {Rows} from './rows.js';

export function createGlossary(root) {
  const filters = new Filters(onFilter);
  const rows = new Rows({onOpen: open, onSort: sort, onSelect: showBar});
  const state = h('div', loading());
  const sheet = h('div.sheet', rows.element, state);
  const [range, bar] = [h('span.range', {role: 'status'}), h('div.actions')];
  const [previous, next] = [button('Previous', () => turn(-1)), button('Next', () => turn(1))];
  let total = 0;

  const order = () => filters.get('order') || 'rank';
  const lastPage = () => Math.max(0, Math.ceil(total / pageSize) - 1);
  const load = newest((signal) => api.terms({...filters.query, offset: filters.page * pageSize, limit: pageSize}, signal), show, fail);
  const reload = coalesced(load);

  function onFilter() {
    sheet.ariaBusy = 'true';
    rows.showOrder(order(), Boolean(filters.get('reverse')));
    load();
  }

  function show(page) {
    total = page.total;
    if (filters.page > lastPage()) return filters.set({page: lastPage()});
    const isNewList = Boolean(sheet.ariaBusy);
    rows.show(page.entries, !isNewList);
    if (isNewList) sheet.scrollTop = 0;
    sheet.ariaBusy = null;
    refill(state, total === 0 && nothingFound(filters));
    const shown = total > pageSize && `${number(page.offset + 1)}–${number(page.offset + page.entries.length)} of `;
    refill(range, shown, count(total, 'entry', 'entries'));
    previous.ariaDisabled = String(filters.page === 0);
    next.ariaDisabled = String(filters.page === lastPage());
  }

  // Rows that were only being refreshed stay: the page's alert says that they may be old.
  function fail(error) {
    if (!sheet.ariaBusy && rows.entries.length) return;
    sheet.ariaBusy = null;
    rows.show([]);
    fill(range);
    fill(state, failed(error, onFilter));
  }

  function sort(by) {
    filters.set({order: by, reverse: by === order() && !filters.get('reverse')});
  }

  function turn(by) {
    const page = filters.page + by;
    if (page >= 0 && page <= lastPage()) filters.set({page});
  }

  async function open() {
    if (!rows.current) return;
    await openEntry(rows.current.id, (by) => rows.move(by));
    rows.move(0);
  }

  const setStatus = (action) => () => {
    decide({action}, rows.targets);
    if (rows.selected.size) rows.clearSelection();
    else rows.move(1);
  };
  const inForm = (form) => async () => {
    if (rows.targets.length && await form(rows.targets)) rows.clearSelection();
  };
  const keys = {
    '/': () => filters.search.select(),
    'j': () => rows.move(1),
    'k': () => rows.move(-1),
    'arrowleft': () => turn(-1),
    'arrowright': () => turn(1),
    'x': () => rows.toggle(),
    'escape': () => rows.clearSelection(),
    'a': setStatus('accept'),
    'r': setStatus('reject'),
    'm': inForm(merge),
    'd': () => rows.current && define(rows.current),
    'e': open,
    'u': undoLast,
  };
  bindKeys(root, {...keys, 'arrowdown': keys.j, 'arrowup': keys.k, ' ': keys.x, 'enter': open});
  filters.search.onkeydown = (event) => {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    rows.move(0);
  };

  function showBar() {
    refill(bar, rows.selected.size === 0 ? button('Undo', keys.u, {key: 'U', kind: 'quiet'}) : [
      h('strong', `${number(rows.selected.size)} selected`),
      button('Accept', keys.a, {key: 'A', kind: 'accept'}),
      button('Reject', keys.r, {key: 'R', kind: 'reject'}),
      button('Reset', setStatus('reset')),
      button('Merge', keys.m, {key: 'M'}),
      button('Deprecate', inForm(deprecate)),
      button('Clear', keys.escape, {key: 'Esc', kind: 'quiet'}),
    ]);
  }

  fill(root,
    h('h1.unseen', 'Glossary'),
    h('div.toolbar', filters.elements,
      h('div.actions', button('Import', importFile), button('Download', () => download(filters.query, total)))),
    h('div.card', sheet, h('div.card-foot', bar, h('div.actions.pager', range, previous, next))));
  showBar();
  onChange(() => root.hidden || reload());
  return (values) => filters.replace(values);
}

function nothingFound(filters) {
  const widen = filters.get('list') !== 'all' && button('Look among all candidates', () => filters.set({list: 'all'}));
  if (filters.narrowed) {
    const clear = button('Clear the filters', () => filters.set({text: '', path: '', undefined: false, unused: false}));
    return empty('No entry matches', 'Nothing in this list fits the search and filters.', h('div.actions', widen, clear));
  }
  return empty('This list is empty', 'Entries come from your documents, your decisions and imported files.', widen);
}
