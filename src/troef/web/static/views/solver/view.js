// The solver. The server keeps the job and the solutions by their spot, so the link alone finds them again.

import { within, write } from "../../common/dom.js";
import { LinkError } from "../../common/links.js";
import { Line } from "../../common/server.js";
import { counted, percent } from "../../common/words.js";
import { addBoxes, form, pick } from "../../components/form.js";
import { mountSolving } from "../../components/solving.js";
import { stage } from "../../components/stage.js";
import { typing, undoButtons } from "../../components/undo.js";
import { mountDrill, newDeal } from "./drill.js";
import { fields, SEATS, SIZES, solverLink, SPOT } from "./fields.js";
import { mountOpening, save } from "./files.js";
import { mountSpot } from "./spot.js";
import { mountTree } from "./tree.js";

const EXAMPLE = {
  oop: "99-22,AJs-A2s,KJs-K9s,QTs+,JTs,T9s,98s,87s,AJo,KQo",
  ip: "77+,A9s+,KTs+,QJs,AJo+,KQo",
  board: "Ks7d2c9h",
  pot: "20",
  stack: "90",
};
const CHOICES = { show: ["ranges", "strategy", "drill"], by: ["hand", "class"], seat: ["", ...SEATS] };
const KEEPS_THE_TREE = [...SEATS, "lock", "locks", "target", "compact"];

export const name = "Solver";
export { fields };

export function mount(view, remember) {
  const root = stage(view);
  const { $, $$ } = within(root);
  const locker = new Line("solver/lock");
  let state;
  let strokes = {}; // by seat, paint that the server has not yet worked into the text
  let shown; // what the open pane was last asked for

  const drawSpot = mountSpot(root, { edit, paint });
  addBoxes(root);
  const inputs = form(root, fields, (changes, event) => edit(changes, typing(event)));
  const edits = undoButtons({ current: () => ({ state, strokes }), restore });
  const solving = mountSolving(root, "solver", {
    question: () => ({ form: formOf(state), strokes }),
    onSolve: () => change({ show: "strategy" }),
    onReading,
    onChange: draw,
    quality,
    linkTo: solverLink,
    isEnough: (solution, reading) => solution.exploitability <= reading.target,
  });
  const onLost = () => solving.read();
  const panes = {
    strategy: mountTree(root, { goTo, lock, onLost }),
    drill: mountDrill(root, { edit, goTo, onLost }),
  };

  function change(changes, options) {
    state = { ...state, ...changes };
    remember(state, options);
  }

  function edit(changes, gesture) {
    const names = Object.keys(changes);
    if (!names.some((field) => field in SPOT || field in SIZES)) {
      if ("seat" in changes || (changes.show === "drill" && !state.move.length)) change(newDeal());
      change(changes);
      return draw();
    }
    edits.keep(gesture);
    const keepsTree = names.every((field) => KEEPS_THE_TREE.includes(field));
    change({ move: [], ...(!keepsTree && { line: changes.after ?? state.after, solution: "" }), ...changes });
    strokes = Object.fromEntries(Object.entries(strokes).filter(([seat]) => !(seat in changes)));
    solving.read();
  }

  /** Each step in the tree is one for the browser's Back. */
  function goTo(line, hand = state.hand) {
    change({ line, hand, show: "strategy" }, { isStep: true });
    draw();
  }

  function paint(seat, items, weight, gesture) {
    edits.keep(gesture);
    change({ show: "ranges" }); // A stroke may pass through a spot that has a solution.
    const earlier = (strokes[seat] ?? []).filter(([item]) => !items.includes(item));
    strokes = { ...strokes, [seat]: [...earlier, ...items.map((item) => [item, weight])] };
    solving.read();
  }

  function restore(earlier) {
    strokes = earlier.strokes;
    change(earlier.state);
    solving.read();
  }

  function onReading(answer) {
    for (const seat of Object.keys(strokes))
      if (answer[seat]) change({ [seat]: answer[seat].text, move: [] });
    if (state.locks && answer.lock) change({ locks: "", lock: answer.lock });
    strokes = {};
  }

  /** Gives what is wrong with the lock, which then leaves the solution on screen. */
  async function lock(line, parts) {
    if (solving.job) return "Another spot is being solved: wait for it, or cancel it.";
    const answer = await locker.ask({ form: formOf(state), line, parts });
    if (!answer?.lock) return answer?.error ?? answer?.fault;
    edits.keep();
    change({ lock: answer.lock, move: [] });
    $(".solve").focus({ preventScroll: true });
    solving.read(true);
  }

  function draw(isNew) {
    const { reading, solution, isReading } = solving;
    const pane = solution ? state.show : "ranges";
    inputs.draw({ ...state, show: pane });
    inputs.mark(reading?.errors);
    drawSpot(state, reading, strokes);
    const isDone = solution && solution.exploitability <= reading.target;
    write(
      $(".price"),
      isDone ? "Lower the target to go on" : reading?.memory ? `Memory: ${reading.memory}` : "",
    );
    $(".save").disabled = !solution;
    for (const radio of $$(".panes input")) radio.disabled = !solution && radio.value !== "ranges";
    for (const part of $$(".pane")) part.hidden = part.dataset.pane !== pane;
    const wanted = JSON.stringify([
      reading?.key,
      pane,
      state.line,
      state.by,
      state.seed,
      state.seat,
      state.move,
    ]);
    if (isReading || (wanted === shown && !isNew)) return;
    shown = wanted;
    panes[pane]?.(reading.key, state);
  }

  function open(linked) {
    for (const [field, choices] of Object.entries(CHOICES)) {
      if (linked && !choices.includes(linked[field]))
        throw new LinkError(
          `${field}=${linked[field]}`,
          `must be ${choices.filter(Boolean).join(" or ")}`,
          field,
        );
    }
    const wanted = linked ?? { ...fields, ...EXAMPLE };
    if (state && JSON.stringify(formOf(state)) !== JSON.stringify(formOf(wanted))) edits.keep();
    [strokes, shown] = [{}, null];
    change(wanted);
    inputs.reveal(state);
    solving.read();
  }

  $(".save").onclick = async () => {
    await solving.read();
    const { reading, solution } = solving;
    write(
      $(".file-error"),
      solution ? "" : "There is nothing to save: the server no longer has this solution.",
    );
    if (solution) save(reading.key, reading.board.join(""));
  };
  $(".edits").append(edits.element);
  mountOpening(root, (spot) => open({ ...fields, ...spot }));
  return open;
}

const formOf = (state) => ({ ...pick(state, SPOT), sizes: pick(state, SIZES) });

function quality({ exploitability, iterations }) {
  const known =
    exploitability === null
      ? ""
      : `exploitable for ${percent(exploitability, exploitability < 1e-4 ? 3 : 2)} of the pot after `;
  return known + counted(iterations, "iteration");
}
