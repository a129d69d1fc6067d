// Tournaments: what the stacks are worth, and when to push or call.

import { el, within, write } from "../../common/dom.js";
import { writeLink } from "../../common/links.js";
import { Line } from "../../common/server.js";
import { percent } from "../../common/words.js";
import { amount, fixed } from "../../components/amounts.js";
import { sheet, warnings } from "../../components/figures.js";
import { addBoxes, form, pick } from "../../components/form.js";
import { stage } from "../../components/stage.js";
import { addTableForm, TABLE } from "../../components/table-form.js";
import { mountCharts } from "./charts.js";

const EXAMPLE = {
  stacks: "Ann 4,000\nBob 9,000\nCy 6,500\nDi 12,000",
  payouts: "50 30 20",
  blinds: "250/500",
  big_blind_ante: "500",
};
const PLACES = ["1st", "2nd", "3rd", "4th", "5th"];
const PAUSE = 250; // after a key, as a full table takes seconds

export const name = "Tournament";
export const fields = { ...TABLE, fix: "", push: 1, call: "" };

export function mount(view, remember) {
  const root = stage(view);
  const { $ } = within(root);
  addTableForm(root);
  addBoxes(root);
  const [pricer, solver] = [new Line("tournament/prizes"), new Line("tournament/charts")];
  const inputs = form(root, fields, (changes) => ask(changes, PAUSE));
  const drawCharts = mountCharts(root, (changes) => {
    remember((state = { ...state, ...changes }));
    drawCharts(chart, state);
  });
  let state, timer;
  let chart = null;

  async function ask(changes, pause = 0) {
    remember((state = { ...state, ...changes }));
    $(".to-preflop").href = writeLink("preflop", TABLE, state);
    clearTimeout(timer);
    solver.cancel();
    $(".charts").toggleAttribute("data-stale", true);
    write($(".charts-status"), "Solving…");
    const prizes = await pricer.ask({ form: pick(state, TABLE) });
    if (!prizes) return;
    drawPrizes(prizes);
    drawFaults(prizes);
    if (prizes.error || Object.keys(prizes.errors).length) showChart({});
    else if (pause) timer = setTimeout(solve, pause, prizes);
    else solve(prizes);
  }

  async function solve(prizes) {
    const answer = await solver.ask({ form: pick(state, TABLE), fix: state.fix });
    if (!answer) return;
    drawFaults({ ...prizes, ...answer });
    showChart(answer);
  }

  function drawFaults(answer) {
    inputs.mark(answer.errors);
    $(".table-warnings").replaceChildren(...warnings(answer.warnings));
  }

  function showChart(answer) {
    chart = answer.ranges ? answer : null;
    $(".charts").removeAttribute("data-stale");
    write($(".charts-error"), answer.error ?? "");
    write(
      $(".charts-status"),
      !chart
        ? "Not solved"
        : chart.exact
          ? `Exact for ${chart.game}`
          : "Estimate: three-way showdowns are sampled",
    );
    drawCharts(chart, state);
  }

  function drawPrizes({ players, payouts, bounties, bubble_factors: factors, error }) {
    $(".worth-tables").hidden = !players;
    $(".worth-note").hidden = Boolean(players);
    write($(".worth-note"), error ?? "Give stacks and prizes to see each player's share.");
    if (!players) return;
    const money = (value) => fixed(value, payouts.reduce((a, b) => a + b) >= 10 ? 2 : 4);
    const row = ({ name, stack, value, bounty_value: bounty, chip_split: split, places, paid }) => [
      name,
      amount(stack),
      el("b", {}, money(value)),
      ...(bounties ? [money(bounty)] : []),
      money(split),
      ...[...places, paid].map((chance) => percent(chance, 1)),
    ];
    const places = PLACES.slice(0, players[0].places.length);
    $(".values").replaceChildren(
      ...sheet(
        ["Player", "Stack", "Value", ...(bounties ? ["Of bounties"] : []), "By chips", ...places, "Paid"],
        players.map(row),
      ),
    );
    const names = factors.map((_, seat) => players[seat].name);
    // A factor is missing where there can be no all-in, or where winning one gains nothing.
    const factor = (value, a, b) =>
      value !== null ? fixed(value, 2) : a !== b && players[a].stack && players[b].stack ? "∞" : "·";
    const rows = factors.map((each, a) => [names[a], ...each.map((value, b) => factor(value, a, b))]);
    $(".factors").replaceChildren(...sheet(["Bubble factor", ...names.map((other) => `v ${other}`)], rows));
  }

  return function open(linked) {
    ask(linked ?? { ...fields, ...EXAMPLE });
    inputs.draw(state);
    inputs.reveal(state);
  };
}
