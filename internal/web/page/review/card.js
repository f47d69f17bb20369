// The term under review, or why there is none.
import {citation, facts, kindOf, meaning} from '../entry/parts.js';
import {h} from '../lib/dom.js';
import {capital, count} from '../lib/format.js';
import {pulse} from '../lib/pulse.js';
import {button, empty, failed, loading, note, section} from '../ui/controls.js';
import {readerName} from '../ui/reader.js';

const variantsShown = 8;

export function card(queue) {
  if (!queue.current) return nothingToReview(queue);
  const {entry: detail, error} = queue.detail;
  const entry = detail ?? queue.current;
  const waiting = error ? failed(error, () => queue.follow()) : loading();
  return [
    h('h2.term', entry.term),
    facts(entry),
    variants(entry),
    detail ? evidence(detail) : waiting,
  ];
}

function variants({variants = []}) {
  const chip = (variant) => h('li', variant.text, variant.kind !== 'spelling' && h('small', kindOf(variant)));
  return variants.length > 0 && h('ul.chips', {ariaLabel: 'Variants'},
    variants.slice(0, variantsShown).map(chip),
    variants.length > variantsShown && h('li', `${variants.length - variantsShown} more`));
}

function evidence(entry) {
  const shown = entry.definition ? null : entry.found_definition?.text;
  const contexts = (entry.contexts ?? []).filter(({text}) => text !== shown);
  return [meaning(entry), contexts.length > 0 && section('In the documents', contexts.map(citation))];
}

// overtaken says that the current term has been decided since it came up.
export function overtaken(queue) {
  const {entry} = queue.detail;
  const event = entry?.history?.find(({undone, action}) => !undone && action !== 'undo');
  if (!event || entry.status === 'undecided') return null;
  const who = event.by === readerName() ? 'You' : capital(event.by || 'someone');
  return note('warn', h('p', `${who} ${event.summary}.`), button('Next term', () => queue.take('skip'), {key: 'S'}));
}

function nothingToReview(queue) {
  if (queue.error) return failed(queue.error, queue.refresh);
  if (!queue.loaded || !pulse.status) return loading();
  const {documents, settled} = pulse.status;
  if (queue.skipped.length) {
    return empty('Only skipped terms are left', `You skipped ${count(queue.skipped.length, 'term')}.`,
      button('Look at them again', () => queue.revisitSkipped()));
  }
  if (!documents && !settled) return empty('Reading your documents', 'The first terms appear here as soon as they are ranked.');
  if (!documents) {
    return empty('No documents yet', 'Put some in a watched folder, and their terms appear here.',
      h('a', {href: '#overview'}, 'See the folders and skipped files'));
  }
  return empty('Nothing awaits review', queue.path ? `Every term under ${queue.path} is decided.` : 'New terms appear here as the documents change.');
}
