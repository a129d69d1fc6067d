// The board, and each player with their equity.

import { back, face, gap, spoken } from "../../components/cards.js";
import { $, $$, el, fill, showError, update, write } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { capitalized, counted, margin, percent } from "../../common/words.js";

const HUES = [255, 55, 310, 150, 10, 205, 100, 280, 350, 175];
const CROWD = 4; // players, from which each gets less room

export const seatColor = (seat) => ({ "--seat": `oklch(62% 0.15 ${HUES[seat]})` });
export const seatMark = (seat) => el("span.seat-mark", seatColor(seat), String(seat + 1));

export function drawSpot(scene, actions) {
  const { state, reading } = scene;
  if (reading) drawBoard(reading.board);
  if ($("#seats").children.length !== state.player.length) {
    $("#seats").replaceChildren(...state.player.map((_, seat) => newSeat(seat, actions)));
    $$(".seat-choice").forEach((group, number) => {
      group.replaceChildren(...state.player.map((_, seat) => newChoice(`seat-${number}`, seat, actions)));
    });
  }
  $("#seats").classList.toggle("crowded", state.player.length >= CROWD);
  $$("#seats > li").forEach((row, seat) => drawSeat(row, seat, scene));
  for (const group of $$(".seat-choice")) $$("input", group)[scene.seat].checked = true;
  drawPrecision(scene);
}

function drawBoard(board) {
  drawCards($("#board-cards"), "Pick the board", board, setup.poker.board_sizes.at(-1), gap);
  $("#deal").textContent = { 3: "Deal the turn", 4: "Deal the river" }[board.length] ?? "Deal a flop";
}

function drawCards(button, purpose, cards, places, blank) {
  const label = `${purpose}: ${spoken(cards) || "no cards"}`;
  // A click is lost if what it pressed is replaced before it ends.
  if (button.ariaLabel === label && button.children.length === places) return;
  update(button, { "aria-label": label, "--count": places });
  button.replaceChildren(
    ...Array.from({ length: places }, (_, at) => (cards[at] ? face(cards[at]) : blank())),
  );
}

function newSeat(seat, actions) {
  const id = `player-${seat + 1}`;
  const input = el("textarea", {
    id,
    rows: 1,
    placeholder: "A hand or a range",
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    "aria-describedby": `${id}-error`,
    oninput: () => actions.setText(seat, input.value, input),
    onkeydown: (event) => void (event.key === "Enter" && event.preventDefault()),
    onfocus: () => actions.show(seat),
  });
  const remove = (event) => {
    event.stopPropagation();
    actions.remove(seat);
  };
  return el(
    "li",
    { ...seatColor(seat), onclick: () => actions.show(seat) },
    el("button.cards", { "aria-haspopup": "dialog", onclick: () => actions.pickFor(seat) }),
    el("label", { for: id }, `Player ${seat + 1}`),
    el("p.note.holds"),
    el(
      "div.entry",
      {},
      input,
      el("button.quiet", { "aria-label": `Remove player ${seat + 1}`, onclick: remove }, "×"),
    ),
    el("p.error", { id: `${id}-error`, "aria-live": "polite" }),
    el("strong.equity.figure"),
    el("p.note.shares.figure"),
    el("div.bar.figure"),
  );
}

function newChoice(name, seat, actions) {
  const attributes = { type: "radio", name, "aria-label": `Show player ${seat + 1}` };
  return el("label", {}, el("input", { ...attributes, onchange: () => actions.show(seat) }), seatMark(seat));
}

function drawSeat(row, seat, { state, game, reading, odds, seat: shown }) {
  const player = reading?.players[seat];
  const result = odds?.players[seat];
  update(row, { "aria-current": seat === shown ? "true" : null, "--equity": result?.equity ?? 0 });
  fill($("textarea", row), state.player[seat]);
  showError(`player-${seat + 1}`, reading?.errors[seat]);
  drawCards(
    $(".cards", row),
    `Pick cards for player ${seat + 1}`,
    player?.cards ?? [],
    game.hole_cards,
    back,
  );
  $(".entry button", row).hidden = state.player.length <= 2;
  $(".holds", row).textContent = player ? holding(player, game) : "";
  $(".equity", row).textContent = result ? percent(result.equity) : "–";
  if (result && !odds.exact) $(".equity", row).append(el("small.note", {}, margin(result.std_error)));
  const names = game.has_low ? ["high", "low", "scoop"] : ["win", "tie"];
  const shares = names.map((name) => `${capitalized(name)} ${result ? percent(result[name]) : "–"}`);
  $(".shares", row).textContent = shares.join(" · ");
}

function holding({ made, cards, range }, game) {
  if (made) return [made.description, made.low?.description].filter(Boolean).join("; ");
  if (cards?.length === 0) return "Any hand";
  if (range && cards?.length !== game.hole_cards) return counted(range.combinations, "combination");
  return "";
}

function drawPrecision({ odds, isStale }) {
  let text = isStale ? "Working…" : "";
  if (odds && !isStale) {
    const error = margin(Math.max(...odds.players.map((player) => player.std_error)));
    text = odds.exact ? "Exact" : `${odds.isRough ? "Refining…" : "Sampled, standard error"} ${error}`;
  }
  write($("#precision"), text);
  $("#precision").classList.toggle("good", text === "Exact");
}
