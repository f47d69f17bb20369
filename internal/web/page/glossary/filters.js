// The Glossary's search and filters. They live in the address, so that a list
// can be bookmarked or sent to a colleague.
import {h} from '../lib/dom.js';
import {choice, select} from '../ui/controls.js';

export const pageSize = 100;
const typingPause = 150;

const lists = {
  '': {label: 'The glossary', query: {scope: 'glossary'}},
  'undecided': {label: 'Awaiting review', query: {scope: 'glossary', status: 'undecided'}},
  'accepted': {label: 'Accepted', query: {scope: 'decided', status: 'accepted'}},
  'deprecated': {label: 'Deprecated', query: {scope: 'decided', status: 'deprecated'}},
  'rejected': {label: 'Rejected', query: {scope: 'decided', status: 'rejected'}},
  'all': {label: 'All candidates', query: {scope: 'all'}},
};

export class Filters {
  #values = new URLSearchParams();
  #onChange;
  #controls;

  constructor(onChange) {
    this.#onChange = onChange;
    let timer;
    const oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.set({text: this.search.value.trim()}), typingPause);
    };
    const sets = (name, read) => ({onchange: ({target}) => this.set({[name]: read(target)})});
    const flag = (name, label) => choice('checkbox', label, sets(name, ({checked}) => checked));
    const labels = Object.fromEntries(Object.entries(lists).map(([value, {label}]) => [value, label]));
    const [undefinedOnly, unusedOnly] = [flag('undefined', 'No definition'), flag('unused', 'Unused')];

    this.search = h('input.search', {type: 'search', placeholder: 'Search', ariaLabel: 'Search forms and definitions', oninput});
    this.#controls = {
      text: this.search,
      list: select(labels, '', {ariaLabel: 'List', ...sets('list', ({value}) => value)}),
      path: h('input', {type: 'search', placeholder: 'In folder or file', ariaLabel: 'In folder or file', ...sets('path', ({value}) => value.trim())}),
      undefined: undefinedOnly.control,
      unused: unusedOnly.control,
    };
    this.elements = [this.search, this.#controls.list, this.#controls.path, undefinedOnly, unusedOnly];
  }

  get(name) {
    return this.#values.get(name) ?? '';
  }

  get page() {
    return Math.max(0, Math.trunc(this.get('page')) || 0);
  }

  get narrowed() {
    return ['text', 'path', 'undefined', 'unused'].some((name) => this.get(name));
  }

  // query is for the API, without the page.
  get query() {
    const passed = ['text', 'path', 'undefined', 'unused', 'order', 'reverse'].map((name) => [name, this.get(name)]);
    return {...(lists[this.get('list')] ?? lists['']).query, ...Object.fromEntries(passed)};
  }

  // set goes back to the first page unless it is told another.
  set(changes) {
    const merged = {...Object.fromEntries(this.#values), page: 0, ...changes};
    this.replace(new URLSearchParams(Object.entries(merged).filter(([, value]) => value)));
  }

  replace(values) {
    this.#values = values;
    for (const [name, control] of Object.entries(this.#controls)) {
      if (control.type === 'checkbox') control.checked = Boolean(this.get(name));
      else if (control.value.trim() !== this.get(name)) control.value = this.get(name);
    }
    const address = values.size ? `#glossary?${values}` : '#glossary';
    document.querySelector('nav a[href^="#glossary"]').href = address;
    if (location.hash.startsWith('#glossary')) history.replaceState(null, '', address);
    this.#onChange();
  }
}
