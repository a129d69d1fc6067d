// The rows that are ticked. In a link each is `SEAT:STREET:ROW`, such as `2:flop:top-pair`.
// A plus after a made hand adds all better ones, also those that this board does not allow.

import { LinkError } from "../../common/links.js";

const ENTRY = /^([1-9][0-9]?):(flop|turn|river):([a-z-]+\+?)$/;

const entryFor = (seat, street, row) => `${seat + 1}:${street}:${row.replaceAll(" ", "-")}`;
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

/** One player's ticks on the street of these `hits`. */
export class Ticks {
  #others;
  #entry;
  #made;
  #held;

  constructor(keep, seat, hits) {
    this.#entry = (row) => entryFor(seat, hits.street, row);
    this.#others = keep.filter((entry) => !entry.startsWith(this.#entry("")));
    this.#made = Object.keys(hits.made);
    this.#held = this.#made.filter((row) => hits.made[row].combinations);
    const lowest = this.#made.findLastIndex((row) => keep.includes(this.#entry(`${row}+`)));
    const named = [...this.#made, ...Object.keys(hits.draws)].filter((row) =>
      keep.includes(this.#entry(row)),
    );
    this.isOrBetter = lowest >= 0;
    this.rows = [...new Set([...this.#held.filter((row) => this.#made.indexOf(row) <= lowest), ...named])];
    if (this.isOrBetter && !this.rows.includes(this.#made[lowest])) this.rows.push(this.#made[lowest]);
    this.hasMade = this.rows.some((row) => this.#made.includes(row));
  }

  /** The new `keep`. Ticks that reach down from the best hand here mean "or better" on any other board too. */
  with(row, isKept) {
    const rows = isKept ? [...this.rows, row] : this.rows.filter((other) => other !== row);
    if (!this.#made.includes(row)) return this.#keep(rows, this.isOrBetter);
    const count = this.#held.filter((each) => rows.includes(each)).length;
    const isFromTheTop = count > 0 && this.#held.slice(0, count).every((each) => rows.includes(each));
    const isWeakest = this.#made.findLast((each) => rows.includes(each)) === this.#held[count - 1];
    return this.#keep(rows, isFromTheTop && isWeakest);
  }

  orBetter(isOn) {
    return this.#keep(this.rows, isOn);
  }

  #keep(rows, isOrBetter) {
    const weakest = isOrBetter && this.#made.findLast((row) => rows.includes(row));
    const kept = weakest ? [`${weakest}+`, ...rows.filter((row) => !this.#made.includes(row))] : rows;
    return [...this.#others, ...kept.map(this.#entry)];
  }
}
