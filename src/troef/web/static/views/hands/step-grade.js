// The grade of the decision at a step of the replay, and the way to its solution.

import { el, update, within, write } from "../../common/dom.js";
import { writeLink } from "../../common/links.js";
import { Line } from "../../common/server.js";
import { fixed } from "../../components/amounts.js";
import { openSolution, verdict } from "../../components/verdict.js";
import { jobText } from "./grades.js";

const ACTIONS = ["fold", "check", "call", "bet", "raise"];
const PAUSE = 500; // between questions about a job

/** The graded player's decisions, each with the `step` at which it is made. */
export function decisionsOf({ steps, grade }) {
  const turns = [...steps.keys()].filter((step) => ACTIONS.includes(steps[step].kind));
  return (grade?.decisions ?? []).map((decision) => ({ ...decision, step: turns[decision.turn] }));
}

/** `onGraded()` fetches the hand again. */
export function mountStepGrade(root, onGraded) {
  const { $ } = within(root);
  const server = new Line("hands/grade_hand");
  let hand, at, job, timer;

  /** The decision made at this step, or else the next one on its street, or else the last one before it. */
  function nearest() {
    const decisions = decisionsOf(hand);
    const next = decisions.find(({ step, street }) => step >= at && street === hand.steps[at].street);
    return next ?? decisions.findLast(({ step }) => step < at) ?? decisions[0];
  }

  function draw(shown, step) {
    if (shown.ref !== hand?.ref) rest();
    [hand, at] = [shown, step];
    const [own, near] = [decisionsOf(hand).find((decision) => decision.step === at), nearest()];
    const unit = hand.grade?.unit === "prize money" ? "in prizes" : "bb";
    $(".step-grade").replaceChildren(
      ...(own ? [own.reason ? el("p.note", {}, `No grade: ${own.reason}.`) : table(own, unit)] : []),
    );
    $(".grade-hand").hidden = (Boolean(hand.grade) && !job) || !hand.player;
    write($(".grade-hand"), job ? "Stop" : "Grade this hand");
    $(".to-solution").hidden = !hand.player || (Boolean(hand.grade) && !near);
    $(".to-range").hidden = !own?.opponent;
    if (own?.opponent) {
      const spot = { player: [hand.grade.hole, own.opponent], board: own.board, show: 2 };
      update($(".to-range"), { href: writeLink("poker", { player: [], board: "", show: 1 }, spot) });
    }
  }

  function table({ action, board, values, frequencies, loss, error, mistake, best }, unit) {
    const ev = (value) => fixed(value, 2);
    const option = ([name, value]) => ({
      action: name,
      value,
      share: frequencies[name],
      cost: mistake ? loss : 0,
    });
    const lost = `${ev(loss)} ± ${ev(error)} ${unit} to ${best}`;
    const words = mistake
      ? `is a mistake: it loses ${lost}`
      : loss >= 0.005
        ? `is close: it loses ${lost}`
        : "is good";
    return verdict({ action, board, options: Object.entries(values).map(option) }, ev, words);
  }

  function rest(note = "") {
    clearTimeout(timer);
    server.cancel();
    job = null;
    write($(".step-note"), note);
  }

  /** `then` runs once the hand has its grades. A job for other hands is waited for. */
  async function ask(action, then) {
    clearTimeout(timer);
    const answer = await server.ask({ ref: hand.ref, player: hand.player, action });
    if (!answer) return;
    if (answer.job && action !== "stop") {
      job = answer.job;
      write($(".step-note"), jobText(job));
      timer = setTimeout(ask, PAUSE, job.is_own ? "watch" : "grade", then);
    } else {
      rest(answer.error ?? answer.failure ?? "");
      if (answer.grades) await onGraded();
      if (answer.grades && hand.grade && root.isConnected) then?.();
    }
    draw(hand, at);
  }

  async function goToSolution() {
    const { solution, solution_line: line, reason = "the player had no decision" } = nearest() ?? {};
    const fault = solution ? await openSolution(solution, { line, hand: hand.grade.hole }) : reason;
    write($(".step-note"), fault ? `There is no solution: ${fault}.` : "");
  }

  $(".grade-hand").onclick = () => {
    if (!job || job.is_own) return ask(job ? "stop" : "grade");
    rest();
    draw(hand, at);
  };
  $(".to-solution").onclick = () => (hand.grade ? goToSolution() : ask("grade", goToSolution));
  return draw;
}
