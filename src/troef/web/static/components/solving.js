// What the two solvers share: the Solve button, and the job that it starts in the server.

import { once } from "../common/clicks.js";
import { within, write } from "../common/dom.js";
import { loadMarkup, loadStyles } from "../common/parts.js";
import { Line } from "../common/server.js";
import { percent } from "../common/words.js";
import { warnings } from "./figures.js";

const newControls = await loadMarkup(import.meta.resolve("./solving.html"));
await loadStyles(import.meta.resolve("./solving.css"));

const PAUSE = 400; // between questions about a job

/**
 * Fills the root's `.solving-controls`. It asks the view's routes `read` and `state`, with `question()`.
 * `onReading(answer)` hears what the server made of the form, and `onChange(isNew)` of every change.
 * `quality(solutionOrJob)` says how closely it is solved, `linkTo(fields)` links to a spot, and
 * `isEnough(solution, reading)` says whether solving again would add nothing.
 */
export function mountSolving(root, view, options) {
  const {
    question,
    onSolve,
    onReading = () => {},
    onChange,
    quality,
    linkTo,
    isEnough = () => true,
  } = options;
  const { $ } = within(root);
  const [reader, watcher] = [new Line(`${view}/read`), new Line(`${view}/state`)];
  const solving = { reading: null, job: null, solution: null, isReading: false, read, check };
  let timer, failure;

  async function read(solve = false, pause = 0) {
    clearTimeout(timer);
    watcher.cancel();
    solving.isReading = true;
    draw();
    const answer = await reader.ask({ ...question(), solve }, pause);
    if (!answer) return;
    solving.isReading = false;
    solving.reading = answer.error ? { ...solving.reading, errors: { spot: answer.error } } : answer;
    onReading(answer);
    follow(answer.state ?? {}, solve);
  }

  function follow(latest, wasSolving) {
    const isNew = Boolean(wasSolving && !latest.job && latest.solution);
    [solving.job, solving.solution, failure] = [latest.job, latest.solution, latest.failure];
    if (latest.job) timer = setTimeout(check, PAUSE);
    draw(isNew);
    if (isNew && $(".study").offsetTop > $(".setting").offsetTop) $(".study").scrollIntoView();
  }

  /** Asks what the server has now, which after a restart may be less than is shown. */
  async function check(cancel = false) {
    if (solving.isReading || !solving.reading) return;
    clearTimeout(timer);
    const { key = "" } = solving.reading;
    const answer = await watcher.ask({ key, cancel });
    if (answer?.error) await read();
    else if (answer) follow(answer, !cancel && solving.job?.key === key);
  }

  function draw(isNew = false) {
    const { reading, job, solution, isReading } = solving;
    const isOwn = Boolean(job) && job.key === reading?.key;
    const isDone = !job && !isReading && Boolean(solution) && isEnough(solution, reading);
    write($(".outcome"), isOwn ? "Solving" : solution ? `Solved: ${quality(solution)}` : "Not solved");
    $(".outcome").classList.toggle("good", Boolean(solution) && !isOwn);
    write($(".solve"), job ? "Cancel" : isDone ? "Solved" : "Solve");
    $(".solve").classList.toggle("primary", !job && !isDone);
    $(".solve").ariaDisabled = isDone || (!job && !isReading && !reading?.key);
    write($(".solving-error"), reading?.errors.spot ?? reading?.errors.lock ?? failure ?? "");
    $(".solving-warnings").replaceChildren(
      ...warnings([...(reading?.warnings ?? []), ...(solution?.warnings ?? [])]),
    );
    $(".job").hidden = !job;
    if (job) {
      $(".job progress").value = job.fraction;
      write($(".job-note"), `${percent(job.fraction, 0)} done${job.iterations ? `: ${quality(job)}` : ""}`);
      $(".job-link").hidden = isOwn;
      $(".job-link").href = linkTo(job.fields);
    }
    onChange(isNew);
  }

  $(".solving-controls").replaceWith(...newControls().children);
  $(".solve").onclick = once(() => {
    if (solving.job) return check(true);
    if ($(".solve").ariaDisabled === "true") return;
    onSolve?.();
    read(true);
  });
  addEventListener("focus", () => root.isConnected && solving.solution && check());
  return solving;
}
