// The rows that are ticked. In a link each is `SEAT:STREET:ROW`, such as `2:flop:top-pair`.

import { LinkError } from "../../common/links.js";

const ENTRY = /^([1-9][0-9]?):(flop|turn|river):([a-z-]+)$/;

export const entryFor = (seat, street, row) => `${seat + 1}:${street}:${row.replaceAll(" ", "-")}`;
export const isOf = (entry, seat) => parseInt(entry) === seat + 1;

export function checkKeep(keep, players) {
  const faulty = keep.find((entry) => !ENTRY.test(entry) || parseInt(entry) > players);
  if (faulty !== undefined)
    throw new LinkError(
      `keep=${faulty}`,
      "must be a player, a street and a row, as in 2:flop:top-pair",
      "keep",
    );
}

/** One player's rows, by street. */
export function keptBy(keep, seat) {
  const rows = {};
  for (const entry of keep.filter((entry) => isOf(entry, seat))) {
    const [, street, row] = entry.split(":");
    (rows[street] ??= []).push(row);
  }
  return rows;
}

/** The later players move up. */
export function withoutSeat(keep, seat) {
  return keep
    .filter((entry) => !isOf(entry, seat))
    .map((entry) => entry.replace(/^[0-9]+/, (number) => number - (number > seat)));
}
