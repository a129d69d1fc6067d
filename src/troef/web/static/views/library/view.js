// What Troef keeps for the user: solutions, grades and drill results.

import { el, within, write } from "../../common/dom.js";
import { writeLink } from "../../common/links.js";
import { Line } from "../../common/server.js";
import { capitalized, counted, percent } from "../../common/words.js";
import { amount } from "../../components/amounts.js";
import { sheet } from "../../components/figures.js";
import { form, refill } from "../../components/form.js";
import { mistakeRows } from "../../components/mistakes.js";
import { stage } from "../../components/stage.js";
import { openSolution } from "../../components/verdict.js";
import { mountQuestions } from "./questions.js";

const PAUSE = 120; // after a key
const HAND = { player: null, hand: null, action: null };

export const name = "Library";
export const fields = { words: "" };

export function mount(view, remember) {
  const root = stage(view);
  const { $, $$ } = within(root);
  const [lister, keeper] = [new Line("library/contents"), new Line("library/keep")];
  const inputs = form(root, fields, (changes) => {
    remember((state = changes));
    list(PAUSE);
  });
  let state;

  const showFault = (fault) => write($(".library-error"), capitalized(fault ?? ""));

  async function list(pause) {
    const answer = await lister.ask(state, pause);
    if (!answer) return;
    showFault(answer.error);
    for (const panel of $$(".panel")) panel.hidden = Boolean(answer.error);
    if (answer.error) return;
    drawSolutions(answer);
    drawGrades(answer);
    drawDays(answer);
  }

  function drawSolutions({ solutions, solution_count: count, folder, size, limit }) {
    const shown = count > solutions.length ? `The latest ${solutions.length} of ${amount(count)}. ` : "";
    const none = state.words.trim() ? "No solution fits. " : "What you solve or grade will be listed here. ";
    refill($(".solutions"), solutions.map(solution));
    write(
      $(".solutions-note"),
      `${count ? shown : none}The library is in ${folder} and takes ${size}. Past ${limit}, the solutions that were unused longest are dropped, unless you keep them.`,
    );
  }

  function solution({ key, kind, title, size, used, is_saved: isSaved }) {
    const about = [capitalized(kind), size, `used ${new Date(used).toLocaleDateString("sv")}`].join(" · ");
    const open = async () => showFault(await openSolution(key));
    async function keep() {
      const answer = await keeper.ask({ key });
      await list();
      showFault(answer?.error ?? answer?.fault);
    }
    return el(
      "li",
      {},
      el("div", {}, el("b", {}, title), el("p.note", {}, about)),
      isSaved
        ? el("span.badge.good", {}, "Kept")
        : el("button.quiet", { "aria-label": `Keep ${title}`, onclick: keep }, "Keep"),
      el("button", { "aria-label": `Open ${title}`, onclick: open }, "Open"),
    );
  }

  function drawGrades({ graded, mistakes }) {
    const opener = ({ ref, player, turn }, cards) =>
      el(
        "a",
        { href: writeLink("hands", HAND, { player, hand: ref, action: turn + 1 }), title: "Replay" },
        cards,
      );
    const found = mistakes.length ? "These decisions cost most:" : "None has a mistake.";
    write(
      $(".grades-note"),
      graded
        ? `${counted(graded, "hand")} graded. ${found}`
        : "Grade your hands under Hands, and your mistakes will be listed here.",
    );
    $(".mistakes").replaceChildren(...mistakeRows(mistakes, opener));
    $(".starts [value=mistakes]").ariaDisabled = !mistakes.length;
  }

  function drawDays({ days, missed }) {
    const row = ({ day, decisions, mistakes, pots }) => [
      day,
      amount(decisions),
      amount(mistakes),
      `${percent(pots / decisions, 1)} pot`,
    ];
    const headings = ["Day", "Decisions", "Mistakes", "Mean loss"];
    $(".days").replaceChildren(...(days.length ? sheet(headings, days.map(row)) : []));
    $(".starts [value=missed]").ariaDisabled = !missed;
  }

  mountQuestions(root, list);
  return function open(linked) {
    remember((state = linked ?? fields));
    inputs.draw(state);
    list();
  };
}
