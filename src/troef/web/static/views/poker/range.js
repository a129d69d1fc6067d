// The panel with the range of the player who is shown.

import { update, within } from "../../common/dom.js";
import { counted, percent } from "../../common/words.js";
import { rangeEditor } from "../../components/range-editor.js";
import { seatColor } from "../../components/seats.js";
import { mountHits } from "./hits.js";

export function mountRange(root, actions) {
  const { $ } = within(root);
  let shownSeat;
  const editor = rangeEditor({
    onPaint: actions.paint,
    onText: (text, gesture) => actions.setText(shownSeat, text, gesture),
    onDrag: holdSpot,
  });

  // On a phone the players stand above the grid, and their growing text must not move it under the finger.
  function holdSpot(isHeld) {
    const spot = $(".spot");
    update(spot, { style: isHeld ? `height: ${spot.offsetHeight}px; overflow: clip` : null });
  }

  function draw({ state, game, seat, wet, reading, odds, isStale }) {
    shownSeat = seat;
    $(".range").hidden = !game.grid;
    root.classList.toggle("gridless", !game.grid);
    if (!game.grid) return;
    const { range, kept } = reading?.players[seat] ?? {};
    update($(".range"), seatColor(seat));
    $(".range-title").textContent = `Range of player ${seat + 1}`;
    if (reading) $(".range-size").textContent = summary(reading, seat, odds?.players[seat]);
    editor.draw({ game, text: state.player[seat], range, kept, wet, odds, seat, isStale });
  }

  $(".range").append(editor.element);
  const drawHits = mountHits(root, actions, editor.light);
  return (scene) => [draw, drawHits].forEach((drawPart) => drawPart(scene));
}

function summary({ players }, seat, result) {
  const { range, kept, is_cut: isCut } = players[seat] ?? {};
  if (!range || isCut) return "Mend the text, or clear it, to paint";
  const size = counted(range.combinations, "combination");
  const equity = result ? ` · equity ${percent(result.equity)}` : "";
  return (kept ? `${kept.combinations.toLocaleString("en")} of ${size} kept, the rest gray` : size) + equity;
}
