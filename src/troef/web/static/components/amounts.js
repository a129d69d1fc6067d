// Chips and money as people read them.

const minus = (text) => text.replace("-", "−");

/** With exactly this many decimals. */
export function fixed(value, digits, signDisplay = "negative") {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  return minus(value.toLocaleString("en", options));
}

/** `1,250` or `0.50`, and `?` for what is not known. */
export function amount(value, signDisplay) {
  if (value === null) return "?";
  const decimals = Math.min(value.toFixed(9).replace(/0+$/, "").split(".")[1].length, 9);
  return fixed(value, decimals && Math.max(decimals, 2), signDisplay);
}

export const gain = (value) => amount(value, "exceptZero");

/** To about a thousandth of the `whole`. */
export function partOf(whole, value) {
  return value === null ? "–" : fixed(value, whole >= 100 ? 1 : whole >= 10 ? 2 : whole >= 1 ? 3 : 4);
}
