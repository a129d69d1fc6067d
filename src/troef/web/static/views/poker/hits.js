// What the range that is shown hits on the board. A row lights its hands, and ticked rows narrow the range.

import { el, update, within, write } from "../../common/dom.js";
import { capitalized, percent } from "../../common/words.js";
import { seatColor } from "../../components/seats.js";
import { entryFor, keptBy } from "./keep.js";

const TITLES = { made: "Made hands", draws: "Draws, which overlap" };
const amount = (count) => count.toLocaleString("en", { maximumFractionDigits: 1 });

export function mountHits(root, actions, light) {
  const { $, $$ } = within(root);
  let drawn; // the answer that the rows show

  function draw({ state, game, seat, hits }) {
    $(".hits").hidden = !game.grid;
    update($(".hits"), seatColor(seat));
    write($(".hits-title"), `What player ${seat + 1} hits`);
    if (hits !== drawn) build((drawn = hits), state.keep, seat);
    for (const box of $$(".hit input")) box.checked = state.keep.includes(box.value);
    const kept = Object.entries(keptBy(state.keep, seat));
    $(".kept").hidden = !kept.length;
    write($(".kept p"), kept.map(([street, rows]) => `Kept on the ${street}: ${rows.join(", ")}.`).join(" "));
  }

  function build(hits, keep, seat) {
    const focused = $(".hit :focus")?.value;
    const newRow = ([name, row]) => {
      const value = entryFor(seat, hits.street, name);
      if (!row.combinations && !keep.includes(value)) return [];
      const [point, leave] = [() => light(Object.keys(row.weights)), () => light(null)];
      const box = el("input", {
        type: "checkbox",
        value,
        onchange: () => actions.keep(value, box.checked),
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

  $(".keep-all").onclick = () => {
    actions.keepAll();
    $(".hit input")?.focus();
  };
  return draw;
}
