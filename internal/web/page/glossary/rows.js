// The Glossary's table: its rows, the keyboard's place and the selection.
import {badge, confidence} from '../entry/parts.js';
import {fill, h} from '../lib/dom.js';
import {number} from '../lib/format.js';

const columns = [
  {title: 'Term', order: 'alphabetical', kind: 'name'},
  {title: 'Definition', kind: 'meaning'},
  {title: 'Status', kind: 'status'},
  {title: 'Confidence', order: 'rank', kind: 'score'},
  {title: 'Uses', order: 'frequency', kind: 'number'},
  {title: 'Documents', order: 'documents', kind: 'number.spread'},
];

export class Rows {
  entries = [];
  // The selection, by ID, outlasts paging and searching.
  selected = new Map();

  #place = 0;
  #body = h('tbody');
  #all = h('input', {type: 'checkbox', ariaLabel: 'Select this page', onchange: () => this.#select(this.entries, this.#all.checked)});
  #headings;
  #handlers;

  // handlers are onOpen(), onSort(order) and onSelect().
  constructor(handlers) {
    this.#handlers = handlers;
    this.#headings = columns.map(({title, order, kind}) =>
      h(`th.${kind}`, order ? h('button.sort', {onclick: () => handlers.onSort(order)}, title) : title));
    this.element = h('table.entries', h('thead', h('tr', h('td.pick', this.#all), this.#headings)), this.#body);
  }

  get current() {
    return this.entries[this.#place];
  }

  // targets are what a decision applies to.
  get targets() {
    return this.selected.size ? [...this.selected.values()] : [this.current].filter(Boolean);
  }

  // show keeps the keyboard on its entry, or on its row if the entry has gone.
  show(entries, keepPlace) {
    const hadFocus = this.#body.contains(document.activeElement);
    const moved = entries.findIndex(({id}) => id === this.current?.id);
    this.entries = entries;
    this.#place = keepPlace ? Math.max(0, moved < 0 ? Math.min(this.#place, entries.length - 1) : moved) : 0;
    for (const entry of entries) if (this.selected.has(entry.id)) this.selected.set(entry.id, entry);
    fill(this.#body, entries.map((entry, place) => this.#row(entry, place)));
    this.#mark();
    if (hadFocus) this.#body.rows[this.#place]?.focus({preventScroll: true});
  }

  showOrder(order, reverse) {
    columns.forEach((column, i) => {
      const ascending = (order === 'alphabetical') !== reverse;
      this.#headings[i].ariaSort = column.order === order ? (ascending ? 'ascending' : 'descending') : null;
    });
  }

  // move returns the ID that it came to, if it went anywhere.
  move(by) {
    const moved = this.entries[this.#place + by];
    if (moved) this.#place += by;
    this.#mark();
    const row = this.#body.rows[this.#place];
    row?.focus({preventScroll: true});
    row?.scrollIntoView({block: 'nearest'});
    return moved?.id;
  }

  toggle() {
    if (this.current) this.#select([this.current], !this.selected.has(this.current.id));
  }

  clearSelection() {
    this.#select([...this.selected.values()], false);
  }

  #select(entries, wanted) {
    for (const entry of entries) wanted ? this.selected.set(entry.id, entry) : this.selected.delete(entry.id);
    this.#mark();
    this.#handlers.onSelect();
  }

  // Only the current row is a stop for Tab, or there would be hundreds.
  #mark() {
    const picks = this.entries.map(({id}) => this.selected.has(id));
    [...this.#body.rows].forEach((row, place) => {
      const box = row.querySelector('input');
      row.tabIndex = box.tabIndex = place === this.#place ? 0 : -1;
      box.checked = picks[place];
    });
    this.#all.checked = picks.length > 0 && picks.every(Boolean);
    this.#all.indeterminate = !this.#all.checked && picks.includes(true);
  }

  #row(entry, place) {
    const onclick = ({target, shiftKey}) => {
      const from = shiftKey ? this.#place : place;
      this.move(place - this.#place);
      if (!target.closest('.pick')) return this.#handlers.onOpen();
      this.#select(this.entries.slice(Math.min(from, place), Math.max(from, place) + 1), !this.selected.has(entry.id));
    };
    const others = (entry.variants ?? []).filter(({kind}) => kind !== 'spelling').map(({text}) => text);
    return h('tr', {onclick},
      h('td.pick', h('input', {type: 'checkbox', ariaLabel: `Select ${entry.term}`})),
      h('th.name', {scope: 'row'}, entry.term, others.length > 0 && h('small', others.join(', '))),
      h('td.meaning', entry.use_instead ? h('em', `Use ${entry.use_instead.term}`) : entry.definition),
      h('td.status', badge(entry.status)),
      h('td.score', confidence(entry)),
      h('td.number', number(entry.frequency)),
      h('td.number.spread', number(entry.documents)));
  }
}
