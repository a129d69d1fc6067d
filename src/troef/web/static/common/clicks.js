// The second half of a double click must not press whatever the first half brought under the pointer.

const NEAR = 5; // pixels
const SOON = 500; // milliseconds
let last = null;

const controlAt = (event) => event.target.closest("button, dialog");
const isAtLast = ({ x, y }) => last !== null && Math.hypot(x - last.x, y - last.y) < NEAR;

/** For a button that stays in its place, and whose work nobody wants twice in a row. */
export const once = (action) => (event) => void (event.detail < 2 && action(event));

function onClick(event) {
  const control = controlAt(event);
  if (event.detail > 1 && control && isAtLast(event) && control !== last.control) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = { control, x: event.x, y: event.y, time: event.timeStamp };
  }
}

// A brush starts as the pointer goes down, when the browser has not yet counted the clicks.
function onPointerDown(event) {
  const hasClosedDialog = last?.control?.closest("dialog:not([open])");
  if (hasClosedDialog && isAtLast(event) && event.timeStamp - last.time < SOON) event.stopPropagation();
}

addEventListener("click", onClick, { capture: true });
addEventListener("pointerdown", onPointerDown, { capture: true });
