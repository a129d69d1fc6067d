// The library's drawings as elements. They are the only markup that comes from the server.

import { el, update } from "../common/dom.js";
import { setup } from "../common/server.js";

export function drawing(svg) {
  const template = document.createElement("template");
  template.innerHTML = svg;
  return template.content.firstChild;
}

export const face = (card) => drawing(setup.cards[card].face);
export const back = () => el("span.back");
export const gap = () => el("span.gap");
export const spoken = (cards) => cards.map((card) => setup.cards[card].name).join(", ");

export function pip(card) {
  const { suit } = setup.cards[card];
  return el("span.pip", { "data-suit": suit }, drawing(setup.pips[suit]));
}

/** A card in running text: its rank and its pip. */
export function sign(card) {
  return el("span.sign", {}, setup.cards[card].rank, pip(card));
}

/** Fills a button's places with the cards, and the rest with `blank`, which is `gap` or `back`. */
export function drawCards(button, purpose, cards, places, blank) {
  const label = `${purpose}: ${spoken(cards) || "no cards"}`;
  // A click is lost if what it pressed is replaced before it ends.
  if (button.ariaLabel === label && button.children.length === places) return;
  update(button, { "aria-label": label, "--count": places });
  button.replaceChildren(
    ...Array.from({ length: places }, (_, at) => (cards[at] ? face(cards[at]) : blank())),
  );
}
