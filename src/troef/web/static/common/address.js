// Keeps each view's state in its tab's link, which outlasts a reload, and that of the open view in the address.

import { $ } from "./dom.js";
import { writeLink } from "./links.js";
import { forThisWindow } from "./storage.js";

// Browsers refuse more than about ten changes of address a second.
const PAUSE = 150;
let timer = null;

export function currentLink() {
  return $("nav [aria-current]").href;
}

export function keptLink(view) {
  return forThisWindow.get(`link.${view}`) ?? writeLink(view);
}

/** The link to open as the page loads. A reload may have come before the address had the last edit. */
export function firstLink() {
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  // Chromium drops the state if the address changes while a reload is under way.
  const isClaimed = history.state?.isClaimed || location.hash === forThisWindow.get("former");
  const kept = isReload && isClaimed && forThisWindow.get(`link.${forThisWindow.get("view")}`);
  return kept || location.hash;
}

/** Back undoes a link that `isStep`. Any other takes the place of the one before. */
export function remember(tab, link, isStep) {
  if (isStep && link !== tab.hash) {
    history.replaceState({ isClaimed: true }, "", tab.href);
    history.pushState({ isClaimed: true }, "", link);
  }
  tab.href = link;
  forThisWindow.set(`link.${tab.dataset.tab}`, link);
  timer ??= setTimeout(() => {
    timer = null;
    if (location.href === currentLink()) return;
    forThisWindow.set("former", location.hash);
    history.replaceState({ isClaimed: true }, "", currentLink());
  }, PAUSE);
}

/** Marks the address as that of a view that is open, and so as one that its edits will change. */
export function claimAddress(view) {
  forThisWindow.set("view", view);
  history.replaceState({ isClaimed: true }, "");
}
