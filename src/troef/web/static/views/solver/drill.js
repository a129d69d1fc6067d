// Deals hands from a solution, and says what each choice cost.

import { el, within, write } from "../../common/dom.js";
import { Line } from "../../common/server.js";
import { capitalized, counted, percent } from "../../common/words.js";
import { amount, partOf } from "../../components/amounts.js";
import { back, drawCards, gap } from "../../components/cards.js";
import { choice } from "../../components/decision.js";
import { sheet, signs } from "../../components/figures.js";
import { refill } from "../../components/form.js";
import { PLAYERS } from "./fields.js";

export const newDeal = () => ({ seed: 1 + Math.floor(Math.random() * 1e9), move: [] });

export function mountDrill(root, { edit, onLost }) {
  const { $, showError } = within(root);
  const server = new Line("solver/drill");
  const costs = new Map(); // of the decisions in each hand that was dealt from this solution
  let drilled;

  async function show(key, { seed, seat, move }) {
    const hand = await server.ask({ key, seed, seat, moves: move });
    if (!hand) return;
    if (hand.lost) return onLost();
    showError("drill", hand.error);
    const next = el("button.primary", { onclick: () => edit(newDeal()) }, "Next hand");
    const choices = (hand.actions ?? []).map((action, at) =>
      choice(action, hand.colors[at], "", () => edit({ move: [...move, action] })),
    );
    refill($(".drill-choices"), choices.length ? choices : [next]);
    if (hand.error) return;
    if (key !== drilled) costs.clear();
    drilled = key;
    costs.set(`${seed} ${seat}`, hand.verdicts.map(costOf));
    draw(hand);
  }

  function draw({ board, hole, other_hole: other, pot, player, steps, actions, verdicts }) {
    drawCards($(".drill-board"), "Board", board, 5, gap);
    drawCards($(".drill-hole"), "Your hand", hole, 2, back);
    drawCards($(".drill-other"), "The opponent's hand", other, 2, back);
    write($(".drill-pot"), `Pot ${amount(pot)}`);
    write($(".drill-seat"), `You, ${PLAYERS[player].toLowerCase()}`);
    const told = steps.flatMap(({ name, player: actor }) =>
      actor === null ? [signs([name]), " · "] : [`${actor === player ? "You" : "Opponent"}: ${name} · `],
    );
    $(".drill-line").replaceChildren(...told, el("b", {}, actions.length ? "Your turn" : "The hand is over"));
    $(".verdicts").replaceChildren(...verdicts.toReversed().map((each) => verdict(each, pot)));
    const all = [...costs.values()].flat();
    const mistakes = all.filter(Boolean);
    const lost = mistakes.length
      ? `, which cost ${partOf(
          pot,
          mistakes.reduce((a, b) => a + b),
        )}`
      : "";
    write(
      $(".drill-score"),
      `${counted(all.length, "decision")} and ${counted(mistakes.length, "mistake")}${lost}`,
    );
  }

  return show;
}

const costOf = ({ action, options }) => options.find((option) => option.action === action).cost;

function verdict(given, pot) {
  const cost = costOf(given);
  const words = `${capitalized(given.action)} ${cost ? `costs ${partOf(pot, cost)}` : "is good"}`;
  const rows = given.options.map(({ action, share, value }) => [
    capitalized(action),
    percent(share, 0),
    partOf(pot, value),
  ]);
  return el(
    "div",
    {},
    el("div.heading", {}, el(cost ? "b.mistake" : "b.sound", {}, words), signs(given.board)),
    el("table.sheet", {}, ...sheet(["Action", "Frequency", "EV"], rows)),
  );
}
