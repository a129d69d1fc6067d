// The field `locks`: JSON that maps each locked line to the share or the range of each action.

import { percent } from "../../common/words.js";

/** Null if the text is no such JSON. */
export function readLocks(text) {
  const isObject = (value) => value?.constructor === Object;
  try {
    const locks = JSON.parse(text || "{}");
    return isObject(locks) && Object.values(locks).every(isObject) ? locks : null;
  } catch {
    return null;
  }
}

/** Without `parts`, the line is unlocked. */
export function withLock(text, line, parts) {
  return JSON.stringify({ ...readLocks(text), [line]: parts }).replace(/^{}$/, "");
}

/** As on the command line, a percentage or a number up to 1 is a share, and all else is a range. */
export function readPart(text) {
  const [, number, sign] = text.match(/^([0-9]*\.?[0-9]+) ?(%?)$/) ?? [];
  if (sign) return Number(`${number}e-2`);
  return number <= 1 ? Number(number) : text;
}

export const partText = (part) =>
  typeof part === "number" ? percent(part).replace(/\.?0+%/, "%") : String(part);

export function lockText(line, parts) {
  const told = Object.entries(parts).map(([action, part]) => `${action} ${partText(part)}`);
  return `${line ? `After ${line}` : "At the start"}: ${told.join(", ")}`;
}
