// Asks the daemon for news while the page is in sight.
import {api} from './api.js';

const interval = 2000;
const recentDecisions = 12;

// pulse holds the last status, the newest decisions, and the error if the last
// beat failed.
export const pulse = {status: null, decisions: [], error: null};

const events = new EventTarget();

// onBeat listeners run after every beat; onChange ones when entries may differ.
export const onBeat = (listener) => events.addEventListener('beat', listener);
export const onChange = (listener) => events.addEventListener('change', listener);

let version;
let beats = 0;
let timer;

// beat asks now, and goes on asking.
export async function beat() {
  clearTimeout(timer);
  if (document.hidden) return;
  const turn = ++beats;
  const news = await Promise.all([api.status(), api.decisions({limit: recentDecisions})]).then(
    ([status, {decisions}]) => ({status, decisions, error: null}),
    (error) => ({error}));
  if (turn !== beats) return;
  Object.assign(pulse, news);
  timer = setTimeout(beat, interval);
  events.dispatchEvent(new Event('beat'));

  const before = version;
  version = pulse.error ? '' : [pulse.status.ranked_at, pulse.status.terms, pulse.status.settled, pulse.decisions[0]?.number].join();
  if (version && version !== before) events.dispatchEvent(new Event('change'));
}

export function startPulse() {
  document.addEventListener('visibilitychange', beat);
  beat();
}
