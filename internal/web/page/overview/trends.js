// The plots of the glossary's growth and of the loop's rounds.
import {h} from '../lib/dom.js';
import {capital, count} from '../lib/format.js';
import {plot} from './plot.js';

const twoDays = 2 * 86_400_000;
const mostTicks = 6;

export function growth(sizes) {
  if (!sizes?.length) return h('p.soft', 'The plot starts with the first ranking.');
  const xs = sizes.map(({time}) => Date.parse(time));
  const style = xs.at(-1) - xs[0] < twoDays ? {month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit'} : {dateStyle: 'medium'};
  return plot({
    xs, stepped: true,
    ticks: [...new Set([xs[0], xs.at(-1)])],
    label: (time) => new Date(time).toLocaleString(undefined, style),
    series: [
      {name: 'Terms', values: sizes.map(({terms}) => terms)},
      {name: 'Accepted', values: sizes.map(({accepted}) => accepted)},
    ],
  });
}

export function training(record) {
  if (!record?.method) return h('p.soft', 'Nothing has been ranked yet.');
  const {method, classifier, seeds, decisions, rounds, stopped, note} = record;
  if (!rounds?.length) return h('p.soft', `Ranked by ${method}, with no rounds of training. `, note && capital(note));
  const xs = rounds.map((_, i) => i + 1);
  return [
    plot({
      xs,
      ticks: xs.filter((_, i) => i % Math.ceil(xs.length / mostTicks) === 0),
      label: (round) => `Round ${round}`,
      series: [
        {name: 'Examples of terms', values: rounds.map(({positives}) => positives)},
        {name: 'Added by the round', values: rounds.map(({added}) => added)},
      ],
    }),
    h('p.soft', `The ${classifier} classifier started from ${count(seeds, 'seed')} and ${count(decisions, 'decision')}. Stopped: ${stopped}.`),
  ];
}
