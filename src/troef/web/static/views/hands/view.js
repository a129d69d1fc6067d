// The histories that the server was given: a player's results, a list to filter, and a replayer.

import { el, within, write } from "../../common/dom.js";
import { LinkError } from "../../common/links.js";
import { uniqueName } from "../../common/parts.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, percent } from "../../common/words.js";
import { form, pick } from "../../components/form.js";
import { stage } from "../../components/stage.js";
import { mountList } from "./list.js";
import { mountReplayer } from "./replayer.js";
import { drawResults } from "./results.js";

const SCOPE = { player: "", since: "", until: "", game: "", stakes: "" };
const SEARCH = {
  holding: "",
  position: "",
  did: [],
  result: "",
  min_pot: "",
  max_pot: "",
  sort: "time",
  reverse: false,
  bb: false,
};
const PAUSE = 120; // after a key

export const name = "Hands";
export const fields = { ...SCOPE, ...SEARCH, unit: "", page: 1, hand: "", step: 0 };

export function mount(view, remember) {
  const root = stage(view);
  const { $, $$ } = within(root);
  const [starter, counter, finder, reader] = ["ready", "figures", "found", "hand"].map(
    (route) => new Line(`hands/${route}`),
  );
  const inputs = form(root, fields, edit);
  const list = mountList(root, { edit, choose });
  const drawReplay = mountReplayer(root, (step) => edit({ step }));
  const timers = {};
  let state, hand;
  let [figures, found] = [{}, {}];

  function edit(changes) {
    const touches = (part) => Object.keys(changes).some((field) => field in part);
    const asksAnew = touches(SCOPE) || touches(SEARCH);
    const pause = document.activeElement.matches("input:not([type])") ? PAUSE : 0;
    remember((state = { ...state, ...(asksAnew && { page: 1 }), ...changes }));
    if (asksAnew || "page" in changes) soon(find, pause);
    if (touches(SCOPE)) soon(count, pause);
    if ("unit" in changes) drawResults(root, figures, state.unit);
    list.mark(state);
    drawReplay(hand, state);
  }

  function soon(ask, pause) {
    clearTimeout(timers[ask.name]);
    if (pause) timers[ask.name] = setTimeout(ask, pause);
    else ask();
  }

  async function count() {
    const answer = await counter.ask({ scope: pick(state, SCOPE) });
    if (!answer) return;
    figures = answer;
    write($(".scope-error"), answer.error ?? "");
    inputs.mark({ ...found.errors, ...figures.errors });
    drawResults(root, figures, state.unit);
  }

  async function find() {
    const asked = state;
    const answer = await finder.ask({
      scope: pick(state, SCOPE),
      search: pick(state, SEARCH),
      page: state.page,
    });
    if (!answer) return;
    found = answer;
    inputs.mark({ ...found.errors, ...figures.errors });
    list.draw(found, asked);
    list.mark(state);
  }

  async function fetchHand() {
    reader.cancel();
    const answer = state.hand ? await reader.ask({ ref: state.hand }) : {};
    if (answer) drawReplay((hand = answer), state);
  }

  async function choose(ref) {
    remember((state = { ...state, hand: ref, step: 0 }));
    list.mark(state);
    await fetchHand();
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
    $(".waiting progress").value = reading ?? 0;
    write($(".waiting-note"), error ?? `Reading your histories: ${percent(reading ?? 0, 0)}`);
    if (reading !== null) start();
    else if (!off && !error) await Promise.all([find(), count(), fetchHand()]);
  }

  function check(linked) {
    const choices = { did: $$(".plays input") };
    for (const field of ["game", "position", "result", "sort"]) choices[field] = [...$(`.${field}`).options];
    for (const [field, options] of Object.entries(choices)) {
      const wrong = [linked[field]].flat().find((text) => !options.some(({ value }) => value === text));
      if (wrong !== undefined) throw new LinkError(`${field}=${wrong}`, "is none of the choices", field);
    }
  }

  $(".game").append(
    ...Object.entries(setup.games).map(([value, { title }]) => el("option", { value }, capitalized(title))),
  );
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

  return function open(linked) {
    check(linked ?? fields);
    remember((state = linked ?? fields));
    inputs.draw(state);
    start();
  };
}
