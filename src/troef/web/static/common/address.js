// Keeps each view's state in its tab's link, and that of the open view in the address bar.

import { $ } from "./dom.js";

// Browsers refuse more than about ten changes of address a second.
const PAUSE = 150;
let timer = null;

export function currentLink() {
  return $("nav [aria-current]").href;
}

export function remember(tab, link) {
  tab.href = link;
  timer ??= setTimeout(() => {
    timer = null;
    history.replaceState(null, "", currentLink());
  }, PAUSE);
}
