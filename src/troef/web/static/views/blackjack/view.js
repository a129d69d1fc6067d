// The blackjack view: the rules and their house edge, and the value of each action for a hand.

import { el, fill, update, within } from "../../common/dom.js";
import { LinkError, writeLink } from "../../common/links.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent, signed } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";
import { face, gap } from "../../components/cards.js";
import { typing, undoButtons } from "../../components/undo.js";
import { mountChart } from "./chart.js";
import { BETS, COUNTING, LISTS, mountCounter, USUAL_PLAYS } from "./counter.js";
import { mountRules, RULES } from "./rules.js";

export const name = "Blackjack";
export const fields = {
  ...Object.fromEntries(Object.entries(RULES).map(([rule, { usual }]) => [rule, usual])),
  hand: "",
  up: "",
  seen: "",
  after_split: false,
  ...COUNTING,
  ...BETS,
};

const EXAMPLE = { ...fields, ...USUAL_PLAYS, hand: "8 8", up: "T" };
const TYPED = ["hand", "up", "seen"];

export function mount(root, remember) {
  const { $, $$, showError } = within(root);
  const lines = {
    table: new Line("blackjack/table"),
    hand: new Line("blackjack/hand"),
    cell: new Line("blackjack/cell"),
  };
  const { drawChart, drawIndices, markCell } = mountChart($(".chart"), $(".legend"), onChoose);
  const drawRules = mountRules($(".rules"), edit);
  const counter = mountCounter(root, edit, (plays) => {
    drawIndices(plays);
    drawNotes();
  });
  const edits = undoButtons({ current: () => state, restore: show });

  let state;
  let charted; // the rules that the chart was last asked for
  let lastEdge;
  let held = {}; // the answer about the hand

  const rules = () => Object.fromEntries(Object.keys(RULES).map((name) => [name, state[name]]));

  function open(linked) {
    const wanted = linked ?? EXAMPLE;
    if (!Object.hasOwn(setup.views.blackjack.systems, wanted.system))
      throw new LinkError(wanted.system, "is no counting system", "system");
    if (!LISTS.includes(wanted.lists))
      throw new LinkError(wanted.lists, "is no list of index plays", "lists");
    if (writeLink("", fields, state) !== writeLink("", fields, wanted)) edits.forget();
    charted = lastEdge = null;
    counter.forgetFailures();
    show(wanted);
  }

  function edit(changes, gesture) {
    edits.keep(gesture);
    show({ ...state, ...changes });
  }

  function show(newState) {
    state = newState;
    remember(state);
    lines.cell.cancel();
    drawRules(state);
    for (const field of TYPED) fill($(`.${field}`), state[field]);
    $(".after-split").checked = state.after_split;
    if (charted !== JSON.stringify(rules())) askTable(rules());
    askHand(rules());
    counter.update(state, rules());
  }

  async function askTable(rules) {
    charted = JSON.stringify(rules);
    root.toggleAttribute("data-stale", true);
    const answer = await lines.table.ask({ rules });
    if (!answer) return;
    root.toggleAttribute("data-stale", false);
    for (const name of Object.keys(RULES)) showError(name, answer.errors?.[name]);
    showError("chart", answer.error);
    drawChart(answer, lastEdge !== null);
    drawEdge(answer.house_edge ?? null);
    counter.redraw();
  }

  async function onChoose(cell) {
    const answer = await lines.cell.ask({ rules: rules(), ...cell });
    if (!answer) return;
    if (answer.error) return showError("chart", answer.error);
    // The chart is for a full shoe.
    edit({ hand: answer.hand, up: cell.up, seen: "", after_split: false });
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
    markCell(answer.places, answer.column);
    drawAdvice(answer.advice);
    held = answer;
    drawNotes();
  }

  /** How the hand stands to its cell of the chart. */
  function drawNotes() {
    const cell = held.advice && $(".chart [aria-current]");
    const usual = cell?.dataset.action;
    $(".exception").hidden = !usual || usual === held.advice.best;
    $(".exception").textContent =
      `The chart says ${usual}, for the usual cards from a full shoe. This advice is for these very cards.`;
    const alike = Object.entries(held.alike ?? {}).map(([cards, action]) =>
      `${cards}: ${action}`.replaceAll(" ", "\u00a0"),
    );
    const { insurance = null, insure } = held.advice ?? {};
    $(".cell-note").textContent = [
      alike.length && `The cell is the best play on average for hands that differ:\n${alike.join(" · ")}`,
      cell?.title && `By the count: ${cell.title}.`,
      insurance !== null && `${insure ? "Take" : "Refuse"} insurance: it is worth ${signed(insurance)}.`,
    ]
      .filter(Boolean)
      .join("\n");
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
  for (const field of TYPED)
    $(`.${field}`).oninput = (event) => edit({ [field]: event.target.value }, typing(event));
  $(".clear-hand").onclick = () => edit({ hand: "" });
  $(".after-split").onchange = ({ target }) => edit({ after_split: target.checked });
  $(".play").append(edits.element);
  return open;
}
