// Asks the server, which knows the cards. The page only shows its answers.

import { $ } from "./dom.js";

const SILENCE = "Troef does not answer. Is `troef serve` still running?";
const FAILURE = "Troef failed on this question. The terminal of `troef serve` says why.";
const STOPPING = 503;
const RETRY = 1000; // milliseconds between looks at a server that is gone
let waiting = 0;
let isGone = false;

/** Sends `back` when a server that was gone answers again. */
export const server = new EventTarget();

async function watchForReturn() {
  if (isGone) return;
  isGone = true;
  while (isGone) {
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    isGone = !(await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => null))?.ok;
  }
  server.dispatchEvent(new Event("back"));
}

async function post(route, question, signal) {
  try {
    const response = await fetch(`/_page/${route}`, {
      method: "POST",
      body: JSON.stringify(question),
      signal,
    });
    if (response.status !== STOPPING) return await response.json();
  } catch (error) {
    if (error instanceof SyntaxError) return { error: FAILURE };
  }
  if (!signal.aborted) watchForReturn();
  return { error: SILENCE };
}

/** Questions to one route, of which only the latest counts. */
export class Line {
  #route;
  #latest = new AbortController();

  constructor(route) {
    this.#route = route;
  }

  /**
   * The answer, which may be `{error}`; or null if the question was cancelled or a newer one came.
   * A `pause` in milliseconds spares the server a costly question at each key.
   */
  async ask(question, pause = 0) {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    document.body.toggleAttribute("data-busy", ++waiting > 0);
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const answer = await post(this.#route, question, signal);
    document.body.toggleAttribute("data-busy", --waiting > 0);
    return signal.aborted ? null : answer;
  }

  /** Hangs up, which also stops the server's work. */
  cancel() {
    this.#latest.abort();
  }
}

/** What never changes: the card faces, the poker games, and under `views` what each view needs. */
export const setup = await new Line("setup").ask({});
if (setup.error) $("#notice").textContent = setup.error;
