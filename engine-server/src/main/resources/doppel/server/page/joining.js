// How to join a room: the buttons, and the lines to copy.
import { element, page, refill } from "./elements.js";

/**
 * A room of status.json. A lobby knows neither its players nor its scores.
 * @typedef {object} Room
 * @property {string} name
 * @property {string} code
 * @property {string} game
 * @property {string} map
 * @property {string} mode
 * @property {number} playerCount
 * @property {number} maxPlayers
 * @property {boolean} password
 * @property {{name: string, ping: number, spectator: boolean, bot: boolean}[]} [players]
 * @property {Record<string, number>} [scores]
 * @property {Record<string, string>} [data] A relay's has `viewers` and `delay`.
 */

/**
 * join.json, which Directions.java describes, with games.json as `pages`.
 * @typedef {{game: string, browser: boolean, port: number, lan: boolean, lobby: string, pages: string[]}} Directions
 */

/**
 * A word for any shell. Whatever one would act on inside quotes is written as in a URL.
 * @param {string} word
 */
function quoted(word) {
  if (/^[\p{L}\p{M}\p{N}_.:/-]+$/u.test(word)) return word;
  return `"${word.replace(/["$`\\!]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}"`;
}

/**
 * The page that plays a room, if there is one.
 * @param {Room} room
 * @param {Directions} directions
 */
function playPath({ game }, directions) {
  if (directions.pages.includes(game)) return `games/${encodeURIComponent(game)}/`;
  return directions.browser && game === directions.game ? "join" : undefined;
}

/**
 * @param {string} title
 * @param {string} line
 * @param {...(Node | string)} remark
 */
function way(title, line, ...remark) {
  return element(
    "div",
    {},
    element("dt", {}, title),
    element("dd", { className: "line" }, element("code", {}, line), element("button", { ariaLabel: `Copy: ${title}` }, "Copy")),
    element("dd", {}, element("small", {}, ...remark)),
  );
}

/**
 * @param {Room} room
 * @param {Directions} directions
 * @param {string} link to the room on this site, for where there is no other port
 * @param {boolean} isAlone
 */
function desktopWay({ name, game }, { port, game: desktopGame }, link, isAlone) {
  const address = `${location.hostname}:${port}`;
  if (game !== desktopGame) return port > 0 && way("From the game's own program", address, `The room is called ${name}.`);
  if (port === 0) return way("From the desktop", `doppel join ${quoted(link)}`, "The Join page of its menus takes the link too.");
  return way(
    "From the desktop",
    `doppel join ${quoted(address)}${isAlone ? "" : ` --room ${quoted(name)}`}`,
    element("a", { href: `doppel://${address}/${encodeURIComponent(name)}` }, "Open in Doppel"),
    ", if it is installed.",
  );
}

/**
 * A code is shown only where something resolves it.
 * @param {Room} room
 * @param {Directions} directions
 */
function codeWay({ code }, { lan, lobby }) {
  if (lobby) return way("By its code", code, `At the lobby ${lobby}${lan ? ", and on the server's own network" : ""}.`);
  return lan && way("By its code", code, "Only on the server's own network.");
}

/**
 * @param {Room} room
 * @param {Directions} directions
 * @param {boolean} isAlone whether the server has no other room, so that none need be named
 */
export function showJoining(room, directions, isAlone) {
  const query = new URLSearchParams({ room: room.name });
  /** @param {string} path */
  const linkTo = (path) => new URL(isAlone ? path : `${path}?${query}`, location.href).href;
  const path = playPath(room, directions);
  page.play.hidden = !path;
  page.play.textContent = room.data?.viewers ? "Watch in the browser" : "Play in the browser";
  page.play.setAttribute("href", path ? linkTo(path) : "");
  page.watch.setAttribute("href", `#${query}`);
  const ways = [
    path && way("Send a friend this link", linkTo(path), "It plays in the browser, with nothing to install."),
    desktopWay(room, directions, linkTo("join"), isAlone),
    codeWay(room, directions),
  ];
  refill(page.ways, ways.filter((shown) => shown instanceof Node));
}

page.ways.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.previousSibling) return;
  getSelection()?.selectAllChildren(target.previousSibling);
  // The newer clipboard is missing on plain http, where most servers are.
  if (document.execCommand("copy")) target.textContent = "Copied";
});
