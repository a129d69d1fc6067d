// The two reports as pictures to click into: by made hand and draw, and by the card that comes next.

import { el, update, within, write } from "../../common/dom.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent } from "../../common/words.js";
import { mixBar, shade } from "../../components/action-grid.js";
import { partOf } from "../../components/amounts.js";
import { useArrows } from "../../components/arrows.js";
import { face, spoken } from "../../components/cards.js";
import { sheet } from "../../components/figures.js";
import { heat } from "../../components/heat.js";
import { PLAYERS } from "./fields.js";

const told = (frequencies) =>
  Object.entries(frequencies).map(([action, share]) => `${action} ${percent(share, 0)}`);

/** The children of a `table.sheet`. `onChoice(row)` hears of the class that is pressed. */
export function classRows({ classes, colors }, ev, onChoice) {
  function cells(row) {
    const { name, share, equity, value, frequencies } = row;
    const label = told(frequencies).join(", ");
    return [
      el("button.quiet", { value: name, onclick: () => onChoice(row) }, capitalized(name)),
      percent(share, 1),
      percent(equity, 0),
      ev(value),
      update(mixBar(Object.values(frequencies), colors), { role: "img", title: label, "aria-label": label }),
    ];
  }
  const [made, draws] = [classes.made, classes.draws].map((rows) =>
    rows.filter(({ share }) => share >= 5e-4),
  );
  const parts = sheet(["Class", "Share", "Equity", "EV", "Actions"], [...made, ...draws].map(cells));
  parts[1].children[made.length]?.classList.add("first-draw");
  return parts;
}

/** The cards can be chosen at once, and get their figures when the server has them. */
export function mountNextCards(root, onChoice) {
  const { $, $$ } = within(root);
  const server = new Line("solver/cards");

  function newCard(card, isLive) {
    const attributes = { value: card, disabled: isLive ? null : "", onclick: () => onChoice(card) };
    return el("button.card", attributes, face(card), el("span.mix-bar"), el("small", {}, "\u00a0"));
  }

  function drawFigures({ cards, actions, colors, player }, { worth, unit }) {
    const values = Object.values(cards).map((row) => row.values[0]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    for (const button of $$(".coming button:enabled")) {
      const {
        values: [oop, ip],
        equities,
        frequencies,
      } = cards[button.value];
      const evs = `EV ${partOf(worth, oop)} and ${partOf(worth, ip)}`;
      const facts = [
        spoken([button.value]),
        evs,
        `OOP equity ${percent(equities[0], 0)}`,
        ...told(frequencies),
      ];
      const color = heat(most - least > worth / 1000 ? (oop - least) / (most - least) : 0.5, 2);
      update(button, { title: facts.join(", "), "aria-label": facts.join(", "), "--heat": color });
      if (actions.length) $(".mix-bar", button).replaceWith(mixBar(Object.values(frequencies), colors));
      write($("small", button), partOf(10 * worth, oop));
    }
    const swatch = (action, at) => el("span.swatch", { "--action": shade(colors[at]) }, action);
    const then = actions.length ? [` The bar is what ${PLAYERS[player].toLowerCase()} does then: `] : [];
    $(".coming-key").replaceChildren(
      `The figure is the EV out of position, in ${unit}.`,
      ...then,
      ...actions.map(swatch),
    );
  }

  return async function draw(key, line, point) {
    server.cancel();
    const deck = point.cards ? setup.games.holdem.deck.flat() : [];
    $(".coming").replaceChildren(...deck.map((card) => newCard(card, point.cards.includes(card))));
    useArrows($(".coming"));
    $(".coming-key").replaceChildren();
    const report = point.cards && (await server.ask({ key, line: line.join(",") }));
    if (report?.cards) drawFigures(report, point);
    else if (report?.error) write($(".coming-key"), report.error);
  };
}
