// Keeps a large view out of the document while another is shown, so that it costs the others nothing.

import { el } from "../common/dom.js";

/** The element that now holds the root's children. Look things up in that. */
export function stage(root) {
  const content = el("div", { style: "display: contents" }, ...root.children);
  const place = () => root.replaceChildren(...(root.hidden ? [] : [content]));
  new MutationObserver(() => root.hidden === content.isConnected && place()).observe(root, {
    attributeFilter: ["hidden"],
  });
  return content;
}
