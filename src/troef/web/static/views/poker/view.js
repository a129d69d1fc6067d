// The poker view: its state, and the questions that follow each edit.

import { el, fill, within } from "../../common/dom.js";
import { LinkError } from "../../common/links.js";
import { Line, setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { cardPicker } from "../../components/card-picker.js";
import { mountBreakdowns } from "./breakdowns.js";
import { mountRange } from "./range.js";
import { mountSpot } from "./spot.js";

export const name = "Poker";
export const fields = { game: "holdem", player: [], board: "", dead: "", show: 1 };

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
    change: new Line("poker/change"),
    odds: new Line("poker/odds"),
    rough: new Line("poker/odds"),
  };
  const picker = cardPicker();

  let state; // what the link holds
  let strokes; // for each player, paint that the server has not yet worked into the text
  let reading; // what the server made of the text
  let latestReading; // its promise
  let odds; // they are stale from an edit until its answer comes
  let isStale;
  let earlier; // states for Undo
  let gesture; // edits of one gesture, such as a drag, are undone together
  let roughTimer;

  function open(linked) {
    const wanted = linked ?? EXAMPLE;
    if (!Object.hasOwn(games, wanted.game)) throw new LinkError(wanted.game, "is no poker game");
    if (wanted.player.length > mostPlayers) throw new LinkError("player", `comes over ${mostPlayers} times`);
    const [first = "random", second = "random", ...others] = wanted.player;
    earlier = [];
    restore({ ...wanted, player: [first, second, ...others] });
  }

  function restore(whole) {
    state = { ...whole, show: Math.min(Math.max(whole.show, 1), whole.player.length) };
    strokes = state.player.map(() => ({}));
    reading = odds = gesture = null;
    refresh();
  }

  function keepForUndo(newGesture = null) {
    if (newGesture === null || newGesture !== gesture) earlier.push(state);
    gesture = newGesture;
  }

  function replace(changes) {
    keepForUndo();
    restore({ ...state, ...changes });
  }

  /** The field is `board`, `dead` or a player's seat. */
  function setText(field, text, newGesture) {
    keepForUndo(newGesture);
    const isSeat = typeof field === "number";
    if (isSeat) strokes[field] = {};
    state = { ...state, ...(isSeat ? { player: state.player.with(field, text) } : { [field]: text }) };
    refresh(field);
  }

  function question() {
    return { players: state.player, board: state.board, dead: state.dead, game: state.game };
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
    strokes = state.player.map(() => ({}));
    if (Object.keys(answer.errors).length) return settle(null);
    draw();
    await findOdds();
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

  /** Has the server deal a street or fit the spot to another game. */
  async function change(how) {
    const answer = await lines.change.ask({ ...question(), ...how });
    if (!answer) return;
    if (answer.error) return fail(answer.error);
    const { players, board, dead, game } = answer;
    if (game === state.game) setText("board", board);
    else replace({ player: players, board, dead, game });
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
      chosen: chosen ?? [],
      used: Object.values(others).flat(),
      onPick: (cards) => setText(field, field in kinds ? cards.join("") : asHand(cards), visit),
    });
  }

  const actions = {
    setText,
    pickFor,
    show(seat) {
      if (state.show === seat + 1) return;
      state = { ...state, show: seat + 1 };
      draw();
    },
    remove(seat) {
      replace({ player: state.player.toSpliced(seat, 1), show: state.show - (seat < state.show - 1) });
      $(".add-player").focus();
    },
    paint(items, weight, newGesture) {
      keepForUndo(newGesture);
      const weights = strokes[state.show - 1];
      for (const item of items) {
        delete weights[item]; // A later stroke covers an earlier one, so it must come after it.
        weights[item] = weight;
      }
      refresh(state.show - 1);
    },
    turn: (card) => setText("board", [...reading.board, card].join("")),
  };

  const parts = [mountSpot, mountRange, mountBreakdowns].map((mountPart) => mountPart(root, actions));

  function draw() {
    remember(state);
    root.toggleAttribute("data-stale", isStale);
    $(".game").value = state.game;
    $(".undo").disabled = !earlier.length;
    $(".add-player").disabled = state.player.length >= mostPlayers;
    for (const field of ["board", "dead"]) fill($(`.${field}`), state[field]);
    for (const field of ["board", "dead", "players"]) showError(field, reading?.errors[field]);
    const seat = state.show - 1;
    const scene = { state, game: games[state.game], seat, wet: strokes[seat], reading, odds, isStale };
    for (const drawPart of parts) drawPart(scene);
  }

  $(".game").append(
    ...Object.entries(games).map(([value, { title }]) => el("option", { value }, capitalized(title))),
  );
  $(".game").onchange = ({ target }) => change({ new_game: target.value });
  $(".deal").onclick = () => change({});
  $(".clear-board").onclick = () => setText("board", "");
  $(".undo").onclick = () => restore(earlier.pop());
  $(".reset").onclick = () => replace({ player: ["random", "random"], board: "", dead: "", show: 1 });
  $(".add-player").onclick = () => {
    replace({ player: [...state.player, "random"], show: state.player.length + 1 });
    $(`.player-${state.show}`).select();
    $(`.player-${state.show}`).focus();
  };
  for (const field of ["board", "dead"]) {
    $(`.${field}`).oninput = ({ target }) => setText(field, target.value, target);
    $(`.${field}-cards`).onclick = () => pickFor(field);
  }
  root.append(picker.element);
  return open;
}
