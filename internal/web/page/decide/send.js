// Sends a decision in the reader's name, against the entries as they saw them.
import {api} from '../lib/api.js';
import {beat} from '../lib/pulse.js';
import {readerName} from '../ui/reader.js';
import {settleConflict} from './conflict.js';

// The revisions that this page itself made, by ID. They are no news to the
// reader, though an entry on the screen may be older.
const ownRevisions = new Map();

export const statusAfter = {accept: 'accepted', reject: 'rejected', reset: 'undecided'};

function target(entry) {
  return {term: entry.id, revision: Math.max(entry.revision ?? 0, ownRevisions.get(entry.id) ?? 0)};
}

// send resolves to the receipt, or to null if the reader gave way to a newer
// decision. It throws if nothing was saved.
export async function send(request, entries = []) {
  try {
    const receipt = await api.decide({...request, by: readerName(), targets: entries.map(target)});
    for (const entry of receipt.entries ?? []) ownRevisions.set(entry.id, entry.revision ?? 0);
    beat();
    return receipt;
  } catch (error) {
    if (!error.conflicts?.length) throw error;
    const disputed = error.conflicts.filter(({current}) => current.status !== statusAfter[request.action]);
    if (disputed.length && !await settleConflict(disputed, request)) return null;
    const nowSeen = (entry) => error.conflicts.find(({current}) => [current.id, ...current.merged_ids ?? []].includes(entry.id))?.current;
    return send(request, entries.map((entry) => nowSeen(entry) ?? entry));
  }
}
