// A player's graph and figures.

import { el, within, write } from "../../common/dom.js";
import { capitalized, percent } from "../../common/words.js";
import { amount, fixed } from "../../components/amounts.js";
import { fact, sheet } from "../../components/figures.js";
import { refill } from "../../components/form.js";

const RATES = {
  vpip: "VPIP",
  preflop_raise: "PFR",
  open_raise: "Open",
  steal: "Steal",
  three_bet: "3-bet",
  fold_to_three_bet: "Fold to 3-bet",
  c_bet: "C-bet",
  fold_to_c_bet: "Fold to c-bet",
  aggression: "Aggression",
  went_to_showdown: "WTSD",
  won_at_showdown: "W$SD",
};
const COLUMNS = ["vpip", "preflop_raise", "three_bet"];

const cents = (value) => Number(value.toFixed(2));
const money = (value) => amount(cents(value), "exceptZero");

/** `onFilter(changes)` hears of the row of the table that is pressed. */
export function drawResults(root, { player, results, error, errors = {} }, by, onFilter) {
  const { $ } = within(root);
  const why =
    error || Object.keys(errors).length
      ? ""
      : player
        ? "No hand fits the filters."
        : "There are no hands here.";
  write($(".winnings-title"), results ? `Winnings of ${player} in ${results.unit}` : "Winnings");
  $(".winnings-graph").replaceChildren(results ? graph(results.graph) : el("p.note", {}, why));
  write($(".skill"), results?.verdict ?? "");
  $(".style .facts").replaceChildren(...(results && !by ? facts(results) : []));
  refill($(".split"), results && by ? table(results.rows, by, onFilter) : []);
}

/** The server draws it, as for the reports. */
export function graph(html) {
  const figure = document.createRange().createContextualFragment(html);
  figure.querySelector("svg svg")?.setAttribute("aria-hidden", true);
  return figure;
}

function table(rows, by, onFilter) {
  function cells(row) {
    const [label, changes] = [capitalized(row.label), filtersOf(row, by)];
    return [
      changes
        ? el("button.quiet", { title: "Show only these hands", onclick: () => onFilter(changes) }, label)
        : label,
      amount(row.hands),
      el("b", { "data-sign": Math.sign(row.net) }, money(row.net)),
      el(
        "span",
        {},
        fixed(row.bb_per_100, 1, "exceptZero"),
        el("small", {}, row.std_error === null ? "" : ` ±${fixed(row.std_error, 0)}`),
      ),
      ...COLUMNS.map((key) => (row[key] === null ? "–" : percent(row[key], 0))),
    ];
  }
  return sheet(
    [capitalized(by), "Hands", "Net", "bb/100", ...COLUMNS.map((key) => RATES[key])],
    rows.map(cells),
  );
}

/** Those that choose the hands of a row, if any do. */
function filtersOf({ position, game, stakes, month, holding }, by) {
  if (by === "position") return { position };
  if (by === "stakes") return { game, stakes: stakes.join("/") };
  if (by === "holding") return /^[2-9TJQKA]{2}[so]?$/.test(holding) && { holding };
  if (!/^[0-9]{4}-[0-9]{2}$/.test(month)) return null;
  const days = new Date(...month.split("-").map(Number), 0).getDate();
  return { since: `${month}-01`, until: `${month}-${days}` };
}

function facts(row) {
  const rate = (name, value, error) =>
    fact(name, fixed(value, 1, "exceptZero"), error === null ? "" : `±${fixed(error, 1)}`);
  return [
    fact("Hands", amount(row.hands)),
    fact("Net", money(row.net)),
    fact("Adjusted", money(row.expected_net)),
    fact("Rake", row.rake === null ? "?" : amount(cents(row.rake))),
    rate("bb/100", row.bb_per_100, row.std_error),
    rate("Adjusted bb/100", row.expected_bb_per_100, row.expected_std_error),
    ...Object.entries(RATES).map(([key, name]) =>
      fact(name, row[key] === null ? "–" : percent(row[key], 1), `of ${amount(row.chances[key])}`),
    ),
  ];
}
