// Imports a file, after showing what it would change.
import {remember} from '../decide/actions.js';
import {api} from '../lib/api.js';
import {fill, h} from '../lib/dom.js';
import {capital, count, number} from '../lib/format.js';
import {newest} from '../lib/latest.js';
import {beat} from '../lib/pulse.js';
import {choice, field, loading, note, table} from '../ui/controls.js';
import {ask} from '../ui/dialog.js';
import {readerName, requireName} from '../ui/reader.js';
import {toast} from '../ui/toast.js';

const rowsShown = 200;

function report({rows, unchanged, changed, notes = []}) {
  const lines = changed.slice(0, rowsShown).map(({place, term, summary}) => [place, term, summary]);
  return [
    h('p', h('strong', `${count(changed.length, 'row')} of ${number(rows)} would change the glossary.`),
      unchanged > 0 && ` ${count(unchanged, 'row says', 'rows say')} what it holds already.`),
    notes.map((text) => note('warn', h('p', capital(text)))),
    lines.length > 0 && h('div.scroll', {tabIndex: 0}, table(['Place', 'Term', 'Change'], lines)),
  ];
}

export async function importFile() {
  if (!await requireName()) return;
  const outcome = h('div.preview', {role: 'status'});
  const run = (options) => api.import(file.files[0], {
    ...options, by: readerName(), map: columns.value.split(',').map((pair) => pair.trim()), overwrite: overwrite.control.checked,
  });
  const tryOut = newest(() => run({dry_run: true}),
    (answer) => fill(outcome, report(answer)),
    (error) => fill(outcome, note('bad', h('p', capital(error.message)))));
  const onchange = () => {
    fill(outcome, file.files.length > 0 && loading());
    if (file.files.length) tryOut();
  };
  const file = h('input', {type: 'file', required: true, onchange});
  const columns = h('input', {placeholder: 'English=term, Meaning=definition', onchange});
  const overwrite = choice('checkbox', 'Overwrite decisions made since the file was exported', {onchange});

  ask({
    title: 'Import a glossary',
    body: [
      field('File', file, 'A list of terms, CSV, TSV, XLSX, TBX or JSON. Nothing changes until you choose Import.'),
      field('Columns (optional)', columns, 'Needed only if the file has other names for them.'),
      overwrite, outcome,
    ],
    action: 'Import',
    failure: 'Nothing was imported.',
    async submit() {
      const {decision, changed} = await run({}).finally(() => fill(outcome));
      if (decision) remember(decision);
      toast(`Imported ${count(changed.length, 'change')}`);
      beat();
    },
  });
}
