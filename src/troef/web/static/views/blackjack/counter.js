// Counting: the index plays on the chart, and the bets for a bankroll.

import { el, fill, within, write } from "../../common/dom.js";
import { Line, setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { typing } from "../../components/undo.js";
import { choose } from "./rules.js";

// A link without `lists` has none, as it always had. The view itself opens with the command's, in USUAL_PLAYS.
export const COUNTING = { system: "hi-lo", indices: 0, lists: "", hide_indices: false, penetration: "75" };
export const USUAL_PLAYS = { lists: "illustrious-18", hide_indices: true };
const STAKES = {
  bankroll: "",
  spread: "12",
  unit: "",
  risk: "",
  chip: "",
  table_min: "",
  table_max: "",
  rounds_per_hour: "100",
  hours: "",
  trip_bankroll: "",
};
export const BETS = { ...STAKES, ramp: "", enter: "", leave: "" };
export const LISTS = ["", "illustrious-18", "fab-4", "illustrious-18,fab-4"];

const TYPED = ["penetration", ...Object.keys(BETS)];

export function mountCounter(root, edit, drawIndices) {
  const { $, showError } = within(root);
  const lines = { indices: new Line("blackjack/indices"), bets: new Line("blackjack/bets") };
  let found = {}; // the index plays take seconds, so they stay for as long as their question does
  let asked = null; // the same for the bets
  let state;

  const chosenLists = () => state.lists.split(",").filter(Boolean);
  const hasBankroll = () => state.bankroll.trim() !== "";
  const isChosen = ({ lists }, rank) =>
    rank < state.indices || lists.some((name) => chosenLists().includes(name));
  const chosenPlays = () => found.answer?.plays?.filter(isChosen) ?? [];

  function update(newState, rules) {
    state = newState;
    for (const field of TYPED) fill($(`.${field}`), state[field]);
    choose($(".system"), state.system);
    choose($(".indices"), state.lists || state.indices);
    $(".show-indices").checked = !state.hide_indices;
    // A choice that a link makes must not be out of sight.
    $(".more-stakes").open ||= [...$(".more-stakes").querySelectorAll("input")].some(
      (input) => input.value !== { ...COUNTING, ...BETS }[input.className],
    );
    const game = { rules, system: state.system, penetration: state.penetration };
    const isNeeded = (state.indices || state.lists) && (hasBankroll() || !state.hide_indices);
    const wanted = JSON.stringify(game);
    const question = isNeeded || wanted === found.question ? wanted : null;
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
    const isShown = Boolean(question && !state.hide_indices && (state.indices || state.lists));
    drawIndices(isShown ? chosenPlays() : []);
    showError("indices", answer?.error);
    const notes = [isShown && answer?.note, ...chosenLists().map((name) => answer?.lacking?.[name])];
    write(
      $(".indices-note"),
      isShown && !answer ? "Working out the indices…" : notes.filter(Boolean).join(" "),
    );
  }

  async function findBets(game) {
    const stakes = Object.fromEntries(Object.keys(STAKES).map((field) => [field, state[field]]));
    const { ramp, enter, leave } = state;
    // The usual spread gives way to a ramp of one's own.
    if (ramp.trim() && stakes.spread === STAKES.spread) stakes.spread = "";
    const plays = chosenPlays().map(({ sign, words, lists, ...play }) => play);
    const question = { ...game, plays, stakes, ramp, enter, leave };
    const isWaiting = Boolean(hasBankroll() && found.question && !found.answer);
    const key = JSON.stringify([question, isWaiting]);
    if (key === asked) return;
    asked = key;
    lines.bets.cancel();
    if (hasBankroll()) drawBets({ note: "Playing shoes…" });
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
        el(
          name === "Not safe" ? "div.unsafe" : "div",
          {},
          el("dt.note", {}, name),
          el("dd", {}, capitalized(text)),
        ),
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
  $(".indices").onchange = ({ target }) => {
    const isList = LISTS.includes(target.value);
    edit({
      lists: isList ? target.value : "",
      indices: isList ? 0 : Number(target.value),
      hide_indices: false,
    });
  };
  $(".show-indices").onchange = ({ target }) => edit({ hide_indices: !target.checked });
  $(".terms").append(
    ...Object.entries(setup.views.blackjack.terms).map(([term, text]) =>
      el("p", {}, el("strong", {}, term), ` ${text}`),
    ),
  );
  for (const field of TYPED)
    $(`.${field}`).oninput = (event) => edit({ [field]: event.target.value }, typing(event));
  return { update, forgetFailures, redraw: drawPlays };
}
