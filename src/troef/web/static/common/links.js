// Reads and writes links: #v1/VIEW?NAME=VALUE&NAME=VALUE.
//
// A view's `fields` has each field with its default, which also gives its type. A list's name is repeated for
// each item. People keep links, so no field may be renamed, dropped or given another default. docs/web.md has
// the format, and tests/web/test_links.py has links that must open for ever.

const VERSION = "v1";

export class LinkError extends Error {
  constructor(text, fault) {
    super(`“${text.length > 40 ? `${text.slice(0, 40)}…` : text}” ${fault}`);
  }
}

/** Which of the views it is, and its state, which is null if the link names the view alone. */
export function readLink(hash, views) {
  if (hash.length < 2) return { view: Object.keys(views)[0], state: null };
  const [, version, view, query] = hash.match(/^#([^/]*)\/?([^?]*)(.*)$/s);
  if (version !== VERSION) {
    const isNewer = /^v[0-9]+$/.test(version);
    throw new LinkError(version, isNewer ? "needs a newer release of Troef" : "is no link of Troef's");
  }
  if (!Object.hasOwn(views, view)) throw new LinkError(view, "is no view");
  const { fields } = views[view];
  const state = structuredClone(fields);
  // A plus belongs to a range here, and is never a space.
  const pairs = new URLSearchParams(query.replaceAll("+", "%2B"));
  for (const [name, text] of pairs) {
    if (!Object.hasOwn(state, name)) throw new LinkError(name, "is no field of this view");
    if (Array.isArray(state[name])) state[name].push(text);
    else if (pairs.getAll(name).length > 1) throw new LinkError(name, "is given twice");
    else state[name] = readValue(name, text, fields[name]);
  }
  return { view, state: query ? state : null };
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

function readValue(name, text, usual) {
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
