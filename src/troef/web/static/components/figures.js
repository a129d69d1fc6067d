// Tables and lists of figures.

import { el } from "../common/dom.js";
import { loadStyles } from "../common/parts.js";
import { sign, spoken } from "./cards.js";

await loadStyles(import.meta.resolve("./figures.css"));

/** The children of a `table.sheet`. The first cell of a row is its heading. */
export function sheet(headings, rows) {
  const heading = (scope, content) => el("th", { scope }, content);
  const row = ([first, ...cells]) =>
    el("tr", {}, heading("row", first), ...cells.map((cell) => el("td", {}, cell)));
  return [
    el("thead", {}, el("tr", {}, ...headings.map((text) => heading("col", text)))),
    el("tbody", {}, ...rows.map(row)),
  ];
}

/** A child of a `dl.facts`. */
export function fact(name, value, detail = "") {
  return el("div", {}, el("dt", {}, name), el("dd", {}, value, " ", el("small", {}, detail)));
}

/** The children of a `ul.warnings`. */
export const warnings = (lines = []) => lines.map((line) => el("li", {}, `Warning: ${line}`));

/** Cards in running text. */
export const signs = (cards) =>
  el("span.signs", { role: "img", "aria-label": spoken(cards) }, ...cards.map(sign));
