// Walks a solution: the line so far, what can come next, and how each hand plays.

import { within, write } from "../../common/dom.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent } from "../../common/words.js";
import { actionGrid } from "../../components/action-grid.js";
import { amount, partOf } from "../../components/amounts.js";
import {
  choices,
  CLASS_OF,
  classToShow,
  handRows,
  keepFocus,
  lineNotes,
  path,
} from "../../components/decision.js";
import { fact, signs } from "../../components/figures.js";
import { refill } from "../../components/form.js";
import { PLAYERS, SEATS } from "./fields.js";
import { classRows, mountNextCards } from "./reports.js";
import { mountTools } from "./tools.js";

const MOST_ROWS = 60;

/** `lock(line, parts)` gives a promise of what is wrong with the lock, if anything. */
export function mountTree(root, { goTo, lock, onLost }) {
  const { $, $$, showError } = within(root);
  const server = new Line("solver/point");
  const grid = actionGrid({ label: "Strategy", onInspect: inspect });
  const drawCards = mountNextCards(root, goOn);
  const drawTools = mountTools(root, { lock, onLost });
  let point, inspected, by, linkedHand;
  const names = () => point.steps.map(({ name }) => name);
  const ev = (value) => partOf(point.worth, value);

  function goOn(step) {
    goTo([...names(), step].join(","));
  }

  async function show(key, state) {
    const answer = await server.ask({ key, line: state.line });
    if (!answer) return;
    if (answer.lost) return onLost();
    showError("line", answer.error ?? answer.fault);
    if (answer.error) return;
    [point, by] = [answer, state.by];
    keepFocus($(".tree"), () => draw(key));
    if (state.hand !== linkedHand && point.decision && CLASS_OF[state.hand]) inspect(CLASS_OF[state.hand]);
    linkedHand = state.hand;
  }

  function draw(key) {
    const { steps, decision, cards, board, pot } = point;
    const title = cards ? `Choose the ${board.length === 3 ? "turn" : "river"}` : "The hand is over";
    const labelled = steps.map(({ name, player }) =>
      player === null
        ? { label: signs([name]) }
        : { label: capitalized(name), who: SEATS[player].toUpperCase() },
    );
    refill(
      $(".path"),
      path(labelled, (count) => goTo(names().slice(0, count).join(","))),
    );
    $(".line-notes").replaceChildren(...lineNotes(point));
    write($(".turn-title"), decision ? `${PLAYERS[decision.player]} acts` : title);
    $(".turn-board").replaceChildren(signs(board));
    $(".tree").classList.toggle("undecided", !decision);
    $(".decided").hidden = $(".tree-grid").hidden = !decision;
    drawCards(key, names(), point);
    refill($(".tree .choices"), decision ? choices(decision, goOn) : []);
    $(".turn-facts").replaceChildren(
      fact("Pot", amount(pot), decision?.to_call ? `${amount(decision.to_call)} to call` : ""),
      ...(decision ? rangeFacts(decision) : []),
    );
    if (!decision) return;
    write($(".combos-note"), `Each action's frequency, and its EV in ${point.unit}`);
    drawTools(key, names(), decision);
    $(".by-class").hidden = by !== "class";
    $(".classes").replaceChildren(...(by === "class" ? classRows(decision, ev, inspectClass) : []));
    inspect(classToShow(decision, inspected));
  }

  function rangeFacts({ range_values: values, range_equities: equities }) {
    return SEATS.map((seat, player) =>
      fact(`EV of ${seat.toUpperCase()}`, ev(values[player]), `${percent(equities[player], 1)} equity`),
    );
  }

  function inspect(handClass) {
    inspected = handClass;
    const hands = Object.keys(setup.combinations[handClass]).filter((name) => point.decision.hands[name]);
    grid.draw(point.decision, handClass);
    drawHands(`${handClass} ${hands.length ? "suit by suit" : "is not in this range"}`, hands);
  }

  /** The hands that come here most are listed first. */
  function inspectClass({ name, hands }) {
    const weight = (hand) => point.decision.hands[hand].weight;
    const held = hands.filter((hand) => weight(hand) > 0.005).sort((a, b) => weight(b) - weight(a));
    const listed = held.length ? held : hands;
    grid.draw(point.decision, null, new Set(listed.map((hand) => CLASS_OF[hand])));
    const cut = listed.length > MOST_ROWS ? `: the likeliest ${MOST_ROWS} of ${listed.length}` : "";
    drawHands(capitalized(name) + cut, listed.slice(0, MOST_ROWS), name);
  }

  function drawHands(title, hands, chosenClass) {
    const labelled = hands.map((name) => [name, signs(setup.combinations[CLASS_OF[name]][name])]);
    write($(".combos-title"), title);
    $(".combos").replaceChildren(...handRows(point.decision, labelled, ev));
    for (const button of $$(".classes button")) button.ariaPressed = button.value === chosenClass;
  }

  $(".tree-grid").append(grid.element);
  return show;
}
