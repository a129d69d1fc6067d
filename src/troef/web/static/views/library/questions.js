// Asks the player's own mistakes, or the questions that they missed, until they get them right.

import { el, within, write } from "../../common/dom.js";
import { Line } from "../../common/server.js";
import { capitalized, counted } from "../../common/words.js";
import { amount, partOf } from "../../components/amounts.js";
import { back, drawCards, gap } from "../../components/cards.js";
import { cardsIn, verdict } from "../../components/verdict.js";

/** `onAnswer()` hears that the library has one more answer. */
export function mountQuestions(root, onAnswer) {
  const { $, $$ } = within(root);
  const [asker, counter] = [new Line("library/question"), new Line("library/answer")];

  async function ask(kind, after = "") {
    const answer = await asker.ask({ kind, after });
    if (!answer) return;
    const { question, left, error } = answer;
    $(".question").hidden = !question;
    write(
      $(".drill-note"),
      error ??
        (question ? `${counted(left, "question")} to get right.` : "You have answered them all right."),
    );
    if (question) draw(kind, question);
    else $(`.starts [value=${kind}]`).focus();
  }

  function draw(kind, question) {
    const { key, hole, board, spot, line, pot, options } = question;
    async function answer(action) {
      $(".question-verdict").replaceChildren(verdict({ action, options }, (value) => partOf(pot, value)));
      offer(el("button.primary", { onclick: () => ask(kind, key) }, "Next question"));
      const fault = (await counter.ask({ key, action }))?.error;
      if (fault) write($(".drill-note"), fault);
      onAnswer();
    }
    drawCards($(".question-hole"), "Your hand", cardsIn(hole), 2, back);
    drawCards($(".question-board"), "Board", cardsIn(board), 5, gap);
    $(".question-words").replaceChildren(
      el("b", {}, `${capitalized(spot)}. `),
      `${line && `${capitalized(line)}. `}The pot is ${amount(pot)}.`,
    );
    $(".question-verdict").replaceChildren();
    offer(
      ...options.map(({ action }) => el("button", { onclick: () => answer(action) }, capitalized(action))),
    );
  }

  function offer(...buttons) {
    $(".answers").replaceChildren(...buttons);
    buttons[0].focus();
  }

  for (const button of $$(".starts button"))
    button.onclick = () => button.ariaDisabled === "true" || ask(button.value);
}
