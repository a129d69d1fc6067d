// The color and the numbered mark of each player.

import { el } from "../common/dom.js";
import { loadStyles } from "../common/parts.js";

await loadStyles(import.meta.resolve("./seats.css"));

const HUES = [255, 55, 310, 150, 10, 205, 100, 280, 350, 175];

export const seatColor = (seat) => ({ "--seat": `oklch(62% 0.15 ${HUES[seat]})` });
export const seatMark = (seat) => el("span.seat-mark", seatColor(seat), String(seat + 1));
