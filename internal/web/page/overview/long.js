// Lists that start short, and stay as long as the reader has made them.
import {number} from '../lib/format.js';
import {button} from '../ui/controls.js';

const firstLength = 8;
const growBy = 200;

// shortener returns shorten(name, items, draw), which calls redraw when a list grows.
export function shortener(redraw) {
  const lengths = new Map();
  return (name, items, draw) => {
    const length = lengths.get(name) ?? firstLength;
    const grow = () => {
      lengths.set(name, length + growBy);
      redraw();
    };
    const more = Math.min(items.length - length, growBy);
    return [draw(items.slice(0, length)), more > 0 && button(`Show ${number(more)} more`, grow, {kind: 'link.more'})];
  };
}
