// The list of what this browser keeps, and the files that a player brings.
import { element, make, note, show } from "./dom.js";

/** @import { Store, StoredFile } from "./store.js" */

const LISTED = /^(saves|demos|screenshots|games|downloads)\//;
const GAME_FILE = /\.(wad|pk3|zip|deh|bex)$/i;
const DEMO = /\.demo( ?\(\d+\))?\.zip$/i;

/** @param {string} path */
function watchLink(path) {
  const page = location.pathname.replace(/join$/, "watch");
  return `${page}?${new URLSearchParams({ kept: path })}`;
}

/**
 * @param {Store} store
 * @param {StoredFile} file
 */
function row(store, file) {
  const [folder, name] = [file.path.split("/")[0], file.path.slice(file.path.lastIndexOf("/") + 1)];
  const facts = `${folder}, ${Math.ceil(file.size / 1024).toLocaleString()} KiB, ${new Date(file.modified).toLocaleString()}`;
  const item = make("li", {}, make("span", {}, name, make("small", {}, facts)));
  if (DEMO.test(name)) item.append(make("a", { href: watchLink(file.path), target: "_blank" }, "Watch"));
  const remove = () => confirm(`Delete ${name}?`) && store.remove(file.path).then(() => item.remove());
  item.append(make("a", { href: URL.createObjectURL(file.blob), download: name }, "Download"), make("button", { onclick: remove }, "Delete"));
  return item;
}

/** @param {Store} store */
async function showFiles(store) {
  const files = (await store.list()).filter((file) => LISTED.test(file.path)).sort((a, b) => b.modified - a.modified);
  const list = element("file-list", HTMLElement);
  for (const link of list.querySelectorAll("a")) URL.revokeObjectURL(link.href);
  list.replaceChildren(...files.map((file) => row(store, file)));
  element("files", HTMLDialogElement).showModal();
}

/**
 * Keeps what the player brought. A demo is then watched, unless that would end a game.
 * @param {Store} store
 * @param {File[]} files
 * @param {string} mode
 */
async function take(store, files, mode) {
  navigator.storage?.persist?.();
  for (const file of files) {
    const isDemo = DEMO.test(file.name);
    const path = `${isDemo ? "demos" : "games"}/${file.name}`;
    if (!GAME_FILE.test(file.name) || file.name.endsWith(".save.zip")) {
      note(`${file.name} is not a WAD, a patch or a demo.`);
    } else if (await store.write(path, await file.arrayBuffer(), Date.now())) {
      if (isDemo && mode === "watch") location.assign(watchLink(path));
      else note(`${file.name} is kept in this browser. ${isDemo ? "It is under Files." : "If a game is showing, reload to use it."}`);
    }
  }
}

/**
 * @param {Store} store
 * @param {string} mode
 */
export function offerFiles(store, mode) {
  const dialog = element("files", HTMLDialogElement);
  const picker = element("pick", HTMLInputElement);
  element("show-files", HTMLElement).onclick = () => showFiles(store);
  show("show-files");
  element("close-files", HTMLElement).onclick = () => dialog.close();
  picker.onchange = () => {
    dialog.close();
    take(store, [...(picker.files ?? [])], mode);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(store, [...(event.dataTransfer?.files ?? [])], mode);
  });
}
