// The grids of one seat's push, and of a call of it.

import { el, update, within, write } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { percent } from "../../common/words.js";
import { fixed } from "../../components/amounts.js";
import { rangeGrid } from "../../components/range-grid.js";
import { seatColor } from "../../components/seats.js";

/** The seats that are all in, counted from 1 and with the one to act last, as in `1,3`. */
const nameOf = ({ seat, all_in: before }) => [...before, seat].map((each) => each + 1).join(",");

/** `onChoice({push, call})` hears of the turns that are chosen. */
export function mountCharts(root, onChoice) {
  const { $ } = within(root);

  function mountTurn(part, label, color, changes) {
    const grid = rangeGrid({ label, onInspect: inspect });
    let shown;

    function inspect(kind) {
      const { turn, chart } = shown;
      const weights = Object.assign({}, ...turn.grid);
      const largest = Math.max(...Object.values(turn.gains).map(Math.abs));
      const gain = (hand, digits) => fixed(turn.gains[hand], digits, "exceptZero");
      const scaled = (hand) =>
        turn.gains[hand]
          .toLocaleString("en", { notation: "compact", signDisplay: "exceptZero" })
          .replace("-", "−");
      const describe = (hand) => ({
        weight: weights[hand],
        figure: largest < 100 ? gain(hand, largest < 10 ? 1 : 0) : scaled(hand),
        facts: [`${gain(hand, 3)} over folding`],
      });
      grid.draw(setup.games.holdem.grid, describe, kind);
      const told = kind ? `${kind} gains ${gain(kind, 3)} in ${chart.unit} over folding. ` : "";
      $(".turn-range", part).replaceChildren(
        el("b", {}, told),
        turn.range.replaceAll(",", ", ") || "No hand",
      );
    }

    $("select", part).after(update(grid.element, seatColor(color)));
    $("select", part).onchange = ({ target }) => onChoice(changes(target.value));

    return function draw(chart, turns, name) {
      const turn = turns.find((each) => nameOf(each) === name) ?? turns[0];
      part.hidden = !turn;
      if (!turn) return null;
      const text = ({ title, share, fixed: isFixed }) =>
        `${title}: ${percent(share, 1)}${isFixed ? ", fixed" : ""}`;
      $("select", part).replaceChildren(
        ...turns.map((each) => el("option", { value: nameOf(each) }, text(each))),
      );
      $("select", part).value = nameOf(turn);
      shown = { chart, turn };
      inspect(null);
      return turn;
    };
  }

  const drawPush = mountTurn($(".push"), "Hands to push", 1, (push) => ({ push: Number(push), call: "" }));
  const drawCall = mountTurn($(".call"), "Hands to call", 3, (call) => ({ call }));

  return function draw(chart, { push, call }) {
    $(".turns").hidden = !chart;
    const note = `A cell has what going all in gains over folding, in ${chart?.unit}.`;
    write(
      $(".charts-note"),
      chart
        ? `${note} No seat can gain over ${fixed(Math.max(chart.exploitability, 1e-4), 4)} by playing otherwise in this game.`
        : "",
    );
    if (!chart) return;
    const after = (first) => chart.ranges.filter(({ all_in: before }) => before[0] === first);
    const pusher = drawPush(chart, after(undefined), String(push));
    drawCall(
      chart,
      after(pusher.seat).sort((a, b) => a.all_in.length - b.all_in.length),
      call,
    );
  };
}
