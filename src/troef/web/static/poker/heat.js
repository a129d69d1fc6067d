// The color of an equity, from a sure loss to a sure win. The ends differ in more than red and green.

export function heat(equity) {
  if (equity === undefined) return null;
  const end = equity < 0.5 ? "var(--loss)" : "var(--win)";
  return `color-mix(in oklab, ${end} ${Math.abs(200 * equity - 100).toFixed(1)}%, var(--even))`;
}
