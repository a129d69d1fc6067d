// The link that carries the spot to the solver.

import { update, within, write } from "../../common/dom.js";
import { writeLink } from "../../common/links.js";

const FIELDS = { oop: null, ip: null, board: null };

export function mountSolve(root) {
  const { $ } = within(root);

  return function draw({ state, reading }) {
    const reason = whyNot(state, reading);
    const [oop, ip] = reading?.players.map((player) => player.for_solver) ?? [];
    const href = reason ? null : writeLink("solver", FIELDS, { oop, ip, board: reading.board.join("") });
    update($(".to-solver"), { href, "aria-disabled": Boolean(reason) });
    write($(".to-solver-note"), reason ?? "Player 1 is out of position.");
  };
}

function whyNot(state, reading) {
  if (state.game !== "holdem" || state.player.length > 2) return "The solver is for two players of hold'em.";
  if (!reading?.board.length) return "The solver needs a flop.";
  return Object.keys(reading.errors).length ? "Mend the spot first." : null;
}
