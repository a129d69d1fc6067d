// Counting: the index plays on the chart, and the bets for a bankroll.

import { el, fill, within, write } from "../../common/dom.js";
import { Line, setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { typing } from "../../components/undo.js";
import { choose } from "./rules.js";

export const COUNTING = { system: "hi-lo", indices: 0, penetration: "75" };
export const STAKES = { bankroll: "", spread: "12", unit: "", rounds_per_hour: "100" };

const TYPED = ["penetration", ...Object.keys(STAKES)];

export function mountCounting(root, edit, drawIndices) {
  const { $, showError } = within(root);
  const lines = { indices: new Line("blackjack/indices"), bets: new Line("blackjack/bets") };
  let found = {}; // the index plays take seconds, so they stay for as long as their question does
  let asked = null; // the same for the bets
  let state;

  const chosenPlays = () => found.answer?.plays?.slice(0, state.indices) ?? [];

  function update(newState, rules) {
    state = newState;
    for (const field of TYPED) fill($(`.${field}`), state[field]);
    for (const field of ["system", "indices"]) choose($(`.${field}`), state[field]);
    const game = { rules, system: state.system, penetration: state.penetration };
    const question = state.indices ? JSON.stringify(game) : null;
    if (question !== found.question) {
      found = { question };
      lines.indices.cancel();
      if (question) findIndices(game);
    }
    drawPlays();
    findBets(game);
  }

  async function findIndices(game) {
    const answer = await lines.indices.ask(game);
    if (!answer) return;
    found.answer = answer;
    drawPlays();
    findBets(game);
  }

  function drawPlays() {
    const { question, answer } = found;
    drawIndices(chosenPlays());
    showError("indices", answer?.error);
    write($(".indices-note"), question && !answer ? "Working out the indices…" : (answer?.note ?? ""));
  }

  async function findBets(game) {
    const stakes = Object.fromEntries(Object.keys(STAKES).map((field) => [field, state[field]]));
    const plays = chosenPlays().map(({ sign, words, ...play }) => play);
    const question = { ...game, ...stakes, plays, insure: found.answer?.insure ?? null };
    const hasBankroll = state.bankroll.trim() !== "";
    const isWaiting = Boolean(hasBankroll && found.question && !found.answer);
    const key = JSON.stringify([question, isWaiting]);
    if (key === asked) return;
    asked = key;
    lines.bets.cancel();
    if (hasBankroll) drawBets({ note: "Playing shoes…" });
    const answer = !isWaiting && (await lines.bets.ask(question));
    if (answer) drawBets(answer);
  }

  function drawBets({
    error,
    errors = {},
    figures = [],
    counts: [headings = [], ...counts] = [],
    note = "",
  }) {
    for (const field of TYPED) showError(field, errors[field]);
    showError("plan", error);
    write($(".plan-note"), note);
    $(".plan").replaceChildren(
      ...figures.map(([name, text]) =>
        el("div", {}, el("dt.note", {}, name), el("dd", {}, capitalized(text))),
      ),
    );
    const newRow = (tag, texts) => el("tr", {}, ...texts.map((text) => el(tag, {}, text)));
    $(".counts").hidden = !counts.length;
    $(".counts").replaceChildren(newRow("th", headings), ...counts.map((row) => newRow("td", row)));
  }

  /** What failed is asked again by the next update. */
  function forgetFailures() {
    if (found.answer?.error) found = {};
    if ($(".plan-error").textContent) asked = null;
  }

  $(".system").append(
    ...Object.entries(setup.views.blackjack.systems).map(([value, name]) => el("option", { value }, name)),
  );
  $(".system").onchange = ({ target }) => edit({ system: target.value });
  $(".indices").onchange = ({ target }) => edit({ indices: Number(target.value) });
  for (const field of TYPED)
    $(`.${field}`).oninput = (event) => edit({ [field]: event.target.value }, typing(event));
  return { update, forgetFailures, redraw: drawPlays };
}
