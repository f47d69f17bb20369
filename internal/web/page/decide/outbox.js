// Saves decisions in the order they were made, without making the reader wait,
// and keeps in sight those that could not be saved.
import {h, refill} from '../lib/dom.js';
import {capital, count} from '../lib/format.js';
import {topDialog} from '../lib/keys.js';
import {button, note} from '../ui/controls.js';
import {ask} from '../ui/dialog.js';

const waiting = [];
let failure = null;
let flushing = false;

// post queues a job {label, save, onDrop}. One that fails holds up the later
// ones, which may depend on it.
export function post(job) {
  waiting.push(job);
  flush();
}

async function flush() {
  if (flushing) return;
  flushing = true;
  try {
    for (; waiting.length; waiting.shift()) {
      await waiting[0].save();
      failure = null;
    }
  } catch (error) {
    failure = error;
  }
  flushing = false;
  showUnsaved();
}

// dropFirst gives up only the decision that failed: the others may yet be saved.
function dropFirst() {
  if (flushing) return;
  waiting.shift().onDrop?.();
  failure = null;
  flush();
}

function showUnsaved() {
  const headline = `${count(waiting.length, 'decision was', 'decisions were')} not saved.`;
  const labels = waiting.map((job) => job.label).join(', ');
  refill(document.getElementById('unsaved'), failure && note('bad',
    h('p', h('strong', headline), ' ', capital(failure.message), h('small', capital(labels))),
    button('Save again', flush),
    button(waiting.length > 1 ? 'Discard the first' : 'Discard', dropFirst)));
  // An open entry covers the alert.
  if (failure && topDialog()?.matches('.drawer')) ask({title: headline, body: h('p', capital(failure.message)), cancel: 'Close'});
}

addEventListener('beforeunload', (event) => {
  if (waiting.length) event.preventDefault();
});
