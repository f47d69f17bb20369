// Overview: is it healthy, is it current, and what has changed.
import {history} from '../entry/history.js';
import {api} from '../lib/api.js';
import {fill, h, refill} from '../lib/dom.js';
import {coalesced} from '../lib/latest.js';
import {beat, onBeat, onChange, pulse} from '../lib/pulse.js';
import {failed, loading, select} from '../ui/controls.js';
import {movements} from './changes.js';
import {shortener} from './long.js';
import {exportFiles, skipped, sources, summary} from './status.js';
import {growth, training} from './trends.js';

const periods = {1: 'The last day', 7: 'The last week', 30: 'The last 30 days', 365: 'The last year'};
const day = 86_400_000;

export function createOverview(root) {
  const shorten = shortener(render);
  let changes = {};

  const reload = coalesced(async () => {
    const since = new Date(Date.now() - period.value * day).toISOString();
    changes = await api.changes(since).then((answer) => ({answer}), (error) => ({error}));
    render();
  });
  const period = select(periods, '7', {ariaLabel: 'Period', onchange: reload});

  function fromChanges(draw) {
    if (changes.error) return failed(changes.error, reload);
    return changes.answer ? draw(changes.answer) : loading();
  }

  const panels = [
    {title: 'Growth of the glossary', draw: () => fromChanges((answer) => growth(answer.growth))},
    {title: 'Last training', draw: (status) => training(status.training)},
    {title: 'Changes', wide: true, control: period, draw: () => fromChanges((answer) => movements(answer, shorten))},
    {title: 'Latest decisions', draw: latestDecisions},
    {title: 'Skipped files', draw: (status) => skipped(status, shorten)},
    {title: 'Watched folders', draw: sources},
    {title: 'Exports', draw: exportFiles},
  ].map((panel) => ({...panel, body: h('div')}));

  function latestDecisions() {
    return pulse.decisions.length ? shorten('decisions', pulse.decisions, history) : h('p.soft', 'Nobody has decided anything yet.');
  }

  const head = h('div.summary-head');
  const grid = h('div.panels', panels.map(({title, wide, control, body}) =>
    h(wide ? 'section.card.wide' : 'section.card', h('header', h('h2', title), control), body)));
  fill(root, h('h1.unseen', 'Overview'), head, grid);

  function render() {
    const {status, error} = pulse;
    grid.hidden = !status;
    if (!status) return refill(head, error ? failed(error, beat) : loading());
    refill(head, summary(status));
    for (const {body, draw} of panels) refill(body, draw(status));
  }

  onBeat(() => root.hidden || render());
  onChange(() => root.hidden || reload());
  return () => {
    render();
    reload();
  };
}
