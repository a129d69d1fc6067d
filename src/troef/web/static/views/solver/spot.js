// The spot to solve: its board, its sizes, its locks and the two ranges.

import { el, update, within, write } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { capitalized, counted } from "../../common/words.js";
import { cardPicker } from "../../components/card-picker.js";
import { drawCards, gap } from "../../components/cards.js";
import { rangeEditor } from "../../components/range-editor.js";
import { seatColor } from "../../components/seats.js";
import { PLAYERS, SEATS, STREETS, TREES } from "./fields.js";

const EXAMPLES = {
  bets: "Such as 33%,75%,all-in. e is the geometric size, and 2e gets all in within two streets",
  raises: "Such as 3x, or 50% of the pot",
};
const game = setup.games.holdem;

/** `edit(changes, gesture)` and `paint(seat, items, weight, gesture)` hear of what the user does. */
export function mountSpot(root, { edit, paint }) {
  const { $, $$ } = within(root);
  const picker = cardPicker();
  let board = [];

  function sizeRow(street, prefix) {
    const box = ([kind, title]) =>
      el(
        "div",
        { "data-box": `${prefix}${street}_${kind}`, placeholder: prefix ? "The same" : "None", title },
        `${capitalized(street)} ${kind}${prefix && ", IP"}`,
      );
    return el("div", { "data-street": street }, el("div.entries", {}, ...Object.entries(EXAMPLES).map(box)));
  }

  const editors = SEATS.map((seat, player) => {
    const editor = rangeEditor({
      label: `Range ${PLAYERS[player].toLowerCase()}`,
      onPaint: (items, weight, gesture) => paint(seat, items, weight, gesture),
      onText: (text, gesture) => edit({ [seat]: text }, gesture),
    });
    update($(`.${seat}-range`), seatColor(player)).append(editor.element);
    return editor;
  });

  function drawLocks({ lock, locks }) {
    function item(words, changes) {
      const unlock = () => {
        edit(changes);
        $(".solve").focus();
      };
      const button = el("button.quiet", { "aria-label": `Unlock ${words}`, onclick: unlock }, "Unlock");
      return el("li.heading", {}, el("span", {}, words), button);
    }
    const key = JSON.stringify([lock, locks]);
    if ($(".locks").dataset.key === key) return;
    update($(".locks"), { "data-key": key }).replaceChildren(
      ...lock.map((text, at) => item(text, { lock: lock.toSpliced(at, 1) })),
      ...(locks ? [item("The locks of this link", { locks: "" })] : []),
    );
  }

  /** The `reading` is the server's latest, and `strokes` is the paint that is not in it yet. */
  function draw(state, reading, strokes) {
    board = reading?.board ?? [];
    const past = STREETS.slice(0, Math.max(board.length - 3, 0));
    const isFit = ([field, text]) => state[field] === text || past.some((street) => field.includes(street));
    drawCards($(".start-cards"), "Pick the board", board, game.full_board, gap);
    for (const row of $$("[data-street]")) row.hidden = past.includes(row.dataset.street);
    $(".named-tree").value =
      Object.keys(TREES).find((name) => Object.entries(TREES[name]).every(isFit)) ?? "";
    $(".stack").disabled = Boolean(state.stacks.trim());
    drawLocks(state);
    SEATS.forEach((seat, player) => {
      const range = reading?.[seat]?.range;
      write($(`.${seat}-range h2 small`), range ? counted(range.combinations, "combination") : "");
      editors[player].draw({ game, text: state[seat], range, wet: Object.fromEntries(strokes[seat] ?? []) });
    });
  }

  $(".named-tree").append(...Object.keys(TREES).map((value) => el("option", { value }, capitalized(value))));
  $(".named-tree").onchange = ({ target }) => edit(TREES[target.value]);
  $(".sizes").append(...STREETS.map((street) => sizeRow(street, "")));
  $(".ip-sizes").append(...STREETS.map((street) => sizeRow(street, "ip_")));
  $(".start-cards").onclick = () => {
    const visit = Symbol("a visit to the picker");
    picker.pick({
      title: "Board",
      deck: game.deck,
      chosen: board,
      used: [],
      most: game.full_board,
      sizes: game.board_sizes.slice(1),
      onPick: (cards) => edit({ board: cards.join("") }, visit),
    });
  };
  root.append(picker.element);
  return draw;
}
