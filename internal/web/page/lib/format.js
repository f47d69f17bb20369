// Numbers and times as people read them.

export const number = (value) => value.toLocaleString('en');

export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

export const percent = (share) => `${Math.round(share * 100)}%`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const quoted = (term) => `“${term}”`;

export const dateTime = (time) => new Date(time).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'});

const relativeFormat = new Intl.RelativeTimeFormat('en', {numeric: 'auto'});
const units = [['year', 365 * 86400], ['month', 30 * 86400], ['day', 86400], ['hour', 3600], ['minute', 60]];

export function relative(time) {
  const seconds = (new Date(time) - Date.now()) / 1000;
  const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? [];
  if (unit) return relativeFormat.format(Math.round(seconds / length), unit);
  return seconds > 5 ? 'within a minute' : 'just now';
}
