// Which demo to watch: the one that the address names, a published site's own, or one from the server's list.
import { element, make, show } from "./dom.js";

/**
 * An entry of demos.json.
 * @typedef {object} ListedDemo
 * @property {string} url
 * @property {string} map
 * @property {string} mode
 * @property {string[]} players
 * @property {string} created
 * @property {number} seconds
 * @property {string[]} files the hashes of its files that may be fetched
 */

/** @returns {Promise<{demos: ListedDemo[], opens?: string}>} */
async function listing() {
  const response = await fetch("demos.json");
  return response.ok ? response.json() : { demos: [] };
}

/** @param {ListedDemo} demo */
function row(demo) {
  const length = `${Math.floor(demo.seconds / 60)}:${String(demo.seconds % 60).padStart(2, "0")}`;
  const link = make("a", { href: `?${new URLSearchParams({ demo: demo.url })}` }, `${demo.map}, ${demo.mode}, ${length}`);
  return make("li", {}, make("span", {}, link, make("small", {}, demo.players.join(", "))), make("small", {}, new Date(demo.created).toLocaleString()));
}

/**
 * Shows the list if no demo is named.
 * @param {URLSearchParams} parameters
 * @returns {Promise<{place: string, isStored: boolean, files: string[]} | null>}
 */
export async function chooseDemo(parameters) {
  const { demos, opens } = await listing();
  const kept = parameters.get("kept");
  const place = kept ?? parameters.get("demo") ?? opens;
  if (place) return { place, isStored: kept !== null, files: [...new Set(demos.flatMap((demo) => demo.files))] };
  element("demo-list", HTMLElement).replaceChildren(...(demos.length ? demos.map(row) : [make("li", {}, "This server lists none.")]));
  show("demos");
  return null;
}
