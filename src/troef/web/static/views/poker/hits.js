// What the range that is shown hits on the board. A row lights its hands, and ticked rows narrow the range.

import { el, update, within, write } from "../../common/dom.js";
import { capitalized, percent } from "../../common/words.js";
import { seatColor } from "../../components/seats.js";
import { keptBy, Ticks } from "./keep.js";

const TITLES = { made: "Made hands", draws: "Draws, which overlap" };
const amount = (count) => count.toLocaleString("en", { maximumFractionDigits: 1 });

export function mountHits(root, actions, light) {
  const { $, $$ } = within(root);
  let drawn; // the answer that the rows show
  let ticks;

  function draw({ state, game, seat, hits }) {
    $(".hits").hidden = !game.grid;
    update($(".hits"), seatColor(seat));
    write($(".hits-title"), `What player ${seat + 1} hits`);
    ticks = hits?.made ? new Ticks(state.keep, seat, hits) : null;
    if (hits !== drawn) build((drawn = hits));
    for (const box of $$(".hit input")) box.checked = ticks.rows.includes(box.value);
    $(".or-better").hidden = !ticks?.hasMade;
    $(".or-better input").checked = ticks?.isOrBetter;
    const kept = Object.entries(keptBy(state.keep, seat));
    $(".kept").hidden = !kept.length;
    const told = kept.map(([street, rows]) => `Kept on the ${street}: ${rows.join(", ")}.`).join(" ");
    write($(".kept p"), told.replaceAll("+", " or better").replace(/-(?!ended)/g, " "));
  }

  function build(hits) {
    const focused = $(".hit :focus")?.value;
    const newRow = ([name, row]) => {
      if (!row.combinations && !ticks.rows.includes(name)) return [];
      const [point, leave] = [() => light(Object.keys(row.weights)), () => light(null)];
      const box = el("input", {
        type: "checkbox",
        value: name,
        onchange: () => actions.keep(ticks.with(name, box.checked)),
        onfocus: () => box.matches(":focus-visible") && point(),
        onblur: leave,
      });
      return el(
        "label.hit",
        { "--share": row.share, onpointerenter: point, onpointerleave: leave },
        box,
        el("span", {}, capitalized(name)),
        el("span.note", {}, amount(row.combinations)),
        el("span.hit-share", {}, percent(row.share, 1)),
      );
    };
    const groups = Object.entries(TITLES).flatMap(([part, title]) => {
      const rows = Object.entries(hits?.[part] ?? {}).flatMap(newRow);
      const heading = el("p.note", { "aria-hidden": true }, title);
      return rows.length ? el("div", { role: "group", "aria-label": title }, heading, ...rows) : [];
    });
    light(null);
    $(".hit-rows").replaceChildren(...groups);
    $$(".hit input")
      .find((box) => box.value === focused)
      ?.focus({ preventScroll: true });
    $(".hits-note").textContent = hits?.made
      ? `Of ${amount(hits.combinations)} left by the board and dead cards. Tick rows to keep only those.`
      : (hits?.error ?? "Shown for a sound range and board, from the flop on.");
  }

  $(".or-better input").onchange = ({ target }) => actions.keep(ticks.orBetter(target.checked));
  $(".keep-all").onclick = () => {
    actions.keepAll();
    $(".hit input")?.focus();
  };
  return draw;
}
