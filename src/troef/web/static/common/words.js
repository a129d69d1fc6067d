// Numbers and names as people read them.

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (share, digits = 2) => `${(100 * share).toFixed(digits)}%`.replace("-", "−");
export const signed = (share) => (share > 0 ? "+" : "") + percent(share);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A percentage without decimals. Only what is certain shows as 0 or 100. */
export function whole(share) {
  return String(Math.min(Math.max(Math.round(100 * share), share > 0 ? 1 : 0), share < 1 ? 99 : 100));
}

/** A standard error, with enough decimals to be more than zero. */
export function margin(error) {
  return `±${percent(error, error >= 1e-3 ? 2 : error >= 1e-5 ? 3 : 4)}`;
}
