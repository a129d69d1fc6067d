// The blackjack view: the rules and their house edge, and the value of each action for a hand.

import { el, fill, update, within } from "../../common/dom.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent, signed } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";
import { face, gap } from "../../components/cards.js";
import { mountChart } from "./chart.js";
import { mountRules, RULES } from "./rules.js";

export const name = "Blackjack";
export const fields = {
  decks: 6,
  hit_soft_17: false,
  double_on: "any",
  double_after_split: true,
  surrender: "none",
  max_hands: 4,
  resplit_aces: false,
  hit_split_aces: false,
  peek: true,
  blackjack_pays: "3:2",
  hand: "",
  up: "",
  seen: "",
  after_split: false,
};

const EXAMPLE = { ...fields, hand: "8 8", up: "T" };
const TYPED = ["hand", "up", "seen"];

export function mount(root, remember) {
  const { $, $$, showError } = within(root);
  const lines = { table: new Line("blackjack/table"), hand: new Line("blackjack/hand") };
  const { drawChart, markCell } = mountChart($(".chart"), $(".legend"));
  const drawRules = mountRules($(".rules"), edit);

  let state;
  let lastEdge;
  let best; // the best action for the hand

  function open(linked) {
    state = {};
    lastEdge = null;
    edit(linked ?? EXAMPLE);
  }

  function edit(changes) {
    state = { ...state, ...changes };
    remember(state);
    drawRules(state);
    for (const field of TYPED) fill($(`.${field}`), state[field]);
    $(".after-split").checked = state.after_split;
    const rules = Object.fromEntries(Object.keys(RULES).map((name) => [name, state[name]]));
    if (Object.keys(changes).some((name) => name in RULES)) askTable(rules);
    askHand(rules);
  }

  async function askTable(rules) {
    root.toggleAttribute("data-stale", true);
    const answer = await lines.table.ask({ rules });
    if (!answer) return;
    root.toggleAttribute("data-stale", false);
    for (const name of Object.keys(RULES)) showError(name, answer.errors?.[name]);
    showError("chart", answer.error);
    drawChart(answer, { isChange: lastEdge !== null, onChoose });
    drawEdge(answer.house_edge ?? null);
    drawException();
  }

  function onChoose(hand, up) {
    edit({ hand, up, after_split: false });
    // On a phone the advice is far from the chart. Someone who steers by keys must keep the cell in view.
    if (!$(".chart :focus-visible")) $(".advice").scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function drawEdge(edge) {
    const change = edge === null || lastEdge === null ? 0 : edge - lastEdge;
    $(".edge").textContent = edge === null ? "–" : percent(edge, 3);
    $(".edge-change").textContent = change ? `${change > 0 ? "+" : ""}${percent(change, 3)}` : "";
    $(".edge-change").classList.toggle("good", change < 0);
    const outcome = `you ${edge < 0 ? "win" : "lose"} ${Math.abs(100 * edge).toFixed(2)} for each 100 that you bet`;
    $(".edge-note").textContent =
      edge === null ? "" : `Exact. With the best play from a full shoe, ${outcome}.`;
    lastEdge = edge;
  }

  async function askHand(rules) {
    const { hand, up, seen, after_split } = state;
    const answer = await lines.hand.ask({ rules, hand, up, seen, after_split });
    if (!answer) return;
    const errors = answer.errors ?? { hand: answer.error };
    for (const field of TYPED) showError(field, errors[field]);
    drawCards($(".hand-cards"), answer.hand ?? [], 2);
    drawCards($(".up-cards"), answer.up ?? [], 1);
    $(".total").textContent = answer.total ? `You: ${answer.soft ? "soft " : ""}${answer.total}` : "You";
    for (const key of $$(".up-keys button")) key.ariaPressed = key.textContent === answer.column;
    markCell(answer.row, answer.column);
    drawAdvice(answer.advice);
    best = answer.advice?.best;
    drawException();
  }

  function drawException() {
    const charted = $(".chart [aria-current]")?.dataset.action;
    $(".exception").hidden = !charted || charted === best;
  }

  function drawCards(place, cards, least) {
    const gaps = Array.from({ length: Math.max(least - cards.length, 0) }, gap);
    update(place, { "--count": cards.length + gaps.length }).replaceChildren(...cards.map(face), ...gaps);
  }

  function drawAdvice(advice) {
    if (!advice) return $(".advice").replaceChildren(el("p.note", {}, "Give a hand and the dealer's card."));
    const values = Object.entries(advice.values).toSorted((a, b) => b[1] - a[1]);
    const widest = Math.max(1, ...values.map(([, value]) => Math.abs(value)));
    const newRow = ([action, value]) =>
      el(
        "tr",
        { "data-action": action, "aria-current": action === advice.best ? "true" : null },
        el("th", { scope: "row" }, capitalized(action)),
        el("td.swing", { "--value": value / widest }),
        el("td", {}, signed(value)),
      );
    $(".advice").replaceChildren(
      el(
        "div",
        {},
        el("h2", {}, `Best play: ${advice.best}`),
        el("p.note", {}, "Exact gain on average, per first bet"),
      ),
      el("table", {}, el("tbody", {}, ...values.map(newRow))),
    );
  }

  function buildKeys(group, press) {
    group.append(
      ...setup.views.blackjack.up_cards.map((card) => el("button", { onclick: () => press(card) }, card)),
    );
    useArrows(group);
  }

  buildKeys($(".hand-keys"), (card) => edit({ hand: `${state.hand} ${card}`.trim() }));
  buildKeys($(".up-keys"), (up) => edit({ up }));
  for (const field of TYPED) $(`.${field}`).oninput = ({ target }) => edit({ [field]: target.value });
  $(".clear-hand").onclick = () => edit({ hand: "" });
  $(".after-split").onchange = ({ target }) => edit({ after_split: target.checked });
  return open;
}
