// Undo and redo, by button and by key.

import { $, el } from "../common/dom.js";

const PAUSE = 800; // milliseconds without a key, after which typing is a new edit
const MOST_STEPS = 500;
let run = null; // the typing that the next key may continue

/** The gesture of an `input` event. Keys in a row share one; a pause, a paste or a move starts another. */
export function typing({ target, inputType, data, timeStamp }) {
  const isKey = inputType === "insertText" ? data?.length === 1 : /^deleteContent/.test(inputType);
  const kind = isKey ? inputType : null;
  const goesOn = kind && run?.target === target && run.kind === kind && timeStamp - run.timeStamp < PAUSE;
  run = Object.assign(goesOn ? run : {}, { target, kind, timeStamp });
  return run;
}

for (const type of ["focusout", "pointerdown"]) addEventListener(type, () => (run = null));
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (ctrlKey || metaKey || /^(Enter|Home|End|Arrow)/.test(key)) run = null;
});

/**
 * Put its `element` in the view, whose edits it then takes back. `current()` gives a value that later edits
 * leave as it is, and `restore(value)` returns to one.
 */
export function undoButtons({ current, restore }) {
  const undo = el("button.undo.quiet", { title: "Ctrl+Z", onclick: () => move(earlier, later) }, "Undo");
  const redo = el(
    "button.redo.quiet",
    { title: "Ctrl+Shift+Z", onclick: () => move(later, earlier) },
    "Redo",
  );
  const element = el("div.row", {}, undo, redo);
  let earlier, later, gesture, undone;

  /** Call it before each edit. Edits in a row with one `gesture`, such as a drag, are undone together. */
  function keep(newGesture = null) {
    if (newGesture === null || newGesture !== gesture) {
      earlier = [...earlier.slice(1 - MOST_STEPS), current()];
      [undone, later] = [later, []];
    }
    gesture = newGesture;
    draw();
  }

  /** Takes back the edits of a gesture that is still going on, as if they never were. */
  function cancel(ofGesture) {
    if (gesture !== ofGesture) return;
    move(earlier, []);
    later = undone;
    draw();
  }

  function forget() {
    [earlier, later, gesture] = [[], [], null];
    draw();
  }

  function move(from, to) {
    if (!from.length) return;
    to.push(current());
    gesture = null;
    restore(from.pop());
    draw();
  }

  function draw() {
    const focused = document.activeElement;
    undo.disabled = !earlier.length;
    redo.disabled = !later.length;
    if (element.contains(focused) && focused.disabled) $(":enabled", element)?.focus();
  }

  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || !element.checkVisibility() || $("dialog[open]")) return;
    if (event.target.closest("[data-own-undo]")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  });
  forget();
  return { element, keep, cancel, forget };
}
