// The library's drawings as elements. They are the only markup that comes from the server.

import { el } from "../common/dom.js";
import { setup } from "../common/server.js";

function drawing(svg) {
  const template = document.createElement("template");
  template.innerHTML = svg;
  return template.content.firstChild;
}

export const face = (card) => drawing(setup.cards[card].face);
export const setFace = (card) => drawing(setup.set_cards[card].face);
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
