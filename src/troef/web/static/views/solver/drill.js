// Deals hands from a solution, and says what each choice cost.

import { el, within, write } from "../../common/dom.js";
import { Line } from "../../common/server.js";
import { amount, partOf } from "../../components/amounts.js";
import { back, drawCards, gap } from "../../components/cards.js";
import { choice } from "../../components/decision.js";
import { signs } from "../../components/figures.js";
import { refill } from "../../components/form.js";
import { scoreText, verdict } from "../../components/verdict.js";
import { PLAYERS } from "./fields.js";

export const newDeal = () => ({ seed: 1 + Math.floor(Math.random() * 1e9), move: [] });

export function mountDrill(root, { edit, goTo, onLost }) {
  const { $, showError } = within(root);
  const server = new Line("solver/drill");
  let isAnswer = false; // A move counts as it is made, and not again when its link is opened.

  function answer(moves) {
    isAnswer = true;
    edit({ move: moves });
  }

  async function show(key, { seed, seat, move }) {
    const question = { key, seed, seat, moves: move, is_answer: isAnswer };
    isAnswer = false;
    const hand = await server.ask(question);
    if (!hand) return;
    if (hand.lost) return onLost();
    showError("drill", hand.error);
    const next = el("button.primary", { onclick: () => edit(newDeal()) }, "Next hand");
    const choices = (hand.actions ?? []).map((action, at) =>
      choice(action, hand.colors[at], "", () => answer([...move, action])),
    );
    refill($(".drill-choices"), choices.length ? choices : [next]);
    if (!hand.error) draw(hand);
  }

  function draw({ board, hole, other_hole: other, pot, worth, player, steps, actions, verdicts, score }) {
    drawCards($(".drill-board"), "Board", board, 5, gap);
    drawCards($(".drill-hole"), "Your hand", hole, 2, back);
    drawCards($(".drill-other"), "The opponent's hand", other, 2, back);
    write($(".drill-pot"), `Pot ${amount(pot)}`);
    write($(".drill-seat"), `You, ${PLAYERS[player].toLowerCase()}`);
    const told = steps.flatMap(({ name, player: actor }) =>
      actor === null ? [signs([name]), " · "] : [`${actor === player ? "You" : "Opponent"}: ${name} · `],
    );
    $(".drill-line").replaceChildren(...told, el("b", {}, actions.length ? "Your turn" : "The hand is over"));
    $(".verdicts").replaceChildren(...verdicts.toReversed().map((each) => withLink(each, worth)));
    write($(".drill-score"), `Today: ${scoreText(score)}`);
  }

  function withLink(given, worth) {
    const table = verdict(given, (value) => partOf(worth, value));
    table.append(el("button.quiet", { onclick: () => goTo(given.line, given.hole) }, "Show the whole range"));
    return table;
  }

  return show;
}
