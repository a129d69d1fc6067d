// The grid of starting hands, with each cell parted among some actions by their colors.

import { el, update } from "../common/dom.js";
import { loadStyles } from "../common/parts.js";
import { setup } from "../common/server.js";
import { percent } from "../common/words.js";
import { rangeGrid } from "./range-grid.js";

await loadStyles(import.meta.resolve("./action-grid.css"));

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** An action's color, on which the page's ink can be read in either theme. */
export const shade = (color) => `light-dark(${color}, oklch(from ${color} calc(l - 0.24) c h))`;

/** A background with a stripe for each weight. */
export function stripes(weights, colors) {
  const end = (count) => `${((100 * sum(weights.slice(0, count))) / (sum(weights) || 1)).toFixed(1)}%`;
  return `linear-gradient(to right, ${colors.map((color, at) => `${shade(color)} ${end(at)} ${end(at + 1)}`)})`;
}

export const mixBar = (weights, colors) => el("span.mix-bar", { "--stripes": stripes(weights, colors) });

export function actionGrid({ label, onInspect }) {
  const grid = rangeGrid({ label, onInspect });
  grid.element.classList.add("action-grid");

  /**
   * `rows` are as `Decision.grid` gives them. The fullest cell is drawn full, and the others to scale.
   * If some hand classes are `lit`, the rest are dimmed.
   */
  function draw({ grid: rows, actions, colors }, inspected, lit = null) {
    const cells = Object.assign({}, ...rows);
    const fullest = Math.max(...Object.values(cells).map(sum)) || 1;

    function describe(kind) {
      const weight = sum(cells[kind]);
      const facts = actions.map((action, at) => `${action} ${percent(cells[kind][at] / weight, 0)}`);
      return weight > fullest / 2000 ? { weight, facts } : {};
    }

    update(grid.element, { "--fullest": fullest });
    grid.draw(setup.games.holdem.grid, describe, inspected);
    for (const cell of grid.element.children)
      update(cell, {
        "--stripes": stripes(cells[cell.value], colors),
        "data-dim": lit && !lit.has(cell.value) ? "" : null,
      });
  }

  return { element: grid.element, draw };
}
