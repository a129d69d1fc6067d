// Saving is a download, and opening an upload.

import { el, within, write } from "../../common/dom.js";
import { setup } from "../../common/server.js";

const ROUTE = "/_page/files/solver";

export function save(key, name) {
  el("a", { href: `${ROUTE}/save/${key}`, download: `${name}.troef` }).click();
}

/** `onOpen(fields)` hears of the spot in a file that the server has taken. */
export function mountOpening(root, onOpen) {
  const { $ } = within(root);
  $(".open-file").onclick = () => $(".file").click();
  $(".file").onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    write($(".open-file"), "Opening…");
    const { error, fields } = await upload(file);
    write($(".open-file"), "Open solution");
    write($(".file-error"), error ? `${file.name}: ${error}` : "");
    target.value = "";
    if (fields) onOpen(fields);
  };
}

async function upload(file) {
  const largest = setup.views.solver.largest_file;
  if (file.size > largest) return { error: `the page opens files of up to ${largest / 1e9} GB` };
  return fetch(`${ROUTE}/open`, { method: "POST", body: file })
    .then((response) => response.json())
    .catch(() => ({ error: "it could not be sent. Is `troef serve` still running?" }));
}
