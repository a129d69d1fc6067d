// Makes a group of buttons one stop for Tab, with the arrow keys to move within it.

import { $$ } from "../common/dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Call it again whenever the group gets other buttons. */
export function useArrows(group) {
  const buttons = $$("button:enabled", group);
  const stopAt = (stop) => buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(buttons.find((button) => button.getAttribute("tabindex") === "0") ?? buttons[0]);
  group.onkeydown = (event) => {
    if (!(event.key in DIRECTIONS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = neighbor(event.target, buttons, DIRECTIONS[event.key]);
    if (!next) return;
    stopAt(next);
    next.focus();
  };
}

// It goes by where the buttons are drawn, so it follows whatever layout the width calls for.
function neighbor(from, buttons, [right, down]) {
  const start = from.getBoundingClientRect();
  const distance = (button) => {
    const box = button.getBoundingClientRect();
    const [x, y] = [(box.x - start.x) / start.width, (box.y - start.y) / start.height];
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    return ahead > 0.5 ? ahead + 20 * aside : Infinity;
  };
  const distances = buttons.map(distance);
  const least = Math.min(...distances);
  return least < Infinity ? buttons[distances.indexOf(least)] : null;
}
