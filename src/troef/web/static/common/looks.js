// The theme and the palettes. They belong to the reader, so the browser keeps them and links do not.

import { $$ } from "./dom.js";

// A browser that blocks storage throws at the mere mention of it.
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

for (const input of $$("[name=theme], #four-colors, #color-blind")) {
  const name = input.name || input.id;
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
