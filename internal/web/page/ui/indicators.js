// Shows in every view whether the daemon is there, and what it is doing.
import {h, refill} from '../lib/dom.js';
import {capital, count, number} from '../lib/format.js';
import {beat, onBeat, pulse} from '../lib/pulse.js';
import {button, note} from './controls.js';

// activity returns a mood, which is a class of the style sheet, and its words.
export function activity() {
  const {status, error} = pulse;
  if (error) return ['bad', 'Not connected'];
  if (!status.healthy) return ['bad', 'Needs attention'];
  if (status.settled) return ['good', 'Up to date'];
  if (status.backlog.files) return ['busy', `Reading ${count(status.backlog.files, 'file')}`];
  return ['busy', status.activity === 'scanning' ? 'Scanning' : 'Ranking'];
}

function offline(error) {
  const remedy = error.status === 401 ? button('Sign in', () => open('./')) : button('Try now', beat);
  return note('bad', h('p', h('strong', capital(error.message)), ' Nothing can be saved, and what you see may be old.'), remedy);
}

export function startIndicators() {
  onBeat(() => {
    const [mood, words] = activity();
    const awaiting = pulse.status?.awaiting_review;
    refill(document.getElementById('activity'), h(`span.dot.${mood}`), h('span', words));
    refill(document.getElementById('awaiting'), awaiting > 0 && number(awaiting));
    refill(document.getElementById('offline'), pulse.error && offline(pulse.error));
  });
}
