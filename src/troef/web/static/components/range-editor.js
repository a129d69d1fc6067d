// The range editor: the grid of starting hands, its tools, and the combinations of one cell.

import { el, update, within } from "../common/dom.js";
import { loadMarkup, loadStyles } from "../common/parts.js";
import { setup } from "../common/server.js";
import { margin, percent, whole } from "../common/words.js";
import { useArrows } from "./arrows.js";
import { sign, spoken } from "./cards.js";
import { heat } from "./heat.js";
import { drawCell, newCell, rangeGrid } from "./range-grid.js";

const newEditor = await loadMarkup(import.meta.resolve("./range-editor.html"));
await loadStyles(import.meta.resolve("./range-editor.css"));

/**
 * The range is its owner's, who hears of edits through `onPaint(items, weight, gesture)` and
 * `onText(text, gesture)`, and then calls `draw`. Edits of one drag share their `gesture`.
 * `onDrag(isDragging)` hears when a pointer starts and stops painting.
 */
export function rangeEditor({ label = "Starting hands", onPaint, onText, onDrag = () => {} }) {
  const element = newEditor();
  const { $, $$ } = within(element);
  const grid = rangeGrid({ label, onInspect: inspect, onStroke });
  const brushWeight = () => $(".weight").value / 100;
  const isPainting = () => $(".tool :checked").value === "paint";
  const isRandom = () => setup.any_hand.includes(shown.text?.trim().toLowerCase());
  let shown;
  let slide = Symbol("a move of the slider");
  let inspected; // the cell whose combinations are shown

  /**
   * Takes the `game`, the `text`, its `range` as `Range.to_dict` gives it, and the `wet` paint that is not in
   * the range yet. If only part of it is `kept`, the rest is drawn gray and can still be edited.
   * To show equities, add the `odds`, the range's `seat` in them, and whether they are stale.
   */
  function draw(given) {
    const isNewGame = given.game !== shown?.game;
    shown = given;
    if (isNewGame) build();
    else redraw();
  }

  function build() {
    const preset = (name, onclick) => el("button", { onclick }, name);
    $(".presets").replaceChildren(
      ...Object.entries(shown.game.presets).map(([name, kinds]) =>
        preset(name, () => onPaint(kinds, brushWeight(), startGesture())),
      ),
      // As a percentage it can be rubbed out cell by cell, which `random` cannot.
      preset("All", () => onText(brushWeight() < 1 ? `random:${brushWeight()}` : "100%")),
      preset("Clear", () => onText("")),
    );
    const { ranges = {}, note = "" } = shown.game.openings ?? {};
    const options = Object.entries(ranges).map(([name, value]) => el("option", { value }, name));
    $(".opening").replaceChildren(el("option", { value: "" }, "Opening range…"), ...options);
    $(".opening").hidden = !options.length;
    $(".opening-note").textContent = `This is ${note}.`;
    inspect("AKs");
  }

  function inspect(kind) {
    inspected = kind;
    const cells = Object.entries(setup.combinations[kind]).map(([name, cards]) =>
      update(newCell(name, ...cards.map(sign)), {
        onclick: ({ currentTarget }) => stroke(currentTarget)(currentTarget),
      }),
    );
    $(".combinations-title").textContent = `${kind} suit by suit`;
    $(".combinations").replaceChildren(...cells);
    useArrows($(".combinations"));
    redraw();
  }

  function redraw() {
    const { game, text, range, kept, odds, seat } = shown;
    const result = $(".show-equity").checked ? odds?.players[seat] : null;
    const [weights, keptWeights] = [range, kept].map((hands) => hands && Object.assign({}, ...hands.grid));
    grid.draw(game.grid, (kind) => describe(kind, weights, keptWeights, result?.by_kind), inspected);
    for (const cell of $(".combinations").children) {
      const name = spoken(setup.combinations[inspected][cell.value]);
      drawCell(cell, {
        name,
        ...describe(cell.value, range?.weights, kept?.weights, result?.by_combination),
      });
    }
    $(".opening").value = Object.values(game.openings?.ranges ?? {}).includes(text) ? text : "";
    $(".opening-note").hidden = !$(".opening").value;
    $(".top-value").textContent = percent(range?.share ?? 0, 1);
    // The slider follows the range, unless the range came from the slider.
    if (range && text !== `${$(".top").value}%`) $(".top").value = 100 * range.share;
  }

  function describe(item, weights, keptWeights, cases) {
    const weight = shown.wet?.[item] ?? weights?.[item];
    if (!weight) return {};
    const kept = keptWeights ? Math.min(keptWeights[item] ?? 0, weight) : weight;
    if (!kept) return { weight, kept, facts: ["left out by the ticked rows or the board"] };
    return { weight, kept, ...equityOf(item, cases) };
  }

  function equityOf(item, cases) {
    const { odds, isStale } = shown;
    if (!cases) return {};
    if (!cases[item]) {
      const facts = [odds.exact ? "cannot be dealt" : "not dealt in the sample"];
      return isStale ? {} : { facts, isBlocked: true };
    }
    const { equity, std_error: error } = cases[item];
    const facts = [`equity ${percent(equity)}${error ? margin(error) : ""}`];
    return { facts, color: heat(equity, odds.players.length), figure: whole(equity) };
  }

  function onStroke(cell, event) {
    if (!isPainting()) return null;
    if (event.type === "pointerdown") onDrag(true);
    return stroke(cell, event);
  }

  /** A stroke rubs out if its first cell already has the brush's weight. Shift takes the better hands too. */
  function stroke(first, { shiftKey } = {}) {
    const weight = !isRandom() && Number(first.dataset.weight) === brushWeight() ? 0 : brushWeight();
    const gesture = startGesture();
    return (cell) => onPaint([cell.value + (shiftKey ? "+" : "")], weight, gesture);
  }

  /** Nobody chose the hands of `random`, so paint takes its place. */
  function startGesture() {
    const gesture = Symbol("a stroke");
    if (isRandom()) onText("", gesture);
    return gesture;
  }

  /** Lights the cells that hold any of these combinations, such as `AhKh`, and dims the rest. Null ends it. */
  function light(names) {
    const lit = new Set(names);
    element.classList.toggle("lighting", names !== null);
    for (const cell of $$(".cell")) {
      const held = Object.keys(setup.combinations[cell.value] ?? { [cell.value]: [] });
      cell.toggleAttribute(
        "data-lit",
        held.some((name) => lit.has(name)),
      );
    }
  }

  $(".range-tools").after(grid.element);
  grid.element.addEventListener("lostpointercapture", () => onDrag(false));
  $(".top").oninput = ({ target }) => onText(`${target.value}%`, slide);
  $(".top").onchange = () => (slide = Symbol("a move of the slider"));
  $(".opening").onchange = ({ target }) => target.value && onText(target.value);
  $(".weight").oninput = ({ target }) => ($(".weight-value").textContent = `${target.value}%`);
  $(".show-equity").onchange = redraw;
  $(".tool").onchange = () => grid.element.classList.toggle("painting", isPainting());
  grid.element.classList.add("painting");
  return { element, draw, light };
}
