// The spot to solve: its fields, its sizes, its locks and the two ranges.

import { el, update, within, write } from "../../common/dom.js";
import { connect } from "../../common/parts.js";
import { setup } from "../../common/server.js";
import { capitalized, counted } from "../../common/words.js";
import { cardPicker } from "../../components/card-picker.js";
import { drawCards, gap } from "../../components/cards.js";
import { rangeEditor } from "../../components/range-editor.js";
import { seatColor } from "../../components/seats.js";
import { lockText, readLocks, withLock } from "./locks.js";

export const SEATS = ["oop", "ip"];
export const PLAYERS = ["Out of position", "In position"];
export const STREETS = ["flop", "turn", "river"];
const KINDS = ["bets", "raises"];
const game = setup.games.holdem;

/** `edit(changes)` and `paint(seat, items, weight)` hear of what the user does. */
export function mountSpot(root, { edit, paint }) {
  const { $, $$ } = within(root);
  const picker = cardPicker();
  let board = [];

  function sizeRow(street, prefix) {
    const field = (kind) => `${prefix}${street}_${kind}`;
    const box = (kind) =>
      el(
        "div.entry-box",
        {},
        el("label", { for: field(kind) }, `${capitalized(street)} ${kind}${prefix && " in position"}`),
        el(`input.${field(kind)}`, {
          "data-field": field(kind),
          "aria-describedby": `${field(kind)}-error`,
          placeholder: prefix ? "The same" : "None",
          title: kind === "bets" ? "Such as 33%,75%,all-in" : "Such as 3x,all-in",
        }),
        el(`p.${field(kind)}-error.error`, { "aria-live": "polite" }),
      );
    return connect(el("div.entries", { "data-street": street }, ...KINDS.map(box)));
  }

  const editors = SEATS.map((seat, player) => {
    const editor = rangeEditor({
      label: `Range ${PLAYERS[player].toLowerCase()}`,
      onPaint: (items, weight) => paint(seat, items, weight),
      onText: (text) => edit({ [seat]: text }),
    });
    update($(`.${seat}-range`), seatColor(player)).append(editor.element);
    return editor;
  });

  function drawLocks(text) {
    const item = (words, locks) =>
      el(
        "li.heading",
        {},
        el("span", {}, words),
        el("button.quiet", { "aria-label": `Unlock ${words}`, onclick: () => unlock(locks) }, "Unlock"),
      );
    const locks = readLocks(text);
    const items = Object.entries(locks ?? {}).map(([line, parts]) =>
      item(lockText(line, parts), withLock(text, line, undefined)),
    );
    $(".locks").replaceChildren(...(locks ? items : [item("Locks that cannot be read", "")]));
  }

  function unlock(locks) {
    edit({ locks });
    $(".solve").focus();
  }

  /** The `reading` is the server's latest, and `strokes` is the paint that is not in it yet. */
  function draw(state, reading, strokes) {
    board = reading?.board ?? [];
    drawCards($(".start-cards"), "Pick the board", board, game.full_board, gap);
    for (const row of $$("[data-street]"))
      row.hidden = STREETS.indexOf(row.dataset.street) < board.length - 3;
    drawLocks(state.locks);
    SEATS.forEach((seat, player) => {
      const range = reading?.[seat]?.range;
      write($(`.${seat}-range h2 small`), range ? counted(range.combinations, "combination") : "");
      editors[player].draw({ game, text: state[seat], range, wet: strokes[seat] });
    });
  }

  $(".sizes").append(...STREETS.map((street) => sizeRow(street, "")));
  $(".ip-sizes").append(...STREETS.map((street) => sizeRow(street, "ip_")));
  $(".start-cards").onclick = () =>
    picker.pick({
      title: "Board",
      deck: game.deck,
      chosen: board,
      used: [],
      most: game.full_board,
      sizes: game.board_sizes.slice(1),
      onPick: (cards) => edit({ board: cards.join("") }),
    });
  root.append(picker.element);
  return draw;
}
