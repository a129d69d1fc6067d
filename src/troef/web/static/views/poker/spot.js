// The board, and each player with their equity.

import { el, fill, update, within, write } from "../../common/dom.js";
import { connect, uniqueName } from "../../common/parts.js";
import { capitalized, counted, margin, percent } from "../../common/words.js";
import { back, drawCards, gap } from "../../components/cards.js";
import { seatColor, seatMark } from "../../components/seats.js";
import { typing } from "../../components/undo.js";

const CROWD = 4; // players, from which each gets less room

export function mountSpot(root, actions) {
  const { $, $$, showError } = within(root);

  function drawSpot(scene) {
    const { state, reading } = scene;
    if (reading) drawBoard(reading.board, scene.game);
    if ($(".seats").children.length !== state.player.length) {
      $(".seats").replaceChildren(...state.player.map((_, seat) => connect(newSeat(seat))));
      for (const group of $$(".seat-choice")) {
        const name = uniqueName();
        group.replaceChildren(...state.player.map((_, seat) => newChoice(name, seat)));
      }
    }
    $(".seats").classList.toggle("crowded", state.player.length >= CROWD);
    $$(".seats > li").forEach((row, seat) => drawSeat(row, seat, scene));
    for (const group of $$(".seat-choice")) $$("input", group)[scene.seat].checked = true;
    $(".hi-lo-key").hidden = !scene.game.has_low;
    drawPrecision(scene);
  }

  function drawBoard(board, game) {
    drawCards($(".board-cards"), "Pick the board", board, game.full_board, gap);
    markMisfits($(".board-cards"), board, game);
    const next = game.streets[game.board_sizes.findIndex((size) => size > board.length)];
    $(".deal").textContent =
      next && next !== game.streets[1] ? `Deal the ${next}` : `Deal a ${game.streets[1]}`;
  }

  function newSeat(seat) {
    const field = `player-${seat + 1}`;
    const input = el(`textarea.${field}`, {
      rows: 1,
      spellcheck: false,
      autocomplete: "off",
      autocapitalize: "off",
      "aria-describedby": `${field}-error`,
      oninput: (event) => actions.setText(seat, input.value, typing(event)),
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
      el("label", { for: field }, `Player ${seat + 1}`),
      el("p.note.holds"),
      el(
        "div.entry",
        {},
        input,
        el("button.quiet", { "aria-label": `Remove player ${seat + 1}`, onclick: remove }, "×"),
      ),
      el(`p.error.${field}-error`, { "aria-live": "polite" }),
      el("strong.equity.figure"),
      el("p.note.shares.figure"),
      el("div.bar.figure"),
    );
  }

  function newChoice(name, seat) {
    const attributes = { type: "radio", name, "aria-label": `Show player ${seat + 1}` };
    return el(
      "label",
      {},
      el("input", { ...attributes, onchange: () => actions.show(seat) }),
      seatMark(seat),
    );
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
    markMisfits($(".cards", row), player?.cards ?? [], game);
    $("textarea", row).placeholder = `A hand, or a range such as ${game.grid ? "QQ+,AKs" : "AA$ds,10%"}`;
    $(".entry button", row).hidden = state.player.length <= 2;
    $(".holds", row).textContent = player && !reading.errors[seat] ? holding(player, game) : "";
    $(".equity", row).textContent = result ? percent(result.equity) : "–";
    if (result && !odds.exact) $(".equity", row).append(el("small.note", {}, margin(result.std_error)));
    const names = game.has_low ? ["high", "low", "scoop"] : ["win", "tie"];
    const shares = names.map((name) => `${capitalized(name)} ${result ? percent(result[name]) : "–"}`);
    $(".shares", row).textContent = shares.join(" · ");
  }

  function drawPrecision({ odds, isStale }) {
    let text = isStale ? "Working…" : "";
    if (odds && !isStale) {
      const error = margin(Math.max(...odds.players.map((player) => player.std_error)));
      text = odds.exact ? "Exact" : `${odds.isRough ? "Refining…" : "Sampled, standard error"} ${error}`;
    }
    write($(".precision"), text);
    $(".precision").classList.toggle("good", text === "Exact");
  }

  return drawSpot;
}

function markMisfits(button, cards, game) {
  const isMisfit = (card) => Boolean(card) && !game.deck.flat().includes(card);
  [...button.children].forEach((face, place) => face.toggleAttribute("data-misfit", isMisfit(cards[place])));
}

function holding({ made, cards, range, kept }, game) {
  if (kept) return `${counted(kept.combinations, "combination")} kept`;
  if (made) return [made.description, made.low?.description].filter(Boolean).join("; ");
  if (cards?.length === 0) return "Any hand";
  if (range && cards?.length !== game.hole_cards) return counted(range.combinations, "combination");
  return "";
}
