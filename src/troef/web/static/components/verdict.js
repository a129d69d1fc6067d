// What a choice cost beside the solution: in a drill, and in a hand that was played.

import { el } from "../common/dom.js";
import { writeLink } from "../common/links.js";
import { loadStyles } from "../common/parts.js";
import { Line } from "../common/server.js";
import { capitalized, counted, percent } from "../common/words.js";
import { sheet, signs } from "./figures.js";

await loadStyles(import.meta.resolve("./verdict.css"));

const linker = new Line("library/link");

/** `AhKh` as `["Ah", "Kh"]`. */
export const cardsIn = (text) => text.match(/[2-9TJQKA][shdc]/g) ?? [];

/** Each option has an `action`, its `share`, its `value` and its `cost`. `ev` writes an EV. */
export function verdict({ action: taken, board, options }, ev, words = null) {
  const { cost } = options.find(({ action }) => action === taken);
  const title = `${capitalized(taken)} ${words ?? (cost ? `costs ${ev(cost)}` : "is good")}`;
  const row = ({ action, share, value }) => [capitalized(action), percent(share, 0), ev(value)];
  const table = el("table.sheet", {}, ...sheet(["Action", "Frequency", "EV"], options.map(row)));
  table.tBodies[0].rows[options.findIndex(({ action }) => action === taken)].classList.add("taken");
  const cards = board ? [signs(cardsIn(board))] : [];
  return el(
    "div.verdict-table",
    {},
    el("div.heading", {}, el(cost ? "b.mistake" : "b.sound", {}, title), ...cards),
    table,
  );
}

export function scoreText({ decisions, mistakes, pots }) {
  const lost = mistakes ? `, which cost ${percent(pots, 0)} of a pot` : "";
  return `${counted(decisions, "decision")} and ${counted(mistakes, "mistake")}${lost}`;
}

/** Goes to a solution in the library, with more fields such as its `line`. It gives the reason if it cannot. */
export async function openSolution(key, more = {}) {
  const answer = await linker.ask({ key });
  if (!answer?.view) return answer?.error ?? answer?.fault;
  const { fields } = await import(`../views/${answer.view}/view.js`);
  location.hash = writeLink(answer.view, fields, { ...fields, ...answer.fields, ...more });
}
