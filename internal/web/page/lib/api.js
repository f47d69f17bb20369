// Calls the API. Addresses are relative, so a proxy may put the page under a path.

// An ApiError's status is 0 if no answer came.
export class ApiError extends Error {
  constructor(status, message, conflicts = []) {
    super(message);
    Object.assign(this, {status, conflicts});
  }
}

// A silent daemon must end in an error, yet a large file may take its time.
const patience = 60_000;
const filePatience = 300_000;

// call leaves out empty parameters, and repeats those that are lists.
async function call(path, query = {}, options = {}, timeout = patience) {
  const given = Object.entries(query).flatMap(([name, values]) => [values].flat().filter(Boolean).map((value) => [name, value]));
  const signal = AbortSignal.any([AbortSignal.timeout(timeout), options.signal].filter(Boolean));
  let response;
  try {
    response = await fetch(`api/v1/${path}?${new URLSearchParams(given)}`, {...options, signal});
  } catch {
    throw new ApiError(0, 'The daemon does not answer.');
  }
  if (response.ok) return response;
  if (response.status === 401) throw new ApiError(401, 'You are no longer signed in.');
  const refusal = await response.json().catch(() => ({}));
  throw new ApiError(response.status, refusal.error ?? `The server answered ${response.status}.`, refusal.conflicts);
}

const json = async (...request) => (await call(...request)).json();

export const api = {
  status: () => json('status'),
  formats: () => json('formats'),
  terms: (query, signal) => json('terms', query, {signal}),
  entry: (term) => json('entry', {term}),
  uses: (term, page) => json('uses', {term, ...page}),
  changes: (since) => json('changes', {since}),
  decisions: (query) => json('decisions', query),
  decide: (request) => json('decisions', {}, {
    method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(request),
  }),
  download: async (query) => (await call('download', query, {}, filePatience)).blob(),
  import: (file, query) => json('import', {...query, file: file.name}, {method: 'POST', body: file}, filePatience),
};
