// Saves the list in sight as a file.
import {api} from '../lib/api.js';
import {fill, h} from '../lib/dom.js';
import {count} from '../lib/format.js';
import {choice, field} from '../ui/controls.js';
import {ask} from '../ui/dialog.js';

const purposes = {
  'xlsx': 'Excel workbook',
  'csv': 'Spreadsheet text',
  'txt': 'One term a line',
  'table': 'Aligned text',
  'json': 'For programs',
  'tbx': 'TBX 2008, for translation tools',
  'tbx3': 'TBX version 3',
  'skos': 'Thesaurus in Turtle',
  'markdown': 'Page for a docs site',
  'html': 'Searchable web page',
  'vale': 'Vale vocabulary',
  'vale-substitutions': 'Vale rule for deprecated terms',
  'cspell': 'Spelling dictionary',
  'synonyms': 'For Solr and Elasticsearch',
};

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download(query, total) {
  const menu = h('select', {onchange: explain});
  const hint = h('span');
  const quotes = choice('checkbox', 'Include sentences from the documents');
  const formats = api.formats();
  const chosen = async () => (await formats).find(({name}) => name === menu.value);

  async function explain() {
    const format = await chosen();
    quotes.control.disabled = !format.quotable;
    fill(hint, format.reviewed_only ? 'This format takes only the terms of the list that people have decided on.' : `The list has ${count(total, 'entry', 'entries')}.`);
  }

  formats.then((all) => {
    fill(menu, all.map(({name}) => h('option', {value: name, selected: name === 'xlsx'}, [name, purposes[name]].filter(Boolean).join(' – '))));
    explain();
  }, (error) => fill(hint, error.message));

  ask({
    title: 'Download this list',
    body: [field('Format', menu, hint), quotes],
    action: 'Download',
    failure: 'Not downloaded.',
    async submit() {
      const format = await chosen();
      const status = query.status ?? (format.reviewed_only && ['accepted', 'deprecated']);
      const blob = await api.download({...query, status, format: format.name, quotes: format.quotable && quotes.control.checked});
      save(blob, `glossary${format.extension}`);
    },
  });
}
