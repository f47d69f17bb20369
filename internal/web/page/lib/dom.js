// Builds elements. A string only ever becomes a text node, never markup.

// h('a.quiet', {href, onclick}, 'text', child). The properties may be left out.
// Children may be nested lists; null, undefined, false and '' are dropped.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (rest[0]?.constructor === Object) Object.assign(element, rest.shift());
  return fill(element, rest);
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const focusable = 'a[href], button, input, select, summary';

// refill is fill for what a person may be using: it leaves equal content alone,
// and otherwise keeps the keyboard's place.
export function refill(element, ...children) {
  const next = fill(element.cloneNode(false), children);
  if (next.isEqualNode(element)) return;
  const place = [...element.querySelectorAll(focusable)].indexOf(document.activeElement);
  fill(element, [...next.childNodes]);
  if (place < 0) return;
  const heir = element.querySelectorAll(focusable)[place] ?? element.closest('[tabindex]');
  heir?.focus({preventScroll: true});
}
