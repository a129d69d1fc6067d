// Before the flop: the table to solve, and its solution.

import { el, within, write } from "../../common/dom.js";
import { LinkError, writeLink } from "../../common/links.js";
import { counted, percent } from "../../common/words.js";
import { amount, fixed } from "../../components/amounts.js";
import { sheet } from "../../components/figures.js";
import { addBoxes, form, pick } from "../../components/form.js";
import { mountSolving } from "../../components/solving.js";
import { stage } from "../../components/stage.js";
import { addTableForm, TABLE } from "../../components/table-form.js";
import { mountTree } from "./tree.js";

const FORM = { ...TABLE, rake: "", rake_cap: "", opens: "", raises: "", calls: "", solution: "" };
const EXAMPLE = { stacks: "25 25 25" };
const PLAYERS = [2, 3, 4, 5, 6, 7, 8, 9];
const DEPTHS = [10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200];
const PAUSE = 250; // after a key, as the tree of a full table takes seconds

export const name = "Preflop";
export const fields = { ...FORM, line: "", hand: "" };

export function mount(view, remember) {
  const root = stage(view);
  const { $ } = within(root);
  addTableForm(root);
  addBoxes(root);
  const inputs = form(root, fields, edit);
  const solving = mountSolving(root, "preflop", {
    question: () => ({ form: pick(state, FORM) }),
    onChange: draw,
    quality: ({ exploitability, unit }) =>
      `no seat can gain over ${fixed(Math.max(exploitability, 1e-4), 4)} ${unit === "big blinds" ? "bb" : `in ${unit}`}`,
    linkTo: (given) => writeLink("preflop", fields, { ...fields, ...given }),
  });
  const showTree = mountTree(root, { goTo, onLost: () => solving.read() });
  let state, shown;

  function edit(changes, event) {
    remember((state = { ...state, ...changes, line: "", solution: "" }));
    solving.read(false, event?.inputType ? PAUSE : 0);
  }

  function goTo(line) {
    remember((state = { ...state, line }), { isStep: true });
    draw();
  }

  function draw() {
    const { reading, solution, isReading } = solving;
    inputs.draw(state);
    inputs.mark(reading?.errors);
    const stacks = reading?.stacks ?? [];
    $(".players").value = stacks.length;
    $(".depth").value = new Set(stacks).size === 1 && DEPTHS.includes(stacks[0]) ? stacks[0] : "";
    write($(".price"), reading?.nodes ? `The tree has ${counted(reading.nodes, "node")}` : "");
    $(".unsolved").hidden = Boolean(solution);
    $(".tree").hidden = !solution;
    const error = solution?.flop_error;
    write(
      $(".model-note"),
      error ? `A model prices the flops, with an error of about ${percent(error, 1)} of the pot.` : "",
    );
    const wanted = solution && JSON.stringify([reading.key, state.line]);
    if (isReading || wanted === shown) return;
    shown = wanted;
    if (!solution) return;
    drawValues(solution);
    showTree(reading.key, state);
  }

  function drawValues({ players, unit }) {
    const isChips = unit === "big blinds";
    const row = ({ name: player, stack, value }) => [
      player,
      amount(Number(stack.toFixed(2))),
      isChips ? fixed(value - stack, 3, "exceptZero") : fixed(value, 3),
    ];
    $(".seat-values").replaceChildren(...sheet(["Player", "Stack, bb", `EV in ${unit}`], players.map(row)));
  }

  function seatAll() {
    const [count, depth] = [Number($(".players").value) || 6, $(".depth").value || 100];
    edit({
      stacks: Array(count)
        .fill(state.blinds.trim() ? `${depth}bb` : depth)
        .join("; "),
    });
  }

  $(".players").append(...PLAYERS.map((value) => el("option", { value }, String(value))));
  $(".depth").append(...DEPTHS.map((value) => el("option", { value }, `${value} bb`)));
  $(".players").onchange = $(".depth").onchange = seatAll;

  return function open(linked) {
    if (linked && ![...$(".calls").options].some(({ value }) => value === linked.calls))
      throw new LinkError(`calls=${linked.calls}`, "must be all, big-blind or all-in", "calls");
    shown = null;
    remember((state = linked ?? { ...fields, ...EXAMPLE }));
    inputs.reveal(state);
    solving.read();
  };
}
