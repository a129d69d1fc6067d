// Makes views and components from their files. They hold no ids, so each can be on the page many times.

import { $, $$, el } from "./dom.js";

const REFERENCES = ["for", "aria-labelledby", "aria-describedby"];
let count = 0;

export const uniqueName = () => `part-${++count}`;

/**
 * Wires up new elements. `for`, `aria-labelledby` and `aria-describedby` name a class within the root, whose
 * element gets an id here. Radio buttons get a name that no other root has.
 */
export function connect(root) {
  for (const reference of REFERENCES) {
    for (const element of [root, ...$$("*", root)].filter((part) => part.hasAttribute(reference))) {
      const target = $(`.${element.getAttribute(reference)}`, root);
      element.setAttribute(reference, (target.id ||= uniqueName()));
    }
  }
  const prefix = uniqueName();
  for (const radio of $$("[type=radio]", root)) radio.name = `${prefix}-${radio.name}`;
  for (const input of $$("input:not([type])", root)) {
    Object.assign(input, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  }
  return root;
}

/** A function that makes a connected copy of the file's one element. */
export async function loadMarkup(url) {
  const template = el("template");
  template.innerHTML = await (await fetch(url)).text();
  return () => connect(document.importNode(template.content.firstElementChild, true));
}

export function loadStyles(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} cannot be loaded`));
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
