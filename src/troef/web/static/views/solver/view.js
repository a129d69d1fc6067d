// The solver. The server keeps the job and the solutions by their spot, so the link alone finds them again.

import { once } from "../../common/clicks.js";
import { within, write } from "../../common/dom.js";
import { LinkError, writeLink } from "../../common/links.js";
import { Line } from "../../common/server.js";
import { counted, percent } from "../../common/words.js";
import { warnings } from "../../components/figures.js";
import { form, pick } from "../../components/form.js";
import { stage } from "../../components/stage.js";
import { mountDrill, newDeal } from "./drill.js";
import { mountOpening, save } from "./files.js";
import { withLock } from "./locks.js";
import { mountSpot, SEATS, STREETS } from "./spot.js";
import { mountTree } from "./tree.js";

const SIZES = Object.fromEntries(
  STREETS.flatMap((street) => [
    [`${street}_bets`, street === "flop" ? "33%" : "75%"],
    [`${street}_raises`, "3x"],
    [`ip_${street}_bets`, ""],
    [`ip_${street}_raises`, ""],
  ]),
);
const SPOT = {
  oop: "",
  ip: "",
  board: "",
  pot: "100",
  stack: "100",
  rake: "",
  rake_cap: "",
  locks: "",
  target: "0.5%",
  compact: false,
};
const EXAMPLE = {
  oop: "99-22,AJs-A2s,KJs-K9s,QTs+,JTs,T9s,98s,87s,AJo,KQo",
  ip: "77+,A9s+,KTs+,QJs,AJo+,KQo",
  board: "Ks7d2c9h",
  pot: "20",
  stack: "90",
};
const PANES = ["ranges", "strategy", "drill"];
const PAUSE = 400; // between questions about a job

export const name = "Solver";
export const fields = { ...SPOT, ...SIZES, show: "strategy", line: "", seat: "", seed: 1, move: [] };

