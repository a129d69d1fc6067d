// The histories that the server was given. The filters choose the hands for everything below them.

import { el, within, write } from "../../common/dom.js";
import { LinkError } from "../../common/links.js";
import { uniqueName } from "../../common/parts.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, counted, percent } from "../../common/words.js";
import { warnings } from "../../components/figures.js";
import { addBoxes, form, pick } from "../../components/form.js";
import { stage } from "../../components/stage.js";
import { mountGrades } from "./grades.js";
import { mountList } from "./list.js";
import { mountReplayer } from "./replayer.js";
import { drawResults } from "./results.js";
import { decisionsOf } from "./step-grade.js";
import { drawTournaments } from "./tournaments.js";

const FILTERS = {
  since: "",
  until: "",
  game: "",
  stakes: "",
  holding: "",
  position: "",
  versus: "",
  pot_type: "",
  flop_players: "",
  board: "",
  min_stack: "",
  max_stack: "",
  did: [],
  result: "",
  min_pot: "",
  max_pot: "",
};
const FORM = { player: "", ...FILTERS, sort: "time", reverse: false, bb: false, unit: "" };
const PAUSE = 120; // after a key
const WATCH = 5000; // between looks at whether the files have changed
const { positions, plays, pot_types: potTypes } = setup.views.hands;

export const name = "Hands";
export const fields = {
  ...FORM,
  show: "hands",
  by: "",
  list: "hands",
  page: 1,
  hand: "",
  step: 0,
  action: 0,
};

