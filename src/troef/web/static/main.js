// Mounts the views that the server lists, and opens the one that the address names.

import { claimAddress, currentLink, firstLink, keptLink, remember } from "./common/address.js";
import "./common/clicks.js";
import { $, el, update } from "./common/dom.js";
import { LinkError, readLink, writeLink } from "./common/links.js";
import "./common/looks.js";
import { loadMarkup, loadStyles } from "./common/parts.js";
import { server, setup } from "./common/server.js";

const MOST_FAULTS = 5;
const views = {};
for (const loaded of await Promise.all(Object.keys(setup.views).map(load))) views[loaded.view] = add(loaded);

async function load(view) {
  const file = (type) => import.meta.resolve(`./views/${view}/view.${type}`);
  const [script, newRoot] = await Promise.all([
    import(file("js")),
    loadMarkup(file("html")),
    loadStyles(file("css")),
  ]);
  return { ...script, view, newRoot };
}

function add({ view, name, fields, mount, newRoot }) {
  const root = update(newRoot(), { "data-view": view, hidden: "" });
  const tab = el("a", { href: keptLink(view), "data-tab": view }, name);
  $("main").append(root);
  $("header nav").append(tab);
  const keep = (state, { isStep } = {}) => remember(tab, writeLink(view, fields, state), isStep);
  return { name, fields, root, tab, keep, open: mount(root, keep) };
}

function follow(hash) {
  try {
    const { view, state, faults } = readLink(hash, views);
    show(view);
    const messages = [...faults, ...open(views[view], state)].map((fault) => fault.message);
    $("#notice").textContent = messages.length ? `Part of this link was left out: ${listed(messages)}.` : "";
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    follow(($("nav [aria-current]") ?? $("nav a")).hash);
    $("#notice").textContent = `This link cannot be opened: ${error.message}.`;
  }
}

function listed(messages) {
  const rest = messages.length - MOST_FAULTS;
  return [...messages.slice(0, MOST_FAULTS), ...(rest > 0 ? [`and ${rest} more`] : [])].join("; ");
}

function show(view) {
  for (const { root, tab } of Object.values(views)) {
    root.hidden = root !== views[view].root;
    tab.ariaCurrent = root.hidden ? null : "page";
  }
  document.title = `${views[view].name} · Troef`;
  claimAddress(view);
}

/** Opens the view on as much of the state as it takes, and gives the faults of the rest. */
function open(shown, state) {
  try {
    shown.keep(state);
    shown.open(state);
    return [];
  } catch (error) {
    if (!(error instanceof LinkError) || !state) throw error;
    const usual = shown.fields[error.field];
    const canDrop = error.field && state[error.field] !== usual;
    return [error, ...open(shown, canDrop ? { ...state, [error.field]: usual } : null)];
  }
}

$("#copy-link").addEventListener("click", async ({ target }) => {
  try {
    await navigator.clipboard.writeText(currentLink());
    target.textContent = "Copied";
    setTimeout(() => (target.textContent = "Copy link"), 1500);
  } catch {
    $("#notice").textContent = "The browser keeps its clipboard closed: copy the link from the address bar.";
  }
});

addEventListener("hashchange", (event) => follow(new URL(event.newURL).hash));
// The other views ask again when their tab is chosen.
server.addEventListener("back", () => {
  const { view, state } = readLink(new URL(currentLink()).hash, views);
  open(views[view], state);
});
follow(firstLink());
