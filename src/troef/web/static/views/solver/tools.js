// What can be done with a decision: lock it, copy its ranges, or solve again from it.

import { el, within, write } from "../../common/dom.js";
import { Line } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { solverLink } from "./fields.js";

export function mountTools(root, { lock, onLost }) {
  const { $, $$, showError } = within(root);
  const [copier, cutter] = [new Line("solver/ranges"), new Line("solver/later")];
  let here; // the key and the line
  let ranges = {};

  function draw(key, line, { actions, lock: parts }) {
    const isSame = here?.key === key && here.line === line.join(", ");
    here = { key, line: line.join(", ") };
    if (isSame) return;
    const box = (action) => {
      const input = el("input", {
        name: action,
        value: parts?.[action],
        placeholder: "0%",
        autocomplete: "off",
      });
      return el("label.entry-box.note", {}, capitalized(action), input);
    };
    $(".lock-parts").replaceChildren(...actions.map(box));
    write($(".locking summary"), parts ? "This decision is locked" : "Lock this decision");
    showError("lock");
    fetchRanges();
  }

  async function fetchRanges() {
    if (!$(".copying").open) return;
    const answer = await copier.ask(here);
    if (!answer) return;
    if (answer.lost) return onLost();
    ranges = answer.ranges ?? { [answer.error]: "" };
    const label = (name) => name.replace(/^(oop|ip)/, (seat) => seat.toUpperCase());
    $(".whose-range").replaceChildren(
      ...Object.keys(ranges).map((value) => el("option", { value }, label(value))),
    );
    drawRange();
  }

  function drawRange() {
    $(".range-text").value = ranges[$(".whose-range").value];
    write($(".copy-range"), "Copy");
  }

  async function lockAndSolve() {
    const parts = Object.fromEntries($$(".lock-parts input").map(({ name, value }) => [name, value]));
    write($(".lock-error"), (await lock(here.line, parts)) ?? "");
  }

  $(".lock").onclick = lockAndSolve;
  $(".lock-parts").addEventListener("keydown", ({ key }) => key === "Enter" && lockAndSolve());
  $(".copying").ontoggle = fetchRanges;
  $(".whose-range").onchange = drawRange;
  $(".copy-range").onclick = async ({ target }) => {
    const copied = navigator.clipboard.writeText($(".range-text").value);
    write(
      target,
      await copied.then(
        () => "Copied",
        () => "The clipboard is closed",
      ),
    );
  };
  $(".from-here").onclick = async () => {
    const answer = await cutter.ask(here);
    if (answer?.lost) onLost();
    else if (answer?.error) showError("line", answer.error);
    else if (answer) location.hash = solverLink(answer.fields);
  };
  return draw;
}
