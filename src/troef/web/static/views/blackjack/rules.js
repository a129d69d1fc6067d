// The form of the table's rules.

import { $, el } from "../../common/dom.js";
import { connect } from "../../common/parts.js";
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
  Object.entries(LABELS).map(([name, label]) => [
    name,
    { label, choices: setup.views.blackjack.choices[name] },
  ]),
);

const newOption = (value) => el("option", { value }, capitalized(String(value)));

/** Fills the form, and gives the function that draws a state in it. */
export function mountRules(form, edit) {
  for (const [rule, { label, choices }] of Object.entries(RULES)) {
    const control = choices
      ? el(`select.${rule}`, {}, ...choices.map(newOption))
      : el(`input.${rule}`, { type: "checkbox" });
    const read = () => (typeof choices[0] === "number" ? Number(control.value) : control.value);
    control.onchange = () => edit({ [rule]: choices ? read() : control.checked });
    control.setAttribute("aria-describedby", `${rule}-error`);
    const line = el("div.switch", {}, el("label", { for: rule }, label), control);
    form.append(connect(el("div", {}, line, el(`p.error.${rule}-error`))));
  }
  return (state) => drawRules(form, state);
}

function drawRules(form, state) {
  for (const [rule, { choices }] of Object.entries(RULES)) {
    const control = $(`.${rule}`, form);
    control[choices ? "value" : "checked"] = state[rule];
    // A link may have a value that the list lacks, such as a payout of 5:4.
    if (control.selectedIndex === -1) control.appendChild(newOption(state[rule])).selected = true;
  }
}
