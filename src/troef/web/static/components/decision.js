// The parts of a decision in a solution: the line that leads to it, its actions, and how its hands play.

import { el } from "../common/dom.js";
import { setup } from "../common/server.js";
import { capitalized, percent } from "../common/words.js";
import { mixBar, shade, sum } from "./action-grid.js";
import { sheet } from "./figures.js";

/** The hand class of each pair of cards, such as `AKs` of `AhKh` and of `KhAh`. */
export const CLASS_OF = Object.fromEntries(
  Object.entries(setup.combinations).flatMap(([name, hands]) =>
    Object.values(hands).flatMap(([a, b]) => [
      [a + b, name],
      [b + a, name],
    ]),
  ),
);

export function choice(action, color, figure, act) {
  const label = [el("span", {}, capitalized(action)), " ", el("b", {}, figure)];
  return el("button", { "--action": shade(color), onclick: act }, ...label);
}

/** A button for each action, with its frequency. */
export function choices({ actions, colors, frequencies }, onChoice) {
  return actions.map((action, at) =>
    choice(action, colors[at], percent(frequencies[action], 1), () => onChoice(action)),
  );
}

/** A button for the start and for each of the steps, which have a `label` and may say `who` acted. */
export function path(steps, onChoice) {
  return [{ label: "Start" }, ...steps].map(({ label, who }, count) =>
    el(
      "button",
      { "aria-current": count === steps.length ? "step" : null, onclick: () => onChoice(count) },
      ...(who ? [el("small", {}, who), " "] : []),
      label,
    ),
  );
}

/** The children of a `ul.warnings`: which sizes were moved, and whether the line is rare. */
export function lineNotes({ notes = [], decision }) {
  const often = decision?.reach >= 1e-6 ? `once in ${rounded(1 / decision.reach)} hands` : "as good as never";
  const rare = `This line is rare: play comes here ${often}, so it is solved less closely.`;
  const lines = [...notes.map((note) => `${capitalized(note)}.`), ...(decision?.rare ? [rare] : [])];
  return lines.map((line) => el("li", {}, line));
}

const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 2 });

/** The hand class to show: the one that was, if it comes here, or else the one that comes most. */
export function classToShow({ grid }, before) {
  const cells = Object.assign({}, ...grid);
  if (before && sum(cells[before]) > 0.001) return before;
  return setup.games.holdem.grid.flat().reduce((a, b) => (sum(cells[b]) > sum(cells[a]) + 0.01 ? b : a));
}

/** The children of a `table.combos`. `hands` has a label for each name, and `ev` writes an EV. */
export function handRows({ actions, colors, hands: played }, hands, ev) {
  function row([name, label]) {
    const { weight, equity, strategy, action_values: values } = played[name];
    const cell = (share, at) =>
      el("span", {}, el("b", {}, percent(share, 0)), " ", el("small", {}, ev(values[at])));
    return [
      el("span", {}, label, mixBar(strategy, colors)),
      percent(weight, 0),
      equity === null ? "–" : percent(equity, 1),
      ...strategy.map(cell),
    ];
  }
  return hands.length ? sheet(["Hand", "Weight", "Equity", ...actions.map(capitalized)], hands.map(row)) : [];
}

/** Runs `draw`, and keeps the keyboard in the part if what had it has gone. */
export function keepFocus(part, draw) {
  const hadFocus = part.contains(document.activeElement);
  draw();
  if (!hadFocus || (part.contains(document.activeElement) && document.activeElement.checkVisibility()))
    return;
  const stops = part.querySelectorAll(".choices button, .coming button:enabled, .flop button");
  const stop = [...stops].find((button) => button.checkVisibility()) ?? part.querySelector(".turn-title");
  stop.focus({ preventScroll: true });
}
