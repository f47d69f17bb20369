// Decisions that need something typed or chosen. Each resolves to whether it was made.
import {citation} from '../entry/parts.js';
import {api} from '../lib/api.js';
import {fill, h} from '../lib/dom.js';
import {count, quoted} from '../lib/format.js';
import {newest} from '../lib/latest.js';
import {button, choice, field} from '../ui/controls.js';
import {ask} from '../ui/dialog.js';
import {requireName} from '../ui/reader.js';
import {decideNow, describe} from './actions.js';

// askDecision adds the reason to a form. Its request returns [request, entries].
async function askDecision({title, body, action, request}) {
  if (!await requireName()) return false;
  const reason = h('input', {maxLength: 500});
  return ask({
    title, action,
    body: [body, field('Reason (optional)', reason)],
    async submit() {
      const [decision, entries] = await request();
      return decideNow({...decision, reason: reason.value.trim()}, entries);
    },
  });
}

// termField suggests entries as one types.
function termField(label, hint) {
  const suggestions = h('datalist', {id: 'term-suggestions'});
  const input = h('input', {required: true, autocomplete: 'off'});
  input.setAttribute('list', suggestions.id);
  input.oninput = newest(
    (signal) => api.terms({scope: 'all', text: input.value.trim(), top: 8}, signal),
    ({entries}) => fill(suggestions, entries.map(({term}) => h('option', {value: term}))),
    () => fill(suggestions));
  return field(label, [input, suggestions], hint);
}

const group = (legend, choices) => h('fieldset', h('legend', legend), choices);

export function define(entry) {
  const text = h('textarea', {rows: 4, value: entry.definition ?? ''});
  const found = entry.found_definition;
  const copyFound = () => {
    text.value = found.text;
    text.focus();
  };
  return askDecision({
    title: `Define ${quoted(entry.term)}`,
    body: [
      field('Definition', text, 'Enter saves; Shift+Enter starts a new line. Saving it empty removes it.'),
      found && h('div.suggestion', citation(found), button('Start from this sentence', copyFound)),
    ],
    action: 'Save',
    request: () => [{action: 'define', definition: text.value.trim()}, [entry]],
  });
}

export function deprecate(entries) {
  const other = termField('Use instead', 'Writers who use a deprecated term are pointed to this one.');
  return askDecision({
    title: `Deprecate ${describe(entries)}`,
    body: other,
    action: 'Deprecate',
    request: () => [{action: 'deprecate', use_instead: other.control.value.trim()}, entries],
  });
}

export function merge(entries) {
  return entries.length === 1 ? mergeWithAnother(entries[0]) : mergeSeveral(entries);
}

function mergeWithAnother(entry) {
  const other = termField('Other entry', `Its forms become variants of ${quoted(entry.term)}.`);
  return askDecision({
    title: `Merge into ${quoted(entry.term)}`,
    body: other,
    action: 'Merge',
    request: async () => [{action: 'merge'}, [entry, await api.entry(other.control.value.trim())]],
  });
}

function mergeSeveral(entries) {
  const label = (entry) => [entry.term, ' ', h('small', count(entry.frequency, 'use'))];
  const choices = entries.map((entry, i) => choice('radio', label(entry), {name: 'kept', checked: i === 0}));
  return askDecision({
    title: `Merge ${describe(entries)}`,
    body: group('Preferred form of the merged entry', choices),
    action: 'Merge',
    request() {
      const kept = entries[choices.findIndex(({control}) => control.checked)];
      return [{action: 'merge'}, [kept, ...entries.filter((entry) => entry !== kept)]];
    },
  });
}

export function split(entry) {
  const choices = entry.variants.map(({text}) => choice('checkbox', text, {value: text}));
  return askDecision({
    title: `Split ${quoted(entry.term)}`,
    body: group('Forms that mean something else, and become an entry of their own', choices),
    action: 'Split',
    request() {
      const forms = choices.filter(({control}) => control.checked).map(({control}) => control.value);
      return [{action: 'split', forms}, [entry]];
    },
  });
}
