// Lists the keys.
import {h} from '../lib/dom.js';
import {section} from './controls.js';
import {ask} from './dialog.js';

const groups = {
  'Review': {'A': 'Accept', 'R': 'Reject', 'S': 'Skip', 'U': 'Undo', 'D': 'Define', 'E': 'Open the entry'},
  'Glossary': {
    '/': 'Search', 'J K': 'Next and previous row', '← →': 'Previous and next page', 'X': 'Select the row',
    'A R': 'Accept or reject', 'D': 'Define', 'M': 'Merge the selected', 'E': 'Open the entry', 'U': 'Undo',
  },
  'An open entry': {'A R': 'Accept or reject', 'D': 'Define', 'M': 'Merge', 'U': 'Undo', 'J K': 'Next and previous entry'},
  'Anywhere': {'1 2 3': 'Review, Glossary, Overview', '?': 'These keys', 'Esc': 'Close, or clear the selection'},
};

export function showKeys() {
  const line = ([keys, meaning]) => [h('dt', keys.split(' ').map((key) => h('kbd', key))), h('dd', meaning)];
  const lists = Object.entries(groups).map(([title, keys]) => section(title, h('dl', Object.entries(keys).map(line))));
  ask({title: 'Keys', body: h('div.keys', lists), cancel: 'Close'});
}
