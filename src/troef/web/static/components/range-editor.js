// The range editor: the grid of starting hands, its tools, and the combinations of one cell.

import { useArrows } from "./arrows.js";
import { sign, spoken } from "./cards.js";
import { $, $$, el, update } from "../common/dom.js";
import { setup } from "../common/server.js";
import { counted, margin, percent, whole } from "../common/words.js";
import { onDrag } from "./brush.js";
import { heat } from "./heat.js";
import { seatColor } from "../views/poker/spot.js";

const grid = $("#grid");
let scene, actions;
let builtFor; // the game whose grid is on the page
let inspected = "AKs"; // the cell whose combinations are shown

const brushWeight = () => $("#weight").value / 100;
const isPainting = () => $("[name=tool]:checked").value === "paint";

export function drawRange(...given) {
  [scene, actions] = given;
  $("#range").hidden = !scene.game.grid;
  $("#poker").classList.toggle("gridless", !scene.game.grid);
  if (!scene.game.grid) return;
  if (builtFor !== scene.game) build(scene.game);
  update($("#range"), seatColor(scene.seat));
  draw();
}

function build(game) {
  builtFor = game;
  update(grid, { "--count": game.grid.length });
  grid.replaceChildren(...game.grid.flat().map((kind) => newCell(kind, kind)));
  useArrows(grid);
  const preset = (name, onclick) => el("button", { onclick }, name);
  $("#presets").replaceChildren(
    ...Object.entries(game.presets).map(([name, kinds]) =>
      preset(name, () => actions.paint(kinds, brushWeight())),
    ),
    preset("Clear", () => actions.setText(scene.seat, "")),
  );
  inspect("AKs");
}

function newCell(value, ...label) {
  return el("button.cell", { value }, el("span", {}, ...label), el("small"));
}

function inspect(kind) {
  inspected = kind;
  const cells = Object.entries(setup.poker.combinations[kind]).map(([name, cards]) =>
    update(newCell(name, ...cards.map(sign)), {
      onclick: ({ currentTarget }) => stroke(currentTarget)(currentTarget),
    }),
  );
  $("#combinations-title").textContent = `${kind} suit by suit`;
  $("#combinations").replaceChildren(...cells);
  useArrows($("#combinations"));
  draw();
}

function draw() {
  const { reading, odds, seat } = scene;
  const range = reading?.players[seat]?.range;
  const result = $("#show-equity").checked ? odds?.players[seat] : null;
  const weights = Object.assign({}, ...(range?.grid ?? []));
  for (const cell of grid.children) {
    drawCell(cell, cell.value, weights[cell.value], result?.by_kind[cell.value]);
    cell.classList.toggle("inspected", cell.value === inspected);
  }
  for (const cell of $("#combinations").children) {
    const name = spoken(setup.poker.combinations[inspected][cell.value]);
    drawCell(cell, name, range?.weights[cell.value], result?.by_combination[cell.value]);
  }
  $("#range-title").textContent = `Range of player ${seat + 1}`;
  if (reading) $("#range-size").textContent = summary(range, odds?.players[seat]);
  $("#top-value").textContent = percent(range?.share ?? 0, 1);
  // The slider follows the range, unless the range came from the slider.
  if (range && scene.state.player[seat] !== `${$("#top").value}%`) $("#top").value = 100 * range.share;
}

function summary(range, result) {
  if (!range) return "Mend the text, or clear it, to paint";
  return counted(range.combinations, "combination") + (result ? ` · equity ${percent(result.equity)}` : "");
}

function drawCell(cell, name, dryWeight = 0, found = undefined) {
  const weight = scene.wet[cell.value] ?? dryWeight;
  const equity = weight ? found?.equity : undefined;
  const isBlocked = weight > 0 && !found && scene.odds && !scene.isStale && $("#show-equity").checked;
  const facts = [name, `weight ${whole(weight)}%`];
  if (equity !== undefined)
    facts.push(`equity ${percent(equity)}${found.std_error ? margin(found.std_error) : ""}`);
  if (isBlocked) facts.push(scene.odds.exact ? "cannot be dealt" : "not dealt in the sample");
  const title = facts.join(", ");
  // An edit leaves most cells as they are, and restyling all of them makes a drag stutter.
  if (cell.title === title && cell.dataset.weight === String(weight)) return;
  update(cell, {
    title,
    "aria-label": title,
    "aria-pressed": weight > 0,
    "data-weight": weight,
    "data-blocked": isBlocked ? "" : null,
    "--weight": weight,
    "--heat": equity === undefined ? null : heat(equity, scene.odds.players.length),
  });
  cell.lastChild.textContent = equity === undefined ? "" : whole(equity);
}

/** A stroke rubs out if its first cell already has the brush's weight. Shift takes the better hands too. */
function stroke(first, { shiftKey } = {}) {
  const weight = Number(first.dataset.weight) === brushWeight() ? 0 : brushWeight();
  const gesture = Symbol("a stroke");
  return (cell) => actions.paint([cell.value + (shiftKey ? "+" : "")], weight, gesture);
}

onDrag(grid, (cell, event) => {
  inspect(cell.value);
  if (!isPainting()) return null;
  // On a phone the players stand above the grid, and their growing text must not move it under the finger.
  Object.assign($("#spot").style, { height: `${$("#spot").offsetHeight}px`, overflow: "clip" });
  return stroke(cell, event);
});
grid.addEventListener("lostpointercapture", () => $("#spot").removeAttribute("style"));
// A click that no pointer made comes from a key or a screen reader.
grid.onclick = (event) => {
  const cell = event.target.closest("button");
  if (cell && event.detail === 0 && isPainting()) stroke(cell, event)(cell);
};
grid.oncontextmenu = (event) => event.preventDefault();
grid.addEventListener("focusin", ({ target }) => inspect(target.value));
$("#top").oninput = ({ target }) => actions.setText(scene.seat, `${target.value}%`, target);
$("#weight").oninput = ({ target }) => ($("#weight-value").textContent = `${target.value}%`);
$("#show-equity").onchange = draw;
for (const tool of $$("[name=tool]"))
  tool.onchange = () => grid.classList.toggle("inspecting", !isPainting());
