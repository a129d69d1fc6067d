// The theme and the palettes. They belong to the reader, so the browser keeps them and links do not.

import { $, $$ } from "./dom.js";

// A browser that blocks storage throws at the mere mention of it.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Has a radio button or a switch set `data-NAME` on the document, now and on later visits. */
export function keepLook(input, name) {
  const apply = (value) => document.documentElement.setAttribute(`data-${name}`, value);
  const kept = storage((store) => store.getItem(`troef.${name}`));
  if (kept) {
    input.checked = kept === input.value;
    apply(kept);
  }
  input.addEventListener("change", () => {
    const value = input.checked ? input.value : "off";
    apply(value);
    storage((store) => store.setItem(`troef.${name}`, value));
  });
}

for (const input of $$("#looks [name=theme]")) keepLook(input, "theme");
keepLook($("#four-colors"), "four-colors");
