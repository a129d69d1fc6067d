// The theme and the palettes. They belong to the reader, so the browser keeps them and links do not.

import { $, $$ } from "./dom.js";
import { forEver } from "./storage.js";

/** Has a radio button or a switch set `data-NAME` on the document, now and on later visits. */
export function keepLook(input, name) {
  const apply = (value) => document.documentElement.setAttribute(`data-${name}`, value);
  const kept = forEver.get(name);
  if (kept) {
    input.checked = kept === input.value;
    apply(kept);
  }
  input.addEventListener("change", () => {
    const value = input.checked ? input.value : "off";
    apply(value);
    forEver.set(name, value);
  });
}

for (const input of $$("#looks [name=theme]")) keepLook(input, "theme");
keepLook($("#four-colors"), "four-colors");
