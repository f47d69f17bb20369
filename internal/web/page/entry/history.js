// A list of decisions, each of which can be taken back.
import {undo} from '../decide/actions.js';
import {h} from '../lib/dom.js';
import {button} from '../ui/controls.js';
import {eventLine} from './parts.js';

function undoButton(event) {
  if (event.undone || event.action === 'undo') return null;
  const control = button('Undo', () => undo(event.number), {kind: 'quiet'});
  return Object.assign(control, {ariaLabel: `Undo: ${event.summary}`, value: event.number});
}

export const history = (events) => h('ul.events', events.map((event) => eventLine(event, undoButton(event))));