export function mount(view, remember) {
  const root = stage(view);
  const { $, $$ } = within(root);
  const [starter, watcher, finder, counter, reader] = ["ready", "stamp", "found", "tournaments", "hand"].map(
    (route) => new Line(`hands/${route}`),
  );
  addBoxes(root);
  const inputs = form(root, fields, edit);
  const list = mountList(root, { edit, choose });
  const drawReplay = mountReplayer(root, (step) => edit({ step }), onHandGraded);
  const lookForGrades = mountGrades(root, {
    question: () => ({ form: formOf(), by: state.by || "position" }),
    choose,
    onGraded: fetchHand,
  });
  let state, hand;
  let found = {};

  function edit(changes, event) {
    const names = Object.keys(changes);
    const isOtherList = names.some((field) => field in FORM);
    // Another player, or the other kind of result, may not have the currency.
    const dropsUnit = "player" in changes || "show" in changes;
    remember(
      (state = { ...state, ...(isOtherList && { page: 1 }), ...(dropsUnit && { unit: "" }), ...changes }),
    );
    if ("list" in changes) showGrades();
    else if (!("step" in changes)) find(event?.inputType ? PAUSE : 0);
    draw();
  }

  function formOf() {
    return { ...pick(state, FILTERS), player: state.player, unit: state.unit, bb: state.bb };
  }

  async function find(pause = 0) {
    const { show, by, sort, reverse, page } = state;
    [finder, counter].forEach((line) => line.cancel());
    $(".browser").toggleAttribute("data-stale", true);
    lookForGrades();
    const asked = state;
    const answer = await (show === "hands"
      ? finder.ask({ form: formOf(), by: by || "position", sort, reverse, page }, pause)
      : counter.ask({ form: formOf() }, pause));
    if (!answer) return;
    found = answer;
    $(".browser").removeAttribute("data-stale");
    drawScope(answer);
    if (show === "tournaments") return drawTournaments(root, answer);
    drawResults(root, answer, by, edit);
    list.draw(answer, asked);
    draw();
    showGrades();
    if (!hand || (answer.player && hand.askedFor !== answer.player)) await fetchHand();
  }

  function showGrades() {
    lookForGrades(state.list === "mistakes" && state.show === "hands" ? found.results?.hands : 0);
  }

  async function onHandGraded() {
    showGrades();
    await fetchHand();
  }

  function drawScope({ error, errors = {}, player, players, unit, units = [], skipped = [], ...rest }) {
    const unboxed = Object.keys(errors).find((field) => !$(`.${field}-error`));
    const count = rest.skipped_count;
    write($(".scope-error"), error ?? errors[unboxed] ?? "");
    inputs.mark(errors);
    $(".scope-warnings").replaceChildren(...warnings(rest.warnings));
    if (!state.player) $(".player").placeholder = player ?? "";
    if (players) $(".known-players").replaceChildren(...players.map((value) => el("option", { value })));
    $(".unit").replaceChildren(...units.map((value) => el("option", { value }, value)));
    $(".unit").value = unit;
    $(".skipped").hidden = !count;
    write(
      $(".skipped summary"),
      count ? `Skipped: ${counted(count, "hand")} or ${count === 1 ? "file" : "files"}` : "",
    );
    $(".skipped ul").replaceChildren(...skipped.map((line) => el("li", {}, line)));
  }

  function draw() {
    inputs.draw({ ...state, unit: state.unit || (found.unit ?? "") });
    for (const box of $$(".plays input")) box.checked = state.did.includes(box.value);
    for (const part of $$("[data-show]")) part.hidden = part.dataset.show !== state.show;
    for (const part of $$("[data-list]")) part.hidden = part.dataset.list !== state.list;
    $(".clear-filters").disabled = Object.keys(FILTERS).every((field) => !state[field].length);
    list.mark(state);
    drawReplay(hand, { ...state, player: found.player });
  }

  /** The field `action` counts the hand's actions from 1, for links that do not know its steps. */
  async function fetchHand(street) {
    const player = found.player ?? state.player;
    reader.cancel();
    const answer = state.hand ? await reader.ask({ ref: state.hand, player }) : {};
    if (!answer) return;
    hand = { ...answer, askedFor: player };
    const isWanted = (each) =>
      street ? each.street === street && each.mistake : each.turn + 1 === state.action;
    const decision = hand.steps && decisionsOf(hand).find(isWanted);
    if (decision) remember((state = { ...state, step: decision.step, action: 0 }));
    draw();
  }

  /** It opens at a turn by its number, or at the mistake on a street by its name. */
  async function choose(ref, where) {
    remember((state = { ...state, hand: ref, step: 0, action: typeof where === "number" ? where + 1 : 0 }));
    list.mark(state);
    await fetchHand(typeof where === "string" && where);
    $(".replayer").focus({ preventScroll: true });
    $(".table-place").scrollIntoView({ block: "nearest" });
  }

  /** The server holds each answer a moment while it reads, which paces the questions. */
  async function start() {
    const answer = await starter.ask({});
    if (!answer) return;
    const { off, error, reading = null } = answer;
    $(".no-hands").hidden = !off;
    $(".waiting").hidden = !error && reading === null;
    $(".browser").hidden = Boolean(off || error) || reading !== null;
    $(".waiting progress").hidden = Boolean(error);
    $(".waiting progress").value = reading ?? 0;
    write(
      $(".waiting-note"),
      error ? capitalized(error) : `Reading your histories: ${percent(reading ?? 0, 0)}`,
    );
    if (reading !== null) start();
    else if (!off && !error) await find();
  }

  async function watch() {
    if (document.hidden || !root.isConnected || $(".browser").hidden || $(".browser").matches("[data-stale]"))
      return;
    const answer = await watcher.ask({});
    if (answer && answer.stamp !== found.stamp) find();
  }

  function check(linked) {
    const choices = { did: $$(".plays input") };
    for (const field of ["show", "by", "list"]) choices[field] = $$(`[data-field=${field}]`);
    for (const field of ["game", "position", "versus", "pot_type", "result", "sort"])
      choices[field] = [...$(`.${field}`).options];
    for (const [field, options] of Object.entries(choices)) {
      const wrong = [linked[field]].flat().find((text) => !options.some(({ value }) => value === text));
      if (wrong !== undefined) throw new LinkError(`${field}=${wrong}`, "is none of the choices", field);
    }
  }

  const options = (values) => values.map((value) => el("option", { value }, capitalized(value)));
  $(".game").append(
    ...Object.entries(setup.games).map(([value, { title }]) => el("option", { value }, capitalized(title))),
  );
  for (const select of $$(".position, .versus")) select.append(...options(positions));
  $(".pot_type").append(...options(potTypes));
  $(".plays").append(...plays.map(playBox));
  $(".plays").onchange = () => edit({ did: $$(".plays :checked").map(({ value }) => value) });
  $(".clear-filters").onclick = () => edit(FILTERS);
  $(".look-again").onclick = start;
  $(".copy-command").onclick = async ({ target }) => {
    const copied = navigator.clipboard.writeText("troef serve --hands ");
    write(
      target,
      await copied.then(
        () => "Copied: add your paths",
        () => "The clipboard is closed",
      ),
    );
  };
  $(".player").setAttribute("list", ($(".known-players").id = uniqueName()));
  setInterval(watch, WATCH);
  addEventListener("focus", watch);

  return function open(linked) {
    check(linked ?? fields);
    remember((state = linked ?? fields));
    hand = null;
    draw();
    inputs.reveal(state);
    if (state.did.length) $(".hand-filters details").open = true;
    start();
  };
}

function playBox(value) {
  const words = value === "vpip" ? "VPIP" : capitalized(value.replaceAll(/-(?=to|3|c-|raise|barrel)/g, " "));
  return el("label", {}, el("input", { type: "checkbox", value }), words);
}
