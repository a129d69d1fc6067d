// The poker view: its state, and the questions that follow each edit.

import { once } from "../../common/clicks.js";
import { el, fill, within } from "../../common/dom.js";
import { LinkError, writeLink } from "../../common/links.js";
import { Line, setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { cardPicker } from "../../components/card-picker.js";
import { typing, undoButtons } from "../../components/undo.js";
import { mountBreakdowns } from "./breakdowns.js";
import { checkKeep, isOf, keptBy, withoutSeat } from "./keep.js";
import { mountRange } from "./range.js";
import { mountSolve } from "./solve.js";
import { mountSpot } from "./spot.js";

export const name = "Poker";
export const fields = { game: "holdem", player: [], board: "", dead: "", show: 1, keep: [] };

const EXAMPLE = {
  ...fields,
  player: ["As9s", "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s:0.5,ATo+,KJo+,QJo:0.5,KTo:0.5"],
  board: "Qs9h4c",
  show: 2,
};
const PATIENCE = 250; // milliseconds, after which rough odds fill the wait
const { games } = setup;
const mostPlayers = setup.views.poker.most_players;

export function mount(root, remember) {
  const { $, showError } = within(root);
  const lines = {
    read: new Line("poker/read"),
    deal: new Line("poker/deal"),
    hits: new Line("poker/hits"),
    odds: new Line("poker/odds"),
    rough: new Line("poker/odds"),
  };
  const picker = cardPicker();
  const edits = undoButtons({ current: () => ({ ...state, strokes }), restore });

  let state; // what the link holds
  let strokes; // for each player, paint that the server has not yet worked into the text
  let reading; // what the server made of the text
  let latestReading; // its promise
  let odds; // they are stale from an edit until its answer comes
  let isStale;
  let hits; // of the player who is shown
  let roughTimer;

  function open(linked) {
    const wanted = linked ?? EXAMPLE;
    if (!Object.hasOwn(games, wanted.game)) throw new LinkError(wanted.game, "is no poker game", "game");
    if (wanted.player.length > mostPlayers)
      throw new LinkError("player", `comes over ${mostPlayers} times`, "player");
    const [first = "random", second = "random", ...others] = wanted.player;
    checkKeep(wanted.keep, 2 + others.length);
    if (wanted.show < 1 || wanted.show > 2 + others.length)
      throw new LinkError(`show=${wanted.show}`, "is no player", "show");
    // Back from another tab, or the server is: Undo and unsent paint still hold.
    if (state && writeLink("", fields, state) === writeLink("", fields, wanted)) return refresh();
    edits.forget();
    restore({ ...wanted, player: [first, second, ...others] });
  }

  function restore({ strokes: unsent, ...whole }) {
    state = { ...whole, show: Math.min(Math.max(whole.show, 1), whole.player.length) };
    strokes = unsent ?? state.player.map(() => []);
    reading = odds = hits = null;
    refresh();
  }

  function replace(changes) {
    edits.keep();
    restore({ ...state, ...changes });
  }

  /** The field is `board`, `dead` or a player's seat. */
  function setText(field, text, gesture) {
    edits.keep(gesture);
    const isSeat = typeof field === "number";
    if (isSeat) strokes = strokes.with(field, []);
    state = { ...state, ...(isSeat ? { player: state.player.with(field, text) } : { [field]: text }) };
    refresh(field);
  }

  function setKeep(keep) {
    edits.keep();
    state = { ...state, keep };
    refresh(state.show - 1);
  }

  function question() {
    const { player: players, board, dead, game } = state;
    return { players, board, dead, game, keep: players.map((_, seat) => keptBy(state.keep, seat)) };
  }

  async function refresh(edited = "") {
    Object.values(lines).forEach((line) => line.cancel());
    clearTimeout(roughTimer);
    isStale = true;
    draw();
    latestReading = lines.read.ask({ ...question(), edited: String(edited), strokes });
    const answer = await latestReading;
    if (!answer) return;
    if (answer.error) return fail(answer.error);
    reading = answer;
    state = { ...state, player: answer.players.map((player) => player.text) };
    strokes = state.player.map(() => []);
    findHits();
    if (Object.keys(answer.errors).length) return settle(null);
    draw();
    await findOdds();
  }

  async function findHits() {
    const { players, keep, ...spot } = question();
    const seat = state.show - 1;
    lines.hits.cancel();
    // Ticks that leave no hand are a fault too, and their rows must stay to be unticked.
    if (!reading?.players[seat]?.can_hit) return void (hits = null);
    const answer = await lines.hits.ask({ ...spot, hands: players[seat], keep: keep[seat] });
    if (!answer) return;
    hits = answer;
    draw();
  }

  async function findOdds() {
    roughTimer = setTimeout(async () => {
      const rough = await lines.rough.ask({ ...question(), rough: true });
      if (rough && !rough.error) settle({ ...rough, isRough: true });
    }, PATIENCE);
    const answer = await lines.odds.ask(question());
    if (!answer) return;
    clearTimeout(roughTimer);
    lines.rough.cancel();
    if (!answer.error) settle(answer);
    else if (isStale) fail(answer.error);
    else settle({ ...odds, isRough: false }); // The time is up, so the rough odds stand, with their error.
  }

  function settle(answer) {
    odds = answer;
    isStale = false;
    draw();
  }

  function fail(message) {
    reading = { board: [], dead: [], players: [], ...reading, errors: { players: message } };
    settle(null);
  }

  async function deal() {
    const { keep, ...spot } = question();
    const answer = await lines.deal.ask(spot);
    if (answer?.error) fail(answer.error);
    else if (answer) setText("board", answer.board);
  }

  async function pickFor(field) {
    await latestReading;
    if (!reading) return;
    const game = games[state.game];
    const held = {
      board: reading.board,
      dead: reading.dead,
      ...reading.players.map((player) => player.cards),
    };
    const { [field]: chosen, ...others } = held;
    const visit = Symbol("a visit to the picker");
    const kinds = {
      board: { title: "Board", most: game.full_board, sizes: game.board_sizes },
      dead: { title: "Dead cards", most: game.deck.flat().length },
    };
    const hand = { title: `Player ${field + 1}`, most: game.hole_cards, isHand: true };
    const asHand = (cards) => (cards.length ? cards.join("").padEnd(2 * game.hole_cards, "?") : "random");
    picker.pick({
      ...(kinds[field] ?? hand),
      deck: game.deck,
      chosen: (chosen ?? []).filter((card) => game.deck.flat().includes(card)),
      used: Object.values(others).flat(),
      onPick: (cards) => setText(field, field in kinds ? cards.join("") : asHand(cards), visit),
      onCancel: () => edits.cancel(visit),
    });
  }

  const actions = {
    setText,
    pickFor,
    show(seat) {
      if (state.show === seat + 1) return;
      state = { ...state, show: seat + 1 };
      hits = null;
      findHits();
      draw();
    },
    remove(seat) {
      replace({
        player: state.player.toSpliced(seat, 1),
        show: state.show - (seat < state.show - 1),
        keep: withoutSeat(state.keep, seat),
      });
      $(".add-player").focus();
    },
    paint(items, weight, gesture) {
      edits.keep(gesture);
      const seat = state.show - 1;
      // A list, because a later stroke covers an earlier one, and an object would put `22` first.
      const earlier = strokes[seat].filter(([item]) => !items.includes(item));
      strokes = strokes.with(seat, [...earlier, ...items.map((item) => [item, weight])]);
      refresh(seat);
    },
    keep: setKeep,
    keepAll: () => setKeep(state.keep.filter((entry) => !isOf(entry, state.show - 1))),
    turn(card) {
      // Stale cards may be those of the street before.
      if (odds.board.join("") === reading.board.join("")) setText("board", [...odds.board, card].join(""));
    },
  };

  const parts = [mountSpot, mountSolve, mountRange, mountBreakdowns].map((mountPart) =>
    mountPart(root, actions),
  );

  function draw() {
    remember(state);
    root.toggleAttribute("data-stale", isStale);
    $(".game").value = state.game;
    $(".add-player").disabled = state.player.length >= mostPlayers;
    for (const field of ["board", "dead"]) fill($(`.${field}`), state[field]);
    for (const field of ["board", "dead", "players"]) showError(field, reading?.errors[field]);
    const seat = state.show - 1;
    const wet = Object.fromEntries(strokes[seat]);
    const scene = { state, game: games[state.game], seat, wet, reading, odds, hits, isStale };
    for (const drawPart of parts) drawPart(scene);
  }

  $(".game").append(
    ...Object.entries(games).map(([value, { title }]) => el("option", { value }, capitalized(title))),
  );
  $(".game").onchange = ({ target }) => replace({ game: target.value });
  $(".deal").onclick = once(deal);
  $(".clear-board").onclick = () => setText("board", "");
  $(".reset").before(edits.element);
  $(".reset").onclick = once(() => replace({ ...fields, game: state.game, player: ["random", "random"] }));
  $(".add-player").onclick = () => {
    replace({ player: [...state.player, "random"], show: state.player.length + 1 });
    $(`.player-${state.show}`).select();
    $(`.player-${state.show}`).focus();
  };
  for (const field of ["board", "dead"]) {
    $(`.${field}`).oninput = (event) => setText(field, event.target.value, typing(event));
    $(`.${field}-cards`).onclick = () => pickFor(field);
  }
  root.append(picker.element);
  return open;
}
