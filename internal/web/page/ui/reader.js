// Who is reading, and how they like the page.
import {h} from '../lib/dom.js';
import {preferences} from '../lib/preferences.js';
import {choice, field, select} from './controls.js';
import {ask} from './dialog.js';

export const readerName = () => preferences.get('name');

// requireName resolves to whether the reader has given a name.
export const requireName = async () => Boolean(readerName()) || askReader();

const nameButton = document.getElementById('reader');

export function startReader() {
  nameButton.addEventListener('click', askReader);
  applyPreferences();
}

function applyPreferences() {
  nameButton.textContent = readerName() || 'Your name';
  document.documentElement.dataset.theme = preferences.get('theme');
  document.documentElement.dataset.keys = preferences.get('keys');
}

function askReader() {
  const known = Boolean(readerName());
  const name = h('input', {value: readerName(), required: true, pattern: '.*\\S.*', maxLength: 60, autocomplete: 'name'});
  const theme = select({'': 'As the system', light: 'Light', dark: 'Dark'}, preferences.get('theme'));
  const keys = choice('checkbox', 'Single keys are shortcuts', {checked: preferences.get('keys') !== 'off'});
  return ask({
    title: known ? 'Your settings' : 'Who is reviewing?',
    body: [
      field('Your name', name, 'It is logged with each of your decisions, for colleagues to see.'),
      known && [field('Colours', theme), keys],
    ],
    action: known ? 'Save' : 'Start',
    cancel: known ? 'Cancel' : 'Just look',
    submit() {
      preferences.set('name', name.value.trim());
      preferences.set('theme', theme.value);
      preferences.set('keys', keys.control.checked ? '' : 'off');
      applyPreferences();
    },
  });
}
