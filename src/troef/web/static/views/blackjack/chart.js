// The strategy chart. Each cell is a button that lays its hand on the table.

import { $$, el, update } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";

const { actions, rows, up_cards: upCards } = setup.views.blackjack;

export function mountChart(tables, keys) {
  /** With `isChange`, the cells that differ from those of the last chart are marked. */
  function drawChart({ chart, legend = {} }, { isChange, onChoose }) {
    let changes = 0;
    for (const button of $$("button", tables)) {
      const { section, row, up } = button.dataset;
      const cell = chart?.[section][row][up] ?? "";
      const isChanged = isChange && cell !== "" && cell !== button.textContent;
      changes += isChanged;
      button.textContent = cell;
      update(button, {
        "aria-label": `${nameOf(section, row)} against ${up}: ${legend[cell] ?? "unknown"}`,
        "data-action": actions[cell],
        "data-changed": isChanged ? "" : null,
        onclick: () => onChoose(rows[section][row], up),
      });
    }
    const newKey = (attributes, cell, meaning) => el("li", {}, el("span", attributes, cell), meaning);
    keys.replaceChildren(
      ...Object.entries(legend).map(([cell, text]) =>
        newKey({ "data-action": actions[cell] }, cell, capitalized(text)),
      ),
      ...(changes ? [newKey({ "data-action": "hit", "data-changed": "" }, "", "Just changed")] : []),
    );
  }

  function markCell([section, row] = [], up = null) {
    for (const button of $$("button", tables)) {
      const { dataset } = button;
      button.ariaCurrent =
        dataset.section === section && dataset.row === row && dataset.up === up ? "true" : null;
    }
  }

  tables.append(...Object.keys(rows).map(newTable));
  useArrows(tables);
  return { drawChart, markCell };
}

function nameOf(section, row) {
  return section === "pairs" ? `Pair of ${row}s` : `${capitalized(section)} ${row}`;
}

function newTable(section) {
  const newCell = (row, up) =>
    el("td", {}, el("button", { "data-section": section, "data-row": row, "data-up": up }));
  const newRow = (row) => {
    const label = section === "pairs" ? `${row},${row}` : row;
    return el("tr", {}, el("th", { scope: "row" }, label), ...upCards.map((up) => newCell(row, up)));
  };
  const headings = [capitalized(section), ...upCards].map((text) => el("th", { scope: "col" }, text));
  const body = el("tbody", {}, ...Object.keys(rows[section]).map(newRow));
  return el("table", {}, el("thead", {}, el("tr", {}, ...headings)), body);
}
