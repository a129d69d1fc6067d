// Grades the hands that the filters choose: the job, the costliest decisions and the leaks.

import { el, within, write } from "../../common/dom.js";
import { Line } from "../../common/server.js";
import { capitalized, counted, percent } from "../../common/words.js";
import { fixed } from "../../components/amounts.js";
import { mistakeRows } from "../../components/mistakes.js";

const PAUSE = 500; // between questions about a job

export function duration(seconds) {
  if (seconds < 50) return "under a minute";
  return `about ${seconds < 5400 ? counted(Math.round(seconds / 60), "minute") : counted(Math.round(seconds / 3600), "hour")}`;
}

export function jobText({ is_own: isOwn, is_solving: isSolving, is_stopping: isStopping, fraction, price }) {
  if (!isSolving) return "Looking for grades in the library…";
  if (isStopping) return "Stopping after the hand that is being solved…";
  const whose = isOwn ? "Grading" : "Other hands are being graded";
  return price
    ? `${whose}: ${percent(fraction, 0)} done, of ${duration(price.seconds)}.`
    : `${whose}: reading the hands…`;
}

/** `question()` gives the form. `choose(ref, turn)` replays a hand, and `onGraded` hears that a job has ended. */
export function mountGrades(root, { question, choose, onGraded }) {
  const { $ } = within(root);
  const server = new Line("hands/grades");
  let count, job, timer;

  /** Shows what is known of so many hands, and solves nothing. Without a count it rests. */
  function look(hands) {
    count = hands;
    clearTimeout(timer);
    server.cancel();
    draw({});
    if (count) ask("look");
  }

  async function ask(action) {
    clearTimeout(timer);
    const wasSolving = job?.is_solving || action === "grade";
    const answer = await server.ask({ ...question(), action });
    if (!answer) return;
    draw(answer);
    // A look in the library may have to end before grading can start.
    const next = action === "grade" && job && !job.is_solving ? "grade" : "look";
    if (job || (action === "stop" && !answer.error)) timer = setTimeout(ask, PAUSE, next);
    if (wasSolving && !job?.is_solving) onGraded();
  }

  function draw({ job: running, grades, failure, error }) {
    job = running;
    const seconds = grades?.price?.seconds;
    const isDone = grades && !Object.keys(grades.reasons).some((reason) => reason.includes("not graded yet"));
    write($(".grade"), job?.is_solving ? "Stop" : isDone ? "Graded" : `Grade ${counted(count ?? 0, "hand")}`);
    $(".grade").classList.toggle("primary", !job?.is_solving && !isDone);
    $(".grade").ariaDisabled = !job?.is_solving && (!count || Boolean(isDone));
    $(".grading progress").hidden = !job?.is_solving;
    $(".grading progress").value = job?.fraction ?? 0;
    const price =
      seconds && !isDone
        ? `Grading ${grades.graded ? "the rest " : ""}takes ${duration(seconds)}. You can stop, and go on later.`
        : "";
    write($(".grading-note"), job ? jobText(job) : price);
    write($(".grading-error"), error ?? failure ?? "");
    const shown = grades && (grades.graded || isDone) ? grades : null;
    const key = JSON.stringify(shown);
    if ($(".graded").dataset.key === key) return;
    $(".graded").dataset.key = key;
    $(".graded").hidden = !shown;
    if (shown) drawGrades(shown);
  }

  function drawGrades({ headline, costliest, leaks, assumes, reasons, mistakes }) {
    const opener = ({ ref, turn }, cards) =>
      el("button.quiet", { title: "Replay", onclick: () => choose(ref, turn) }, cards);
    const item = (text) => el("li", {}, text);
    write($(".headline"), headline);
    $(".costliest").replaceChildren(...mistakeRows(costliest, opener));
    $(".costliest-title").hidden = $(".leaks-title").hidden = !mistakes;
    const none = mistakes
      ? [el("li.note", {}, "No kind of mistake comes often enough yet to call it a leak.")]
      : [];
    $(".leaks").replaceChildren(...(leaks.length ? leaks.map(leak) : none));
    $(".grading-facts").replaceChildren(
      ...assumes.map((words) => item(`${capitalized(words)}.`)),
      ...Object.entries(reasons).map(([reason, times]) =>
        item(`${counted(times, "decision")} without a grade: ${reason.replace(": the time ran out", "")}.`),
      ),
    );
  }

  function leak({ title, mistakes, chances, loss, std_error: error, refs, street }) {
    const example = (ref, at) => el("button", { onclick: () => choose(ref, street) }, `Example ${at + 1}`);
    const figures = `${mistakes} of ${counted(chances, "time")}, for ${fixed(loss, 1)} ± ${fixed(error, 1)} bb`;
    return el(
      "li",
      {},
      el("b", {}, capitalized(title)),
      el("div.row", {}, el("span.note", {}, figures), ...refs.map(example)),
    );
  }

  $(".grade").onclick = () => $(".grade").ariaDisabled === "true" || ask(job?.is_solving ? "stop" : "grade");
  return look;
}
