// Review: one term at a time, one key each.
import {define} from '../decide/forms.js';
import {openEntry} from '../entry/drawer.js';
import {fill, h, refill} from '../lib/dom.js';
import {bindKeys} from '../lib/keys.js';
import {onChange} from '../lib/pulse.js';
import {button, field} from '../ui/controls.js';
import {readerName, requireName} from '../ui/reader.js';
import {card, overtaken} from './card.js';
import {Queue} from './queue.js';
import {side} from './side.js';

export function createReview(root) {
  const queue = new Queue(render);
  const decide = (action) => () => (readerName() ? queue.take(action) : requireName());
  const keys = {
    a: decide('accept'),
    r: decide('reject'),
    s: () => queue.take('skip'),
    u: () => queue.undo(),
    d: () => queue.current && define(queue.detail.entry ?? queue.current),
    e: () => queue.current && openEntry(queue.current.id),
  };
  bindKeys(root, keys);

  const undoButton = button('Undo', keys.u, {key: 'U', kind: 'quiet'});
  const termButtons = [
    button('Accept', keys.a, {key: 'A', kind: 'accept'}),
    button('Reject', keys.r, {key: 'R', kind: 'reject'}),
    button('Skip', keys.s, {key: 'S'}),
    button('Define', keys.d, {key: 'D', kind: 'quiet'}),
    button('Entry', keys.e, {key: 'E', kind: 'quiet'}),
  ];
  const path = h('input', {type: 'search', placeholder: 'All documents', onchange() {
    queue.restrictTo(path.value.trim());
    root.focus();
  }});
  const article = h('article', {tabIndex: 0, ariaLabel: 'Term under review'});
  const news = h('div', {role: 'status'});
  const lists = h('div');
  const announcer = h('p.unseen', {role: 'status'});
  fill(root,
    h('h1.unseen', 'Review'), announcer,
    h('div.card', article, h('div.card-foot', news, h('div.actions', termButtons.toSpliced(3, 0, undoButton)))),
    h('aside', {ariaLabel: 'Queue'}, field('Terms from', path, 'A folder or file, as it is cited.'), lists));

  let shownID;
  function render() {
    refill(article, card(queue));
    refill(news, overtaken(queue));
    refill(lists, side(queue));
    for (const control of termButtons) control.ariaDisabled = String(!queue.current);
    undoButton.ariaDisabled = String(!queue.steps.length);
    if (shownID === queue.current?.id) return;
    shownID = queue.current?.id;
    fill(announcer, queue.current?.term);
    article.scrollTop = 0;
  }

  onChange(() => root.hidden || queue.follow());
  render();
  return () => queue.follow();
}
