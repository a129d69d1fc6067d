// A poker table, drawn with its seats around it.

import { el } from "../common/dom.js";
import { loadStyles } from "../common/parts.js";
import { back, face, gap, spoken } from "./cards.js";

await loadStyles(import.meta.resolve("./poker-table.css"));

function cards(name, known, places, blank) {
  const label = `${name}: ${spoken(known) || "no cards to see"}`;
  const drawn = Array.from({ length: places }, (_, at) => (known[at] ? face(known[at]) : blank()));
  return el("div.cards", { role: "img", "aria-label": label, "--count": places }, ...drawn);
}

/**
 * The seats go round clockwise, with number `nearest` at the bottom. Each has a `name`, its `hole` cards and
 * the texts `stack`, `bet` and `badge`, and may be `isOut`, `isActing` or `hasButton`.
 */
export function pokerTable({ seats, nearest, holeCards, board, pot }) {
  function place({ name, hole, stack, bet, badge, isOut, isActing, hasButton }, seat) {
    const angle = (2 * Math.PI * (seat - nearest)) / seats.length;
    const [x, y] = [-Math.sin(angle), Math.cos(angle)];
    // Seats follow a rounded box, which keeps them clear of the board.
    const stretch = (Math.abs(x) ** 3 + Math.abs(y) ** 3) ** (-1 / 3);
    return el(
      "li",
      {
        "--x": x * stretch,
        "--y": y * stretch,
        "data-out": isOut ? "" : null,
        "data-acting": isActing ? "" : null,
      },
      el(
        "div.table-seat",
        {},
        cards(name, hole, holeCards, back),
        el(
          "div.plate",
          {},
          el("b", { title: name }, name),
          el("span", {}, stack),
          el("span.plate-badge", {}, badge),
        ),
        hasButton ? el("span.dealer", { title: "Button" }, "D") : "",
      ),
      bet ? el("span.wager", {}, bet) : "",
    );
  }

  return el(
    "div.poker-table",
    { "data-crowded": seats.length > 6 ? "" : null },
    el("div.felt", {}, el("p", {}, pot), cards("Board", board, 5, gap)),
    el("ol", { "aria-label": "Seats" }, ...seats.map(place)),
  );
}
