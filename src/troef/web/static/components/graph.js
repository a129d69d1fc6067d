// Lines over a scale. The server lays them out in percent, so they fit any width.

import { el, update } from "../common/dom.js";
import { loadStyles } from "../common/parts.js";

await loadStyles(import.meta.resolve("./graph.css"));

const svg = (tag, attributes) =>
  update(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/**
 * `across` and `up` are marks as `[place, text]`. Each of `lines` has a `name`, a `color`, its `points` and
 * a `figure` for the key. The first is drawn on top.
 */
export function graph({ label, across, up, lines }) {
  const plot = svg("svg", {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  });
  plot.append(
    ...up.map(([y, text]) =>
      svg("line", { x2: 100, y1: y, y2: y, class: Number(text) === 0 ? "zero" : null }),
    ),
    ...lines.toReversed().map(({ points, color }) => svg("polyline", { points, "--color": color })),
  );
  const scale = (name, marks) =>
    el(
      `div.${name}`,
      { "aria-hidden": true },
      ...marks.map(([place, text]) => el("span", { "--place": `${place}%` }, text.replace("-", "−"))),
    );
  const key = lines.map(({ name, color, figure }) =>
    el("li", { "--color": color }, `${name} `, el("b", {}, figure)),
  );
  const widest = Math.max(...up.map(([, text]) => text.length));
  return el(
    "figure.graph",
    { "--widest": `${widest}ch` },
    scale("graph-up", up),
    plot,
    scale("graph-across", across),
    el("ul", {}, ...key),
  );
}
