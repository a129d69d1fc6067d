// Walks the betting before the flop, to a flop that the solver can take over.

import { el, update, within, write } from "../../common/dom.js";
import { writeLink } from "../../common/links.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent } from "../../common/words.js";
import { actionGrid } from "../../components/action-grid.js";
import { amount, fixed } from "../../components/amounts.js";
import { cardPicker } from "../../components/card-picker.js";
import {
  choices,
  CLASS_OF,
  classToShow,
  handRows,
  keepFocus,
  lineNotes,
  path,
} from "../../components/decision.js";
import { fact } from "../../components/figures.js";
import { refill } from "../../components/form.js";
import { rangeGrid } from "../../components/range-grid.js";
import { seatColor } from "../../components/seats.js";
import { PLAYERS, solverLink, TREES } from "../solver/fields.js";

const game = setup.games.holdem;
const ev = (value) => fixed(value, 2);

export function mountTree(root, { goTo, onLost }) {
  const { $, showError } = within(root);
  const server = new Line("preflop/point");
  const grid = actionGrid({ label: "Strategy", onInspect: inspect });
  const picker = cardPicker();
  let point, inspected, linkedHand;
  const names = () => point.steps.map(({ name }) => name);

  async function show(key, { line, hand }) {
    const answer = await server.ask({ key, line });
    if (!answer) return;
    if (answer.lost) return onLost();
    showError("line", answer.error ?? answer.fault);
    if (answer.error) return;
    point = answer;
    keepFocus($(".tree"), draw);
    if (hand !== linkedHand && point.decision && CLASS_OF[hand]) inspect(CLASS_OF[hand]);
    linkedHand = hand;
  }

  function draw() {
    const { steps, decision, flop } = point;
    const labelled = steps.map(({ name, who }) => ({ label: capitalized(name), who }));
    const end = flop ? "The flop comes" : "The betting is over, with no flop between two players to solve";
    refill(
      $(".path"),
      path(labelled, (count) => goTo(names().slice(0, count).join(","))),
    );
    $(".line-notes").replaceChildren(...lineNotes(point));
    write($(".turn-title"), decision ? `${decision.name} acts` : end);
    $(".tree").classList.toggle("undecided", !decision);
    $(".decided").hidden = $(".tree-grid").hidden = !decision;
    $(".flop").hidden = !flop;
    refill(
      $(".choices"),
      decision ? choices(decision, (action) => goTo([...names(), action].join(","))) : [],
    );
    $(".turn-facts").replaceChildren();
    if (decision) drawDecision(decision);
    if (flop) drawFlop(flop);
  }

  function drawDecision(decision) {
    const { pot, to_call: toCall, value, reach, ranges } = decision;
    $(".turn-facts").append(
      fact("Pot, bb", amount(pot), toCall ? `${amount(toCall)} to call` : ""),
      fact("EV", ev(value)),
      fact("Reached", percent(reach, reach < 0.01 ? 2 : 0), "of hands"),
    );
    write($(".combos-note"), `Each action's frequency, and its EV in ${point.unit}`);
    $(".action-ranges").replaceChildren(
      ...Object.entries(ranges)
        .filter(([action]) => action !== "fold")
        .flatMap(([action, text]) => [
          el("dt", {}, capitalized(action)),
          el("dd", {}, text.replaceAll(",", ", ") || "No hand"),
        ]),
    );
    inspect(classToShow(decision, inspected));
  }

  function inspect(handClass) {
    inspected = handClass;
    grid.draw(point.decision, handClass);
    write($(".combos-title"), handClass);
    $(".combos").replaceChildren(...handRows(point.decision, [[handClass, handClass]], ev));
  }

  function drawFlop({ pot, stack, names: players, values, ranges, oop, ip }) {
    $(".turn-facts").append(fact("Pot, bb", amount(pot)), fact("Behind, bb", amount(stack)));
    $(".to-odds").href = writeLink("poker", { player: [] }, { player: [oop, ip] });
    $(".flop-ranges").replaceChildren(
      ...ranges.map(({ grid: rows, share }, player) => {
        const [hands, weights] = [
          rangeGrid({ label: `Range of ${players[player]}` }),
          Object.assign({}, ...rows),
        ];
        const about = `${PLAYERS[player].toLowerCase()}, ${percent(share, 1)} of hands, EV ${ev(values[player])} bb`;
        hands.draw(game.grid, (name) => ({ weight: weights[name] }));
        const title = el("h2", {}, players[player], " ", el("small.note", {}, about));
        return el("div", {}, title, update(hands.element, seatColor(player)));
      }),
    );
  }

  $(".pick-flop").onclick = () =>
    picker.pick({
      title: "Flop",
      deck: game.deck,
      chosen: [],
      used: [],
      most: 3,
      sizes: [3],
      isHand: true,
      onPick(cards) {
        if (cards.length === 3)
          location.hash = solverLink({ ...point.flop.fields, ...TREES.lean, board: cards.join("") });
      },
    });
  $(".tree-grid").append(grid.element);
  root.append(picker.element);
  return show;
}
