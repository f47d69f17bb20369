// Modal dialogs. The browser keeps the focus inside one, and gives it back after.
import {fill, h} from '../lib/dom.js';
import {capital} from '../lib/format.js';
import {button, note} from './controls.js';

export function openDialog(dialog) {
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

// ask shows a form, and resolves to whether it was carried out. It stays open,
// with all that was typed, if submit throws or returns false.
export function ask({title, body, action, submit, cancel = 'Cancel', failure = 'Not saved.'}) {
  const problem = h('div', {role: 'alert'});
  const form = h('form', {onsubmit, onkeydown},
    h('h2', title), body, problem,
    h('footer', button(cancel, () => dialog.close()), action && h('button.primary', action)));
  const dialog = openDialog(h('dialog.form', {ariaLabel: title}, form));

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = 'true';
    fill(problem);
    try {
      if (await submit() !== false) dialog.close('done');
    } catch (error) {
      fill(problem, note('bad', h('p', h('strong', failure), ' ', capital(error.message))));
    }
    form.ariaBusy = null;
  }

  // Enter saves from a text area as from any field; with Shift it breaks the line.
  function onkeydown(event) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || !event.target.matches('textarea')) return;
    event.preventDefault();
    form.requestSubmit();
  }

  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'done')));
}
