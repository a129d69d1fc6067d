// Asks the server, which knows the cards. The page only shows its answers.

import { $ } from "./dom.js";

const SILENCE = "Troef does not answer. Is `troef serve` still running?";
let waiting = 0;

/** Questions to one route, of which only the latest counts. */
export class Line {
  #route;
  #latest = new AbortController();

  constructor(route) {
    this.#route = route;
  }

  /** The answer, which may be `{error}`; or null if the question was cancelled or a newer one came. */
  async ask(question) {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    document.body.toggleAttribute("data-busy", ++waiting > 0);
    const answer = await fetch(`/_page/${this.#route}`, {
      method: "POST",
      body: JSON.stringify(question),
      signal,
    })
      .then((response) => response.json())
      .catch(() => ({ error: SILENCE }));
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
