// Walks a solution: the line so far, what can come next, and how each hand plays.

import { $$, el, within, write } from "../../common/dom.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent } from "../../common/words.js";
import { actionGrid, mixBar, shade, sum } from "../../components/action-grid.js";
import { amount, partOf } from "../../components/amounts.js";
import { useArrows } from "../../components/arrows.js";
import { face } from "../../components/cards.js";
import { fact, sheet, signs } from "../../components/figures.js";
import { refill } from "../../components/form.js";
import { partText, readLocks, readPart } from "./locks.js";
import { PLAYERS, SEATS } from "./spot.js";

export function choice(action, color, figure, act) {
  const label = [el("span", {}, capitalized(action)), " ", el("b", {}, figure)];
  return el("button", { "--action": shade(color), onclick: act }, ...label);
}

/** `lock(line, parts)` gives a promise of what is wrong with the lock, if anything. */
export function mountTree(root, { edit, lock, onLost }) {
  const { $, showError } = within(root);
  const server = new Line("solver/point");
  const grid = actionGrid({ label: "Strategy", onInspect: inspect });
  let point, inspected;
  const names = () => point.steps.map(({ name }) => name);
  const goTo = (steps) => edit({ line: steps.join(",") });

  async function show(key, state) {
    const answer = await server.ask({ key, line: state.line });
    if (!answer) return;
    if (answer.lost) return onLost();
    showError("line", answer.error ?? answer.fault);
    if (answer.error) return;
    point = answer;
    const hadFocus = $(".tree").contains(document.activeElement);
    draw(readLocks(state.locks) ?? {});
    if (hadFocus && !document.activeElement.matches(".tree :not([hidden] *)")) {
      ($(".choices button") ?? $(".coming button:enabled") ?? $(".turn-title")).focus({
        preventScroll: true,
      });
    }
  }

  function draw(locks) {
    const { steps, decision, cards, board, pot } = point;
    const title = cards ? `Choose the ${board.length === 3 ? "turn" : "river"}` : "The hand is over";
    refill($(".path"), [{ name: "start" }, ...steps].map(crumb));
    write($(".turn-title"), decision ? `${PLAYERS[decision.player]} acts` : title);
    $(".turn-board").replaceChildren(signs(board));
    $(".tree").classList.toggle("undecided", !decision);
    $(".decided").hidden = $(".tree-grid").hidden = !decision;
    $(".coming").replaceChildren(...(cards ? setup.games.holdem.deck.flat().map(nextCard) : []));
    useArrows($(".coming"));
    refill($(".choices"), decision?.actions.map(nextAction) ?? []);
    $(".turn-facts").replaceChildren(
      fact("Pot", amount(pot), decision?.to_call ? `${amount(decision.to_call)} to call` : ""),
    );
    if (!decision) return;
    $(".turn-facts").append(
      fact("Value", partOf(pot, decision.value)),
      fact("Equity", percent(decision.equity, 1)),
    );
    drawLock(locks[decision.line.join(", ")]);
    const cells = Object.assign({}, ...decision.grid);
    const fullest = Object.keys(cells).reduce((a, b) => (sum(cells[b]) > sum(cells[a]) + 0.01 ? b : a));
    inspect(inspected && sum(cells[inspected]) > 0.001 ? inspected : fullest);
  }

  function crumb({ name, player }, count) {
    const who = SEATS[player] ? [el("small", {}, SEATS[player].toUpperCase()), " "] : [];
    const attributes = {
      "aria-current": count === point.steps.length ? "step" : null,
      onclick: () => goTo(names().slice(0, count)),
    };
    return el("button", attributes, ...who, player === null ? signs([name]) : capitalized(name));
  }

  function nextAction(action, at) {
    const { colors, frequencies } = point.decision;
    return choice(action, colors[at], percent(frequencies[action], 1), () => goTo([...names(), action]));
  }

  function nextCard(card) {
    const disabled = point.cards.includes(card) ? null : "";
    return el("button.card", { value: card, disabled, onclick: () => goTo([...names(), card]) }, face(card));
  }

  function inspect(kind) {
    inspected = kind;
    const { actions, colors, hands, pot } = point.decision;
    const row = ([name, cards]) => {
      const { weight, equity, strategy, action_values: values } = hands[name];
      const cell = (share, at) =>
        el("span", {}, el("b", {}, percent(share, 0)), " ", el("small", {}, partOf(pot, values[at])));
      return [
        el("span", {}, signs(cards), mixBar(strategy, colors)),
        percent(weight, 0),
        equity === null ? "–" : percent(equity, 1),
        ...strategy.map(cell),
      ];
    };
    const rows = Object.entries(setup.combinations[kind])
      .filter(([name]) => hands[name])
      .map(row);
    grid.draw(point.decision, kind);
    write($(".combos-title"), `${kind} ${rows.length ? "suit by suit" : "is not in this range"}`);
    $(".combos").replaceChildren(
      ...(rows.length ? sheet(["Hand", "Weight", "Equity", ...actions.map(capitalized)], rows) : []),
    );
  }

  function drawLock(parts) {
    const box = (action) => {
      const value = parts?.[action] === undefined ? "" : partText(parts[action]);
      const input = el("input", { name: action, value, placeholder: "0%", autocomplete: "off" });
      return el("label.entry-box.note", {}, capitalized(action), input);
    };
    $(".lock-parts").replaceChildren(...point.decision.actions.map(box));
    write($(".locking summary"), parts ? "This decision is locked" : "Lock this decision");
    showError("lock");
  }

  $(".lock").onclick = async () => {
    const given = $$("input", $(".lock-parts")).filter(({ value }) => value.trim());
    const parts = Object.fromEntries(given.map(({ name, value }) => [name, readPart(value.trim())]));
    write($(".lock-error"), (await lock(names().join(", "), parts)) ?? "");
  };
  $(".lock-parts").onkeydown = ({ key }) => key === "Enter" && $(".lock").click();
  $(".tree-grid").append(grid.element);
  return show;
}
