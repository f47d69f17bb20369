// Sends single keys to the open dialog or, if there is none, to the view in sight.
import {preferences} from './preferences.js';

const bindings = new WeakMap();

// Holding a key may move through a list, but must never decide on a run of terms.
const repeatable = new Set(['j', 'k', 'arrowdown', 'arrowup']);

// bindKeys takes actions by the lower-case name of their key.
export function bindKeys(scope, actions) {
  bindings.set(scope, actions);
}

export const topDialog = () => [...document.querySelectorAll('dialog[open]')].at(-1);

function belongsToControl({target, key}) {
  if (key === 'Enter' || key === ' ') return target.matches('a, button, input, select, summary, textarea');
  return target.matches('input:not([type=checkbox]), select, textarea');
}

document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
  if (event.key.length === 1 && preferences.get('keys') === 'off') return;
  const key = event.key.toLowerCase();
  const scopes = topDialog() ? [topDialog()] : [document.querySelector('.view:not([hidden])'), document.body];
  const action = scopes.map((scope) => bindings.get(scope)?.[key]).find(Boolean);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || repeatable.has(key)) action();
});