export function mount(view, remember) {
  const root = stage(view);
  const { $, $$ } = within(root);
  const [reader, watcher, checker] = ["read", "state", "read"].map((route) => new Line(`solver/${route}`));
  let state, reading, timer;
  let work = {}; // the server's job, and this spot's solution
  let strokes = {};
  let isReading = false;
  let shown; // what the open pane was last asked for

  const drawSpot = mountSpot(root, { edit, paint });
  const panes = {
    strategy: mountTree(root, { edit, lock, onLost: read }),
    drill: mountDrill(root, { edit, onLost: read }),
  };
  const inputs = form(root, fields, edit);

  function change(changes) {
    state = { ...state, ...changes };
    remember(state);
  }

  function edit(changes) {
    const names = Object.keys(changes);
    const isSpot = names.some((field) => field in SPOT || field in SIZES);
    if ("seat" in changes || (changes.show === "drill" && !state.move.length)) change(newDeal());
    // A line outlives what leaves the tree's shape alone.
    const keepsLine =
      !isSpot || names.every((field) => [...SEATS, "locks", "target", "compact"].includes(field));
    change({ ...(isSpot && { move: [] }), ...(!keepsLine && { line: "" }), ...changes });
    for (const seat of SEATS) if (seat in changes) delete strokes[seat];
    if (isSpot) read();
    else draw();
  }

  function paint(seat, items, weight) {
    change({ show: "ranges" }); // A stroke may pass through a spot that has a solution.
    strokes[seat] ??= {};
    for (const item of items) {
      delete strokes[seat][item]; // The latest stroke must come last.
      strokes[seat][item] = weight;
    }
    read();
  }

  function question(spot) {
    return { form: { ...pick(spot, SPOT), sizes: pick(spot, SIZES) }, strokes };
  }

  async function read(solve = false) {
    clearTimeout(timer);
    watcher.cancel();
    isReading = true;
    draw();
    const answer = await reader.ask({ ...question(state), solve });
    if (!answer) return;
    isReading = false;
    reading = answer.error ? { ...reading, errors: { spot: answer.error } } : answer;
    for (const seat of Object.keys(strokes))
      if (answer[seat]) change({ [seat]: answer[seat].text, move: [] });
    strokes = {};
    follow(answer.state ?? {}, solve);
  }

  function follow(latest, wasSolving) {
    const isDone = wasSolving && !latest.job && latest.solution;
    work = latest;
    if (isDone) shown = null;
    if (work.job) timer = setTimeout(watch, PAUSE);
    draw();
    if (isDone && $(".study").offsetTop > $(".setting").offsetTop) $(".study").scrollIntoView();
  }

  async function watch(cancel = false) {
    clearTimeout(timer);
    const answer = await watcher.ask({ key: reading.key, cancel });
    if (answer?.error) read();
    else if (answer) follow(answer, !cancel && work.job?.key === reading.key);
  }

  /** A faulty lock leaves the solution on screen. */
  async function lock(line, parts) {
    const locks = withLock(state.locks, line, parts);
    const answer = await checker.ask(question({ ...state, locks }));
    const fault = answer?.error ?? Object.values(answer?.errors ?? {})[0];
    if (!answer || fault) return fault;
    if (answer.state.job) return "Another spot is being solved: wait for it, or cancel it.";
    change({ locks, move: [] });
    $(".solve").focus({ preventScroll: true });
    read(true);
  }

  function draw() {
    const { job, solution, failure } = work;
    const errors = reading?.errors ?? {};
    const pane = solution ? state.show : "ranges";
    inputs.draw({ ...state, show: pane });
    inputs.mark(errors);
    drawSpot(state, reading, strokes);
    drawJob(job, solution);
    write($(".solving-error"), errors.spot ?? errors.locks ?? failure ?? "");
    $(".spot-warnings").replaceChildren(
      ...warnings([...(reading?.warnings ?? []), ...(solution?.warnings ?? [])]),
    );
    $(".save").disabled = !solution;
    for (const radio of $$(".panes input")) radio.disabled = !solution && radio.value !== "ranges";
    for (const part of $$(".pane")) part.hidden = part.dataset.pane !== pane;
    const wanted = JSON.stringify([reading?.key, pane, state.line, state.seed, state.seat, state.move]);
    if (isReading || wanted === shown) return;
    shown = wanted;
    panes[pane]?.(reading.key, state);
  }

  function drawJob(job, solution) {
    const quality = ({ exploitability, iterations }) =>
      (exploitability === null ? "" : `exploitable for ${percent(exploitability)} of the pot after `) +
      counted(iterations, "iteration");
    write(
      $(".outcome"),
      solution ? `Solved: ${quality(solution)}` : job?.key === reading?.key && job ? "Solving" : "Not solved",
    );
    $(".outcome").classList.toggle("good", Boolean(solution));
    write($(".memory"), reading?.memory ? `Needs ${reading.memory} of memory` : "");
    write($(".solve"), job ? "Cancel" : "Solve");
    $(".solve").classList.toggle("primary", !job);
    $(".solve").disabled = !job && !isReading && !reading?.key;
    $(".job").hidden = !job;
    if (!job) return;
    $(".job progress").value = job.fraction;
    write($(".job-note"), `${percent(job.fraction, 0)} done: ${quality(job)}`);
    $(".job-link").hidden = job.key === reading.key;
    $(".job-link").href = writeLink("solver", fields, { ...fields, ...job.fields });
  }

  function open(linked) {
    if (linked && !PANES.includes(linked.show))
      throw new LinkError(`show=${linked.show}`, "must be ranges, strategy or drill", "show");
    if (linked?.seat && !SEATS.includes(linked.seat))
      throw new LinkError(`seat=${linked.seat}`, "must be oop or ip", "seat");
    [strokes, shown] = [{}, null];
    change(linked ?? { ...fields, ...EXAMPLE });
    read();
  }

  $(".solve").onclick = once(() => {
    if (work.job) return watch(true);
    change({ show: "strategy" });
    read(true);
  });
  $(".save").onclick = () => save(reading.key, work.solution.board.join(""));
  mountOpening(root, (spot) => open({ ...fields, ...spot }));
  return open;
}
