// The reader's way through the queue. The current term changes only by their
// hand; the terms behind it follow the model and the colleagues.
import {post} from '../decide/outbox.js';
import {send} from '../decide/send.js';
import {api} from '../lib/api.js';
import {quoted} from '../lib/format.js';
import {coalesced} from '../lib/latest.js';
import {pulse} from '../lib/pulse.js';
import {readerName} from '../ui/reader.js';

const windowSize = 30;
const readAhead = 4;
const companyLasts = 5 * 60_000;

export class Queue {
  current = null;
  upcoming = [];
  // Each step is {entry, action, state}, the oldest first. The action is accept,
  // reject or skip; the state saving, failed, saved or yielded.
  steps = [];
  loaded = false;
  error = null;
  path = '';

  #details = new Map();
  #onUpdate;

  constructor(onUpdate) {
    this.#onUpdate = onUpdate;
  }

  // detail is {entry} or {error} once the current term's contexts were asked for.
  get detail() {
    return this.#details.get(this.current?.id) ?? {};
  }

  get skipped() {
    return this.steps.filter((step) => step.action === 'skip');
  }

  refresh = coalesced(async () => {
    // An answer knows nothing of steps that were unsaved when it was asked for.
    const known = new Set(this.steps.filter((step) => step.action !== 'skip' && step.state === 'saved'));
    const {path} = this;
    try {
      const page = await api.terms({scope: 'queue', path, limit: windowSize + this.steps.length - known.size});
      if (path !== this.path) return;
      const passed = new Set(this.steps.filter((step) => !known.has(step)).map((step) => step.entry.id));
      this.upcoming = spread(page.entries.filter(({id}) => !passed.has(id) && id !== this.current?.id));
      this.current ??= this.upcoming.shift() ?? null;
      [this.loaded, this.error] = [true, null];
    } catch (error) {
      this.error = error;
    }
    this.#update();
  });

  // follow takes in news, which may concern the current term too.
  follow() {
    if (this.current) this.#fetchDetail(this.current.id);
    this.refresh();
  }

  restrictTo(path) {
    Object.assign(this, {path, current: null, upcoming: [], loaded: false, error: null});
    this.#update();
    this.refresh();
  }

  take(action) {
    if (!this.current) return;
    const step = {entry: this.current, action, state: action === 'skip' ? 'saved' : 'saving'};
    this.steps.push(step);
    this.current = this.upcoming.shift() ?? null;
    this.loaded = Boolean(this.current);
    if (action !== 'skip') {
      post({label: `${action} ${quoted(step.entry.term)}`, save: () => this.#save(step), onDrop: () => this.#forget(step)});
    }
    if (this.upcoming.length < windowSize / 2) this.refresh();
    this.#update();
  }

  undo() {
    const step = this.steps.pop();
    if (!step) return;
    step.undone = true;
    if (this.current) this.upcoming.unshift(this.current);
    this.current = step.entry;
    if (step.action !== 'skip') {
      const save = () => step.number && send({action: 'undo', number: step.number});
      post({label: `undo ${quoted(step.entry.term)}`, save});
    }
    this.#update();
  }

  revisitSkipped() {
    this.steps = this.steps.filter((step) => step.action !== 'skip');
    this.refresh();
  }

  async #save(step) {
    if (step.undone) return;
    try {
      const receipt = await send({action: step.action}, [step.entry]);
      step.number = receipt?.decision?.number;
      step.state = receipt ? 'saved' : 'yielded';
    } catch (error) {
      step.state = 'failed';
      throw error;
    } finally {
      this.#onUpdate();
    }
  }

  #forget(step) {
    this.steps = this.steps.filter((other) => other !== step);
    this.refresh();
  }

  #update() {
    const near = [this.current, ...this.upcoming.slice(0, readAhead)].filter(Boolean).map(({id}) => id);
    const kept = new Set([...near, this.steps.at(-1)?.entry.id]);
    for (const id of this.#details.keys()) if (!kept.has(id)) this.#details.delete(id);
    for (const id of near) if (!this.#details.has(id)) this.#fetchDetail(id);
    this.#onUpdate();
  }

  async #fetchDetail(id) {
    const detail = this.#details.get(id) ?? {};
    this.#details.set(id, detail);
    try {
      const entry = await api.entry(id);
      // Once read, the contexts stay as they are.
      if (detail.entry && id === this.current?.id) entry.contexts = detail.entry.contexts;
      Object.assign(detail, {entry, error: null});
      // A colleague's verdict is not counted as seen, so overruling it asks first.
      if (id === this.current?.id && entry.status === 'undecided') this.current = entry;
    } catch (error) {
      detail.error = error;
    }
    this.#onUpdate();
  }
}

// colleagues are the others who have decided something lately.
export function colleagues() {
  const isRecent = ({time}) => Date.now() - new Date(time) < companyLasts;
  return [...new Set(pulse.decisions.filter(isRecent).map(({by}) => by))].filter((name) => name && name !== readerName());
}

// spread gives each reader in company their own order of the best terms, or all
// would be asked about the same one at the same time.
function spread(entries) {
  if (!colleagues().length) return entries;
  const hash = (text) => [...text].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 0x01000193), 0x811c9dc5);
  const name = readerName();
  return entries.toSorted((a, b) => hash(name + a.id) - hash(name + b.id));
}
