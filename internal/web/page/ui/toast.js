// Tells briefly what has just been done. Failures go elsewhere, since they must stay.
import {fill, h} from '../lib/dom.js';

const life = 7000;

// As a popover it shows above dialogs.
const element = h('div.toast', {popover: 'manual', role: 'status'});
let timer;

export function toast(...children) {
  document.body.append(element);
  element.showPopover();
  fill(element, children);
  clearTimeout(timer);
  timer = setTimeout(() => element.hidePopover(), life);
}
