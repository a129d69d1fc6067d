// Opens the view that the address names.

import * as blackjack from "./views/blackjack/view.js";
import * as set from "./views/set/view.js";
import * as trick from "./views/trick/view.js";
import * as poker from "./views/poker/view.js";
import { currentLink } from "./common/address.js";
import { $, $$ } from "./common/dom.js";
import { LinkError, readLink } from "./common/links.js";
import "./common/looks.js";

const VIEWS = { poker, blackjack, set, trick };

function follow(link) {
  $("#notice").textContent = "";
  try {
    show(readLink(new URL(link).hash));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    show(readLink(""));
    $("#notice").textContent = `This link cannot be opened: ${error.message}. Here is an example instead.`;
  }
}

function show({ view, state }) {
  for (const name of Object.keys(VIEWS)) {
    $(`#${name}`).hidden = name !== view;
    $(`#${name}-link`).ariaCurrent = name === view ? "page" : null;
  }
  document.title = `${$(`#${view}-link`).textContent} · Troef`;
  VIEWS[view].open(state);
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

for (const input of $$("input:not([type])")) {
  Object.assign(input, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
}
addEventListener("hashchange", (event) => follow(event.newURL));
follow(location.href);
