// The boxes that say who sits at a table and what they play for.

import { $ } from "../common/dom.js";
import { loadMarkup } from "../common/parts.js";
import "./figures.js";

const newBoxes = await loadMarkup(import.meta.resolve("./table-form.html"));

/** The fields of a link, which the server reads as a `TableForm`. */
export const TABLE = {
  stacks: "",
  payouts: "",
  blinds: "",
  ante: "",
  big_blind_ante: "",
  others: "",
  players_left: "",
  average_stack: "",
  bounties: "",
  progressive: false,
};

/** Puts them in the place of the root's `.table-form`. Call `addBoxes` after it. */
export function addTableForm(root) {
  $(".table-form", root).replaceWith(...newBoxes().children);
}
