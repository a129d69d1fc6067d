// The strategy chart. Each cell is a button that lays a hand of its own on the table.

import { $$, el, update } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";

const { actions, rows: ROWS, up_cards: upCards } = setup.views.blackjack;

/** `onChoose({section, row, up, action})` hears of a cell. Near a Charlie, its section is a number of cards. */
export function mountChart(tables, keys, onChoose) {
  let shown = {};
  let marked = [];

  /** With `isChange`, the cells that differ from those of the last chart are marked. */
  function drawChart({ chart, legend = {} }, isChange) {
    const near = Object.entries(chart?.near_charlie ?? {});
    $$("table", tables)
      .slice(Object.keys(ROWS).length)
      .forEach((table) => table.remove());
    tables.append(...near.map(([cards, rows]) => newTable(cards, Object.keys(rows))));
    useArrows(tables);
    for (const button of $$("button", tables)) {
      const { section, row, up } = button.dataset;
      const cell = (chart?.[section] ?? chart?.near_charlie[section])?.[row][up] ?? "";
      const isChanged = isChange && cell !== "" && cell !== button.dataset.cell;
      update(button, {
        "data-cell": cell,
        "data-action": actions[cell],
        "data-changed": isChanged ? "" : null,
      });
    }
    shown = { legend, plays: [] };
    draw();
    markCell(...marked);
  }

  function drawIndices(plays) {
    shown = { ...shown, plays };
    draw();
  }

  function draw() {
    const { legend = {}, plays } = shown;
    for (const button of $$("button", tables)) {
      const { section, row, up, cell = "" } = button.dataset;
      const hand = `${section === "pairs" ? "pair" : section} ${row}`;
      const own = plays.filter((play) => play.hand === hand && play.up === up);
      const words = own.map((play) => play.words);
      // A cell has room for its most valuable play.
      button.replaceChildren(
        cell,
        ...own.slice(0, 1).map((play) => el("small", { "--length": play.sign.length }, play.sign)),
      );
      update(button, {
        "aria-label": [`${nameOf(section, row)} against ${up}: ${legend[cell] ?? "unknown"}`, ...words].join(
          "; ",
        ),
        title: words.join("; ") || null,
      });
    }
    const newKey = (attributes, cell, meaning) => el("li", {}, el("span", attributes, cell), meaning);
    const isChanged = $$("[data-changed]", tables).length > 0;
    keys.replaceChildren(
      ...Object.entries(legend).map(([cell, text]) =>
        newKey({ "data-action": actions[cell] }, cell, capitalized(text)),
      ),
      ...(isChanged ? [newKey({ "data-action": "hit", "data-changed": "" }, "", "Just changed")] : []),
    );
  }

  /** `places` are the sections and rows that the hand may be in. The first that the chart has is marked. */
  function markCell(places = [], up = null) {
    marked = [places, up];
    const buttons = $$("button", tables);
    const isAt = ({ dataset }, [section, row]) =>
      dataset.section === section && dataset.row === row && dataset.up === up;
    const [current] = places.flatMap((place) => buttons.filter((button) => isAt(button, place)));
    for (const button of buttons) button.ariaCurrent = button === current ? "true" : null;
  }

  tables.append(...Object.entries(ROWS).map(([section, rows]) => newTable(section, rows)));
  tables.onclick = ({ target }) => {
    const { section, row, up, action } = target.closest("button")?.dataset ?? {};
    if (action) onChoose({ section, row, up, action });
  };
  return { drawChart, drawIndices, markCell };
}

function nameOf(section, row) {
  if (!(section in ROWS)) return `${capitalized(row)} of ${section} cards`;
  return section === "pairs" ? `Pair of ${row}s` : `${capitalized(section)} ${row}`;
}

function newTable(section, rows) {
  const newCell = (row, up) =>
    el("td", {}, el("button", { "data-section": section, "data-row": row, "data-up": up }));
  const newRow = (row) => {
    const label = section === "pairs" ? `${row},${row}` : row;
    return el("tr", {}, el("th", { scope: "row" }, label), ...upCards.map((up) => newCell(row, up)));
  };
  const title = section in ROWS ? capitalized(section) : `${section} cards`;
  const headings = [title, ...upCards].map((text) => el("th", { scope: "col" }, text));
  const head = el("thead", {}, el("tr", {}, ...headings));
  return el(section in ROWS ? "table" : "table.near-charlie", {}, head, el("tbody", {}, ...rows.map(newRow)));
}
