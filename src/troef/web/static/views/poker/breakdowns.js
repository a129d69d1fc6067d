// Why the odds are what they are: equity by next card, hand categories, and equity across each range.

import { el, update, within } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { capitalized, counted, margin, percent, whole } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";
import { pip, spoken } from "../../components/cards.js";
import { heat } from "../../components/heat.js";
import { seatColor, seatMark } from "../../components/seats.js";

export function mountBreakdowns(root, actions) {
  const { $ } = within(root);
  let drawn = [];

  function drawBreakdowns(scene) {
    const shown = [scene.odds, scene.seat, scene.game, scene.state.player.length];
    if (shown.every((value, place) => value === drawn[place])) return;
    drawn = shown;
    drawNextCards(scene);
    drawCategories(scene);
    drawCurves(scene);
  }

  function drawNextCards({ game, odds, seat }) {
    const { by_next_card: cases, outs = [] } = odds?.players[seat] ?? {};
    const newCell = (card) => {
      const equity = cases?.[card]?.equity;
      if (equity === undefined) return el("span.absent");
      const title = `${spoken([card])}: equity ${percent(equity)}${outs.includes(card) ? ", an out" : ""}`;
      const attributes = {
        title,
        "aria-label": title,
        "--heat": heat(equity, odds.players.length),
        onclick: () => actions.turn(card),
      };
      return el(outs.includes(card) ? "button.out" : "button", attributes, whole(equity));
    };
    const hadFocus = $(".next-cards").contains(document.activeElement);
    update($(".next-cards"), { "--count": game.deck[0].length }).replaceChildren(
      el("span"),
      ...game.deck[0].map((card) => el("span.note", {}, setup.cards[card].rank)),
      ...game.deck.flatMap((suit) => [pip(suit[0]), ...suit.map(newCell)]),
    );
    useArrows($(".next-cards"));
    if (hadFocus) ($(".next-cards button") ?? $(".next-card :checked")).focus();
    $(".outs").textContent =
      `Equity of player ${seat + 1} in percent${largestError(Object.values(cases ?? {}))}`;
    const ringed = outs.length ? `${counted(outs.length, "out")}, ringed.` : cases && whyNoOuts(odds, seat);
    $(".next-card-note").textContent = cases
      ? `${ringed} Choose a card to deal it.`
      : "Shown on the flop and the turn.";
  }

  function drawCategories({ game, odds, state, seat: shown }) {
    const newCell = (category, seat) => {
      const chance = odds?.players[seat].by_category[category].chance;
      const text = chance ? percent(chance) : "–";
      return el("td", { ...seatColor(seat), "--chance": chance ?? 0 }, text);
    };
    const newRow = (category) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, capitalized(category)),
        ...state.player.map((_, at) => newCell(category, at)),
      );
    const newHeading = (_, seat) =>
      el("th", { scope: "col", "aria-label": `Player ${seat + 1}` }, seatMark(seat));
    $(".categories").replaceChildren(
      el("thead", {}, el("tr", {}, el("td"), ...state.player.map(newHeading))),
      el("tbody", {}, ...game.categories.toReversed().map(newRow)),
    );
    if (state.player.length > 2) revealColumn($(".categories thead tr").children[shown + 1]);
    const cases = odds?.players.flatMap((player) => Object.values(player.by_category)) ?? [];
    $(".categories-note").textContent = `How often each player ends with it${largestError(cases)}`;
  }

  /** Of many players only some columns fit. */
  function revealColumn(heading) {
    const frame = $(".categories").parentElement;
    frame.scrollLeft = heading.offsetLeft + heading.offsetWidth - frame.clientWidth;
  }

  function drawCurves({ odds }) {
    const players = odds?.players.map((player) => Object.values(player.by_combination ?? {})) ?? [];
    $(".curves-panel").hidden = !players.some((cases) => cases.length > 1);
    const svg = (tag, attributes) =>
      update(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
    const label = "Each player's equity by hand, from the best to the worst";
    const plot = svg("svg", {
      viewBox: "0 0 1 1",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    });
    plot.append(svg("path", { class: "rules", d: "M0 0H1M0 .25H1M0 .5H1M0 .75H1M0 1H1" }));
    players.forEach((cases, seat) => {
      const steps = cases
        .toSorted((a, b) => b.equity - a.equity)
        .map((step) => `${1 - step.equity}h${step.chance}`);
      if (steps.length) plot.append(svg("path", { ...seatColor(seat), d: `M0 ${steps.join("V")}` }));
    });
    $(".curves").replaceChildren(
      el("div.note", {}, ...["100%", "50%", "0%"].map((text) => el("span", {}, text))),
      plot,
    );
  }

  return drawBreakdowns;
}

function whyNoOuts({ ahead, is_by_equity: isByEquity }, seat) {
  const who = `player ${seat + 1}`;
  const reason = ahead.includes(seat)
    ? `${who} ${ahead.length > 1 ? "shares the lead" : "is ahead"} already`
    : `no one card puts ${who} ahead`;
  return `No outs: ${reason}${isByEquity ? ", by equity, which is what counts with a range in play" : ""}.`;
}

function largestError(cases) {
  const error = Math.max(0, ...cases.map((found) => found.std_error));
  return error ? `, errors up to ${margin(error)}` : "";
}
