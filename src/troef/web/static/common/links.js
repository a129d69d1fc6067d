// Reads and writes links: #v1/VIEW?NAME=VALUE&NAME=VALUE.
//
// People keep links, so nothing in FIELDS may be renamed, dropped or given another default. docs/web.md has
// the format, and tests/web/test_links.py has links that must open for ever.

const VERSION = "v1";

// Each field with its default, which also gives its type. A list's name is repeated for each item.
const FIELDS = {
  poker: { game: "holdem", player: [], board: "", dead: "", show: 1 },
  blackjack: {
    decks: 6,
    hit_soft_17: false,
    double_on: "any",
    double_after_split: true,
    surrender: "none",
    max_hands: 4,
    resplit_aces: false,
    hit_split_aces: false,
    peek: true,
    blackjack_pays: "3:2",
    hand: "",
    up: "",
    seen: "",
    after_split: false,
  },
  set: { seed: null, claim: [] },
  trick: { cards: "", language: "en", pile: 0, step: 0, face_up: false },
};

export class LinkError extends Error {
  constructor(text, fault) {
    super(`“${text.length > 40 ? `${text.slice(0, 40)}…` : text}” ${fault}`);
  }
}

export function defaults(view) {
  return structuredClone(FIELDS[view]);
}

/** The view and its state, which is null if the link names the view alone. */
export function readLink(hash) {
  if (hash.length < 2) return { view: "poker", state: null };
  const [, version, view, query] = hash.match(/^#([^/]*)\/?([^?]*)(.*)$/s);
  if (version !== VERSION) {
    const isNewer = /^v[0-9]+$/.test(version);
    throw new LinkError(version, isNewer ? "needs a newer release of Troef" : "is no link of Troef's");
  }
  if (!Object.hasOwn(FIELDS, view)) throw new LinkError(view, "is no view");
  const state = defaults(view);
  // A plus belongs to a range here, and is never a space.
  const pairs = new URLSearchParams(query.replaceAll("+", "%2B"));
  for (const [name, text] of pairs) {
    if (!Object.hasOwn(state, name)) throw new LinkError(name, "is no field of this view");
    if (Array.isArray(state[name])) state[name].push(text);
    else if (pairs.getAll(name).length > 1) throw new LinkError(name, "is given twice");
    else state[name] = readValue(name, text, FIELDS[view][name]);
  }
  return { view, state: query ? state : null };
}

export function writeLink(view, state) {
  const pairs = Object.entries(FIELDS[view])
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
