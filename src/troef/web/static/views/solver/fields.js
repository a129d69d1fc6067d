// The fields of the solver's links.

import { writeLink } from "../../common/links.js";
import { setup } from "../../common/server.js";

export const SEATS = ["oop", "ip"];
export const PLAYERS = ["Out of position", "In position"];
export const STREETS = ["flop", "turn", "river"];
export const TREES = setup.views.solver.trees;

export const SIZES = {
  ...Object.fromEntries(
    STREETS.flatMap((street) => [
      [`${street}_bets`, street === "flop" ? "33%" : "75%"],
      [`${street}_raises`, "3x"],
      [`ip_${street}_bets`, ""],
      [`ip_${street}_raises`, ""],
    ]),
  ),
  donks: "",
  all_in_at: "",
  most_raises: "",
};
export const SPOT = {
  oop: "",
  ip: "",
  board: "",
  pot: "100",
  stack: "100",
  rake: "",
  rake_cap: "",
  stacks: "",
  payouts: "",
  lines: "",
  after: "",
  locks: "",
  lock: [],
  target: "0.5%",
  compact: false,
  solution: "",
};
export const fields = {
  ...SPOT,
  ...SIZES,
  show: "strategy",
  line: "",
  by: "hand",
  hand: "",
  seat: "",
  seed: 1,
  move: [],
};

/** A link to the solver, with these fields and the defaults of the rest. */
export const solverLink = (given) => writeLink("solver", fields, { ...fields, ...given });
