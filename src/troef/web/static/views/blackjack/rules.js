// The form of the table's rules, which follows from the library's table of them.

import { $, el } from "../../common/dom.js";
import { connect } from "../../common/parts.js";
import { setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";

// Where a rule's name does not say enough.
const LABELS = {
  max_hands: "Hands after splits",
  hit_soft_17: "Dealer hits soft 17",
  peek: "Dealer peeks",
  charlie: "Charlie cards",
};

/** Each rule's `usual` value, its `help`, and its `choices` unless it is a switch. */
export const RULES = setup.views.blackjack.rules;

const newOption = (value) => el("option", { value: value ?? "" }, capitalized(String(value ?? "none")));

/** Fills the form, and gives the function that draws a state in it. */
export function mountRules(form, edit) {
  const listsFirst = Object.entries(RULES).toSorted(([, a], [, b]) => !a.choices - !b.choices);
  for (const [rule, { help, choices }] of listsFirst) {
    const control = choices
      ? el(`select.${rule}`, {}, ...choices.map(newOption))
      : el(`input.${rule}`, { type: "checkbox" });
    const read = () => (typeof choices.at(-1) === "number" ? Number(control.value) : control.value);
    control.onchange = () => edit({ [rule]: choices ? (control.value ? read() : null) : control.checked });
    control.setAttribute("aria-describedby", `${rule}-error`);
    const label = el(
      "label",
      { for: rule, title: help },
      LABELS[rule] ?? capitalized(rule.replaceAll("_", " ")),
    );
    form.append(connect(el("div", {}, el("div.switch", {}, label, control), el(`p.error.${rule}-error`))));
  }
  return (state) => drawRules(form, state);
}

function drawRules(form, state) {
  for (const [rule, { choices }] of Object.entries(RULES)) {
    if (choices) choose($(`.${rule}`, form), state[rule]);
    else $(`.${rule}`, form).checked = state[rule];
  }
}

/** A link may have a value that the list lacks, such as a payout of 5:4. */
export function choose(select, value) {
  select.value = value ?? "";
  if (select.selectedIndex === -1) select.appendChild(newOption(value)).selected = true;
}
