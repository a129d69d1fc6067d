// The table of the decisions that cost most.

import { el } from "../common/dom.js";
import { capitalized } from "../common/words.js";
import { fixed } from "./amounts.js";
import { sheet, signs } from "./figures.js";
import { cardsIn } from "./verdict.js";

/** The children of a `table.sheet`. `opener(mistake, cards)` gives the control that opens its hand. */
export function mistakeRows(mistakes, opener) {
  const row = (mistake) => [
    opener(mistake, signs(cardsIn(mistake.hole))),
    el(
      "b.mistake",
      {},
      fixed(mistake.loss, 2),
      mistake.unit === "prize money" ? el("small", {}, " in prizes") : "",
    ),
    capitalized(mistake.action),
    capitalized(mistake.best),
    mistake.board ? el("span.wraps", {}, signs(cardsIn(mistake.board))) : "Preflop",
  ];
  return mistakes.length ? sheet(["Cards", "Loss, bb", "Played", "Best", "Board"], mistakes.map(row)) : [];
}
