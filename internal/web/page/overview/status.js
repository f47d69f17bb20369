// What the daemon's status tells.
import {h} from '../lib/dom.js';
import {capital, count, number} from '../lib/format.js';
import {note, table, when} from '../ui/controls.js';
import {activity} from '../ui/indicators.js';

export function summary(status) {
  const [mood, words] = activity();
  const {ranked_at, ranking_seconds, last_backup, backlog} = status;
  const figure = (value, name) => h('div', h('dt', name), h('dd', number(value)));
  return [
    h('p.health', h(`span.dot.${mood}`), h('strong', words),
      backlog.seconds > 0 && h('span', `About ${count(Math.ceil(backlog.seconds), 'second')} left`),
      ranked_at && h('span', 'Ranked ', when(ranked_at), ` in ${ranking_seconds.toFixed(1)} s`),
      last_backup && h('span', 'Backed up ', when(last_backup))),
    status.problems.map(({message}) => note('bad', h('p', capital(message)))),
    status.notices.map(({message}) => note('warn', h('p', capital(message)))),
    h('dl.figures',
      figure(status.terms, 'Terms'), figure(status.awaiting_review, 'Awaiting review'), figure(status.candidates, 'Candidates'),
      figure(status.documents, 'Documents'), figure(status.words, 'Words')),
  ];
}

export function sources({sources}) {
  if (!sources.length) return h('p.soft', 'No folder is watched. Add a [[source]] to config.toml.');
  return table(['Source', '#Files'], sources.map(({name, path, files}) => [[name, h('small', path)], number(files)]));
}

export function exportFiles({exports}) {
  if (!exports.length) return h('p.soft', 'None is set up. Add an [[export]] to config.toml to keep a file current.');
  return table(['File', 'Written', 'Next'], exports.map((file) => [
    [file.path, file.error ? h('small.failed', capital(file.error)) : h('small', file.format)],
    file.last_success ? when(file.last_success) : 'never',
    file.next ? when(file.next) : 'after a change',
  ]));
}

export function skipped({skipped, unknown_types}, shorten) {
  const unknown = unknown_types.map(({extension, files}) => `${number(files)} ${extension || 'without an extension'}`);
  const rows = (files) => table(['File', 'Reason'], files.map(({path, reason}) => [path, capital(reason)]));
  return [
    skipped.length ? shorten('skipped', skipped, rows) : h('p.soft', 'No file was skipped.'),
    unknown.length > 0 && h('p.soft', `Files of types that are not read: ${unknown.join(', ')}.`),
  ];
}
