// Mounts the views that the server lists, and opens the one that the address names.

import { currentLink, remember } from "./common/address.js";
import { $, el, update } from "./common/dom.js";
import { LinkError, readLink, writeLink } from "./common/links.js";
import "./common/looks.js";
import { loadMarkup, loadStyles } from "./common/parts.js";
import { setup } from "./common/server.js";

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
  const tab = el("a", { href: writeLink(view) }, name);
  $("main").append(root);
  $("header nav").append(tab);
  const open = mount(root, (state) => remember(tab, writeLink(view, fields, state)));
  return { name, fields, root, tab, open };
}

function follow(link) {
  $("#notice").textContent = "";
  try {
    show(readLink(new URL(link).hash, views));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    show(readLink("", views));
    $("#notice").textContent = `This link cannot be opened: ${error.message}. Here is an example instead.`;
  }
}

function show({ view, state }) {
  const shown = views[view];
  for (const { root, tab } of Object.values(views)) {
    root.hidden = root !== shown.root;
    tab.ariaCurrent = root.hidden ? null : "page";
  }
  document.title = `${shown.name} · Troef`;
  shown.open(state);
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

addEventListener("hashchange", (event) => follow(event.newURL));
follow(location.href);
