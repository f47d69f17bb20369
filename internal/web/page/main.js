// Starts the page, and shows the view that the address names.
import {createGlossary} from './glossary/view.js';
import {bindKeys} from './lib/keys.js';
import {startPulse} from './lib/pulse.js';
import {createOverview} from './overview/view.js';
import {createReview} from './review/view.js';
import {showKeys} from './ui/help.js';
import {startIndicators} from './ui/indicators.js';
import {requireName, startReader} from './ui/reader.js';

// A view lives as long as the page, so leaving it loses no place or selection.
const views = [
  {id: 'review', title: 'Review', create: createReview},
  {id: 'glossary', title: 'Glossary', create: createGlossary},
  {id: 'overview', title: 'Overview', create: createOverview},
].map(({id, title, create}) => {
  const root = document.getElementById(id);
  return {id, title, root, link: document.querySelector(`nav a[href="#${id}"]`), enter: create(root)};
});

function route() {
  const [id, query] = location.hash.slice(1).split('?');
  const shown = views.find((view) => view.id === id) ?? views[0];
  for (const view of views) {
    view.root.hidden = view !== shown;
    view.link.ariaCurrent = view === shown ? 'page' : null;
  }
  document.title = `${shown.title} · bootstrapd`;
  scrollTo(0, 0);
  shown.root.focus({preventScroll: true});
  shown.enter(new URLSearchParams(query));
}

bindKeys(document.body, {
  '?': showKeys,
  ...Object.fromEntries(views.map((view, i) => [i + 1, () => view.link.click()])),
});
document.getElementById('help').addEventListener('click', showKeys);
addEventListener('hashchange', route);
startReader();
startIndicators();
startPulse();
route();
requireName();
