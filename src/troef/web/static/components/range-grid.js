// The grid of starting hands. It knows nothing of what its cells show, or of what a stroke does.

import { el, update } from "../common/dom.js";
import { loadStyles } from "../common/parts.js";
import { whole } from "../common/words.js";
import { useArrows } from "./arrows.js";
import { onDrag } from "./brush.js";

await loadStyles(import.meta.resolve("./range-grid.css"));

const looks = new WeakMap(); // how each cell was last drawn

/**
 * `onInspect(kind)` hears of the cell that is pressed or gets the focus. `onStroke(cell, event)` hears of the
 * start of a drag or a key's click, and gives the function to call for each of its cells, or nothing.
 */
export function rangeGrid({ label, onInspect = () => {}, onStroke = () => null }) {
  const element = el("div.range-grid", { role: "group", "aria-label": label });
  let builtRows;

  /** `rows` is a game's `grid`, and `describe(kind)` gives what `drawCell` takes. */
  function draw(rows, describe, inspected = null) {
    if (rows !== builtRows) {
      builtRows = rows;
      update(element, { "--count": rows.length });
      element.replaceChildren(...rows.flat().map((kind) => newCell(kind, kind)));
      useArrows(element);
    }
    for (const cell of element.children) {
      drawCell(cell, describe(cell.value));
      cell.classList.toggle("inspected", cell.value === inspected);
    }
  }

  onDrag(element, (cell, event) => {
    onInspect(cell.value);
    return onStroke(cell, event);
  });
  // A click that no pointer made comes from a key or a screen reader.
  element.onclick = (event) => {
    const cell = event.target.closest("button");
    if (cell && event.detail === 0) onStroke(cell, event)?.(cell);
  };
  element.oncontextmenu = (event) => event.preventDefault();
  element.addEventListener("focusin", ({ target }) => onInspect(target.value));
  return { element, draw };
}

export function newCell(value, ...label) {
  return el("button.cell", { value }, el("span", {}, ...label), el("small"));
}

/**
 * The cell fills with `color` as far as it is `kept`, and with gray up to its weight.
 * The `facts` are for its tooltip and for screen readers.
 */
export function drawCell(
  cell,
  { name = cell.value, weight = 0, kept = weight, color = null, figure = "", facts = [], isBlocked },
) {
  const title = [name, `weight ${whole(weight)}%`, ...facts].join(", ");
  // An edit leaves most cells as they are, and restyling all of them makes a drag stutter.
  const look = JSON.stringify([title, weight, kept, color, figure, isBlocked]);
  if (looks.get(cell) === look) return;
  looks.set(cell, look);
  update(cell, {
    title,
    "aria-label": title,
    "aria-pressed": weight > 0,
    "data-weight": weight,
    "data-blocked": isBlocked ? "" : null,
    "data-left-out": weight && !kept ? "" : null,
    "--weight": weight,
    "--kept": kept,
    "--heat": color,
  });
  cell.lastChild.textContent = figure;
}
