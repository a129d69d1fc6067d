// The color of an equity, from a sure loss to a sure win. The ends differ in more than red and green.

/** The pale middle is an equal share of the pot. */
export function heat(equity, players) {
  const fair = 1 / players;
  const [end, strength] = equity < fair ? ["loss", 1 - equity / fair] : ["win", (equity - fair) / (1 - fair)];
  return `color-mix(in oklab, var(--${end}) ${(100 * strength).toFixed(1)}%, var(--even))`;
}
