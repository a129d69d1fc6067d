// A player's graph and figures.

import { el, within, write } from "../../common/dom.js";
import { counted, percent } from "../../common/words.js";
import { amount, fixed } from "../../components/amounts.js";
import { fact } from "../../components/figures.js";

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

const cents = (value) => Number(value.toFixed(2));
const money = (value) => amount(cents(value), "exceptZero");

export function drawResults(
  root,
  { player, players = [], results = [], skipped = [], skipped_count: count },
  unit,
) {
  const { $ } = within(root);
  const row = results.find((each) => each.unit === unit) ?? results[0];
  $(".player").placeholder = player ?? "";
  $(".known-players").replaceChildren(...players.map((value) => el("option", { value })));
  $(".skipped").hidden = !count;
  write(
    $(".skipped summary"),
    count ? `Skipped: ${counted(count, "hand")} or ${count === 1 ? "file" : "files"}` : "",
  );
  $(".skipped ul").replaceChildren(...skipped.map((line) => el("li", {}, line)));
  $(".unit").replaceChildren(...results.map((each) => el("option", { value: each.unit }, each.unit)));
  $(".unit").value = row?.unit;
  $(".unit").hidden = results.length < 2;
  write($(".winnings-title"), row ? `Winnings of ${player} in ${row.unit}` : "Winnings");
  $(".winnings-graph").replaceChildren(
    row?.graph ? winnings(row) : el("p.note", {}, "There are no hands to draw."),
  );
  $(".style .facts").replaceChildren(...(row ? facts(row) : []));
}

/** The server draws it, as for the reports. */
function winnings(row) {
  return document.createRange().createContextualFragment(row.graph);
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
