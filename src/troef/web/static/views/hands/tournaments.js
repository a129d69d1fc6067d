// What the tournaments in the summaries cost and paid.

import { el, within, write } from "../../common/dom.js";
import { capitalized } from "../../common/words.js";
import { amount, gain } from "../../components/amounts.js";
import { sheet } from "../../components/figures.js";
import { when } from "./list.js";
import { graph } from "./results.js";

const NONE = "These files hold no tournament summaries. Sites write those apart from the hands.";

export function drawTournaments(
  root,
  { headline, unit, units, tables = {}, notes = [], latest = [], count, ...rest },
) {
  const { $ } = within(root);
  write($(".prizes-title"), unit ? `Tournament results in ${unit}` : "Tournament results");
  $(".prizes-graph").replaceChildren(graph(rest.graph ?? ""));
  const isEmpty = units?.length === 0 && !headline.includes("filtered");
  write($(".prizes-note"), isEmpty ? NONE : [headline, ...notes].join(" "));
  $(".prize-tables").replaceChildren(...Object.entries(tables).map(totals));
  write(
    $(".played-title"),
    count > latest.length ? `The latest ${latest.length} of ${amount(count)}` : "Tournaments",
  );
  const headings = ["Date", "Place", "Cost", "Won", "Net", "Site"];
  $(".played").replaceChildren(...(latest.length ? sheet(headings, latest.map(row)) : []));
}

function totals([split, [[, ...headings], ...rows]]) {
  const table = el("table.sheet", {}, ...sheet([capitalized(split), ...headings], rows));
  return el("div.scrolls", { tabindex: 0, role: "group", "aria-label": `By ${split}` }, table);
}

function row({ time, name, site, place, players, cost, won, net }) {
  return [
    el("span", { title: name }, when(time).slice(0, 10) || "No date"),
    el("span", {}, amount(place), el("small", {}, players ? ` of ${amount(players)}` : "")),
    amount(cost),
    amount(won),
    el("b", { "data-sign": Math.sign(net) }, gain(net)),
    site,
  ];
}
