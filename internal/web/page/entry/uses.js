// Every use of an entry, a page at a time.
import {api} from '../lib/api.js';
import {fill, h} from '../lib/dom.js';
import {count} from '../lib/format.js';
import {button, failed, loading} from '../ui/controls.js';
import {citation} from './parts.js';

const pageSize = 50;

// uses starts as the entry's few contexts, with a button for the rest.
export function uses(entry) {
  const list = h('div', entry.contexts?.map(citation));
  const foot = h('div', {tabIndex: -1}, button(`Show all ${count(entry.frequency, 'use')}`, more));
  let offset = 0;

  async function more() {
    foot.focus({preventScroll: true});
    fill(foot, loading());
    try {
      const page = await api.uses(entry.id, {offset, limit: pageSize});
      if (offset === 0) fill(list);
      list.append(...page.uses.map(citation));
      offset += page.uses.length;
      fill(foot, page.more && button('Show more', more));
    } catch (error) {
      fill(foot, failed(error, more));
    }
  }

  return h('div.uses', list, foot);
}
