// The dialog in which cards are picked from the deck.

import { el, within } from "../common/dom.js";
import { loadMarkup, loadStyles } from "../common/parts.js";
import { useArrows } from "./arrows.js";
import { face } from "./cards.js";

const newDialog = await loadMarkup(import.meta.resolve("./card-picker.html"));
await loadStyles(import.meta.resolve("./card-picker.css"));

const ENGLISH = { clear: "Clear", cancel: "Cancel", done: "Done", of: "of", picked: "picked" };

/** Put its `element` anywhere in the view, and call `pick` to open it. */
export function cardPicker() {
  const dialog = newDialog();
  const { $, $$ } = within(dialog);

  /**
   * Tells `onPick` each choice that has one of the `sizes`, and the last one whatever its size.
   * A hand closes the dialog once it is whole. Escape calls `onCancel`, if a choice was told;
   * without one, `onPick` is told the first cards again.
   */
  function pick({ title, deck, chosen, used, most, sizes, isHand, onPick, onCancel, words = ENGLISH }) {
    const first = chosen;
    let told = chosen;

    function cancel() {
      dialog.onclose = null;
      dialog.close();
      if (told !== first) (onCancel ?? onPick)(first);
    }

    function tell() {
      if (told !== chosen) onPick((told = chosen));
    }

    function choose(cards) {
      chosen = cards;
      if (!sizes || sizes.includes(chosen.length)) tell();
      if (isHand && chosen.length === most) dialog.close();
      draw();
    }

    function toggle(card) {
      if (chosen.includes(card)) choose(chosen.filter((other) => other !== card));
      else if (chosen.length < most) choose([...chosen, card]);
      else choose(isHand ? [card] : chosen.with(-1, card));
    }

    function draw() {
      for (const button of $$(".deck button")) button.ariaPressed = chosen.includes(button.value);
      $(".picker-note").textContent =
        `${chosen.length}${isHand || sizes ? ` ${words.of} ${most}` : ""} ${words.picked}`;
    }

    function newButton(card) {
      const disabled = used.includes(card) && !chosen.includes(card) ? "" : null;
      return el("button.card", { value: card, disabled, onclick: () => toggle(card) }, face(card));
    }

    $(".picker-title").textContent = title;
    $(".deck").replaceChildren(...deck.map((suit) => el("div", {}, ...suit.map(newButton))));
    $(".picker-clear").onclick = () => choose([]);
    $(".picker-cancel").onclick = dialog.oncancel = cancel;
    dialog.onclose = tell;
    for (const name of ["clear", "cancel", "done"]) $(`.picker-${name}`).textContent = words[name];
    draw();
    useArrows($(".deck"));
    dialog.showModal();
    $(".deck button:enabled")?.focus();
  }

  addEventListener("hashchange", () => {
    dialog.onclose = null; // The choice belongs to the spot that was left.
    dialog.close();
  });
  $(".picker-done").onclick = () => dialog.close();
  dialog.onclick = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };
  return { element: dialog, pick };
}
