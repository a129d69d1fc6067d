// Reads and writes links: #v1/VIEW?NAME=VALUE&NAME=VALUE.
//
// A view's `fields` has each field with its default, which also gives its type. A list's name is repeated for
// each item. People keep links, so no field may be renamed, dropped or given another default. docs/web.md has
// the format, and tests/web/test_links.py has links that must open for ever.

const VERSION = "v1";

/** With the name of the `field` at fault, the rest of the link still opens. */
export class LinkError extends Error {
  constructor(text, fault, field = null) {
    super(`“${text.length > 40 ? `${text.slice(0, 40)}…` : text}” ${fault}`);
    this.field = field;
  }
}

/**
 * Which of the views it is, its state, and the `faults` of the fields that were left out of that.
 * The state is null if the link names the view alone.
 */
export function readLink(hash, views) {
  if (hash.length < 2) return { view: Object.keys(views)[0], state: null, faults: [] };
  const [, version, view, query] = hash.match(/^#([^/]*)\/?([^?]*)(.*)$/s);
  if (version !== VERSION) {
    const isNewer = /^v[0-9]+$/.test(version);
    throw new LinkError(version, isNewer ? "needs a newer release of Troef" : "is no link of Troef's");
  }
  if (!Object.hasOwn(views, view)) throw new LinkError(view, "is no view");
  const { fields } = views[view];
  const state = structuredClone(fields);
  const faults = [];
  // A plus belongs to a range here, and is never a space.
  const pairs = new URLSearchParams(query.replaceAll("+", "%2B"));
  for (const name of new Set(pairs.keys())) {
    try {
      state[name] = readField(name, pairs.getAll(name), fields);
    } catch (error) {
      faults.push(error);
    }
  }
  return { view, state: query ? state : null, faults };
}

/** Without a state, the link asks for the view's example. */
export function writeLink(view, fields, state) {
  if (!state) return `#${VERSION}/${view}`;
  const pairs = Object.entries(fields)
    .filter(([name, usual]) => state[name] !== usual)
    .flatMap(([name]) => [state[name]].flat().map((value) => `${name}=${writeValue(value)}`));
  // The question mark tells a state of defaults from a request for the example.
  return `#${VERSION}/${view}?${pairs.join("&")}`;
}

function readField(name, texts, fields) {
  if (!Object.hasOwn(fields, name)) throw new LinkError(name, "is no field of this view");
  const [usual, text] = [fields[name], texts[0]];
  if (Array.isArray(usual)) return texts;
  if (texts.length > 1) throw new LinkError(name, "is given twice");
  if (typeof usual === "string") return text;
  const isFlag = typeof usual === "boolean";
  if (isFlag && /^(true|false)$/.test(text)) return text === "true";
  if (!isFlag && /^[0-9]{1,15}$/.test(text)) return Number(text);
  throw new LinkError(
    `${name}=${text}`,
    `must be ${isFlag ? "true or false" : "a number of 1 to 15 digits"}`,
  );
}

function writeValue(value) {
  return encodeURIComponent(String(value).toWellFormed()).replace(/%2B|%2C|%3A/g, decodeURIComponent);
}
