// The form of the table's rules.

import { $, el } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";

const LABELS = {
  decks: "Decks",
  blackjack_pays: "Blackjack pays",
  double_on: "Double on",
  surrender: "Surrender",
  max_hands: "Hands after splits",
  hit_soft_17: "Dealer hits soft 17",
  peek: "Dealer peeks",
  double_after_split: "Double after split",
  resplit_aces: "Resplit aces",
  hit_split_aces: "Hit split aces",
};

/** Each rule's label, and its choices unless it is a switch. */
export const RULES = Object.fromEntries(
  Object.entries(LABELS).map(([name, label]) => [name, { label, choices: setup.blackjack.choices[name] }]),
);

const newOption = (value) => el("option", { value }, capitalized(String(value)));

export function buildRules(edit) {
  for (const [id, { label, choices }] of Object.entries(RULES)) {
    const control = choices
      ? el("select", { id }, ...choices.map(newOption))
      : el("input", { id, type: "checkbox" });
    const read = () => (typeof choices[0] === "number" ? Number(control.value) : control.value);
    control.onchange = () => edit({ [id]: choices ? read() : control.checked });
    control.setAttribute("aria-describedby", `${id}-error`);
    const line = el("div.switch", {}, el("label", { for: id }, label), control);
    $("#rules").append(el("div", {}, line, el("p.error", { id: `${id}-error` })));
  }
}

export function drawRules(state) {
  for (const [id, { choices }] of Object.entries(RULES)) {
    const control = $(`#${id}`);
    control[choices ? "value" : "checked"] = state[id];
    // A link may have a value that the list lacks, such as a payout of 5:4.
    if (control.selectedIndex === -1) control.appendChild(newOption(state[id])).selected = true;
  }
}
