// A solo game of Set.

import { once } from "../../common/clicks.js";
import { el, update, within } from "../../common/dom.js";
import { keepLook } from "../../common/looks.js";
import { Line, setup } from "../../common/server.js";
import { capitalized, counted } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";
import { drawing } from "../../components/cards.js";

export const name = "Set";
export const fields = { seed: null, claim: [] };

const LETTERS = "ABCDEFGHIJKLMNOPQRSTU";
const USUAL_SIZE = 12;
const CARDS = setup.views.set.cards;

const setFace = (card) => drawing(CARDS[card].face);

export function mount(root, remember) {
  const { $, $$ } = within(root);
  const line = new Line("set/play");

  let game; // the server's last answer
  let picked = [];
  let hints = 0;
  let turns = Promise.resolve(); // Moves wait for the verdict before them, so that a quick player loses none.

  function open(linked) {
    const { seed, claim } = linked ?? fields;
    inTurn(async () => {
      game = null;
      for (const part of $$(".set-table, .found, .score dd")) part.replaceChildren();
      $(".hint").disabled = true;
      await ask(
        { seed, claims: claim.map((cards) => cards.split(",")) },
        "Find three cards that make a set.",
      );
    });
  }

  function inTurn(move) {
    turns = turns.then(move).catch(reportError);
  }

  async function ask(question, praise) {
    const answer = await line.ask(question);
    picked = [];
    if (answer.error) {
      say(capitalized(answer.error), "wrong");
    } else {
      game = answer;
      remember({ seed: game.seed, claim: game.claims.map((cards) => cards.join(",")) });
      if (game.flaws.length) say(`No set: ${game.flaws.join("; ")}.`, "wrong");
      else if (game.refused.length)
        say(
          `The game goes on without ${counted(game.refused.length, "claim")} of this link: ${game.refused[0]}.`,
          "wrong",
        );
      else
        say(
          game.is_over
            ? `No set is left. You found ${counted(game.claims.length, "set")}!`
            : praise + extra(),
        );
      if (!game.flaws.length) hints = 0;
    }
    if (game) draw(game.flaws.length ? question.pick : []);
    if (game?.table.length > USUAL_SIZE) $(".set-table").lastChild.scrollIntoView({ block: "nearest" });
  }

  function extra() {
    const count = game.table.length - USUAL_SIZE;
    if (count <= 0) return "";
    const letters = `${LETTERS[USUAL_SIZE]} to ${LETTERS[game.table.length - 1]}`;
    return ` ${count} extra cards, ${letters}, were dealt for want of a set.`;
  }

  function say(text, tone = null) {
    update($(".verdict"), { "data-tone": tone }).textContent = text;
  }

  async function toggle(place) {
    const card = game?.table[place];
    if (!card || game.is_over) return;
    picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card];
    draw();
    if (picked.length === 3)
      await ask({ seed: game.seed, claims: game.claims, pick: picked }, "Yes, that is a set.");
  }

  function hint() {
    if (!game || game.is_over) return;
    hints = Math.min(hints + 1, game.hint.length);
    const letters = game.hint.slice(0, hints).map((card) => LETTERS[game.table.indexOf(card)]);
    const ending = ["is part of a set", "are part of a set", "are a set"][hints - 1];
    say(`${new Intl.ListFormat("en-GB").format(letters)} ${ending}.`);
    draw();
  }

  function newCard(card, place) {
    const { name, color } = CARDS[card];
    const attributes = {
      value: card,
      "aria-label": `${LETTERS[place]}: ${name}`,
      onclick: () => inTurn(() => toggle(place)),
    };
    return el(
      "button.card",
      attributes,
      setFace(card),
      el("kbd", {}, LETTERS[place]),
      el("small", {}, color),
    );
  }

  function draw(refused = []) {
    const table = $(".set-table");
    const focused = $$("button", table).indexOf(document.activeElement);
    game.table.forEach((card, place) => {
      const old = table.children[place];
      if (!old) table.append(newCard(card, place));
      else if (old.value !== card) old.replaceWith(newCard(card, place));
      update(table.children[place], {
        "aria-pressed": picked.includes(card),
        "data-hinted": game.hint.slice(0, hints).includes(card) ? "" : null,
        "data-refused": refused.includes(card) ? "" : null,
      });
    });
    while (table.children.length > game.table.length) table.lastChild.remove();
    useArrows(table);
    if (focused >= 0) (table.children[focused] ?? table.lastChild)?.focus();
    $(".found-count").textContent = game.claims.length;
    $(".set-count").textContent = game.sets;
    $(".undealt").textContent = game.undealt;
    $(".hint").disabled = game.is_over;
    $(".found").replaceChildren(
      ...game.claims.toReversed().map((cards) => el("li", {}, ...cards.map(setFace))),
    );
  }

  function putBack() {
    picked = [];
    if (game) draw();
  }

  $(".hint").onclick = () => inTurn(hint);
  $(".new-game").onclick = once(() => {
    history.pushState(history.state, ""); // Back then returns to the game that was left.
    open(null);
  });
  addEventListener("keydown", (event) => {
    if (root.hidden || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const place = event.key.length === 1 ? LETTERS.indexOf(event.key.toUpperCase()) : -1;
    if (place >= 0) inTurn(() => toggle(place));
    else if (event.key === "?") inTurn(hint);
    else if (event.key === "Escape") inTurn(putBack);
  });
  keepLook($(".color-blind"), "color-blind");
  return open;
}
