// Decisions that take one key or click, and taking them back.
import {h} from '../lib/dom.js';
import {capital, count, quoted} from '../lib/format.js';
import {requireName} from '../ui/reader.js';
import {toast} from '../ui/toast.js';
import {post} from './outbox.js';
import {send} from './send.js';

// The numbers of the decisions that undoLast may take back, oldest first.
const made = [];

export const describe = (entries) => (entries.length === 1 ? quoted(entries[0].term) : count(entries.length, 'term'));

export function remember(number) {
  made.push(number);
}

// decideNow resolves to whether the decision was saved, and throws on failure.
export async function decideNow(request, entries) {
  const receipt = await send(request, entries);
  if (!receipt) return false;
  if (receipt.decision && request.action !== 'undo') remember(receipt.decision.number);
  toast(capital(receipt.decision?.summary ?? 'that was so already'), receipt.notes?.map((text) => h('small', capital(text))));
  return true;
}

export async function decide(request, entries) {
  if (!entries.length || !await requireName()) return;
  post({label: `${request.action} ${describe(entries)}`, save: () => decideNow(request, entries)});
}

async function takeBack(number) {
  await decideNow({action: 'undo', number});
  if (made.includes(number)) made.splice(made.indexOf(number), 1);
}

export async function undo(number) {
  if (await requireName()) post({label: 'undo', save: () => takeBack(number)});
}

// undoLast looks for the decision when its turn comes, after those still unsaved.
export function undoLast() {
  post({label: 'undo', save: () => (made.length ? takeBack(made.at(-1)) : toast('Nothing to undo'))});
}
