// The server's page: its rooms from status.json, how to join one, and on request that one live.
// The address holds all that was asked for: ?room=NAME chooses a room, and #room=NAME watches it.
import { announce, dotted, element, page, refill } from "./elements.js";
import { showJoining } from "./joining.js";
import { showListedPlayers } from "./scoreboard.js";
import { Spectator } from "./spectator.js";

/** @typedef {import("./joining.js").Room} Room */

const POLL_MILLIS = 3000;
/** Each request counts against the address's limit, and the ways in seldom change. */
const POLLS_PER_DIRECTIONS = 10;
/** Each return is announced to the players, so a connection that keeps failing is given up. */
const MAX_RETURNS = 5;
const STEADY_MILLIS = 60000;

/** @type {Room[]} */
let rooms = [];
/** @type {import("./joining.js").Directions | undefined} */
let directions;
/** @type {Room | undefined} */
let chosen;
/** @type {Spectator | undefined} */
let spectator;
let pollsToDirections = 0;
let returns = 0;
let returnedAt = 0;

/** @param {string} name */
async function fetchJson(name) {
  const response = await fetch(name, { signal: AbortSignal.timeout(10 * POLL_MILLIS) });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

/** @returns {Promise<{name: string, version?: string, rooms: Room[]}>} */
async function fetchStatus() {
  const status = await fetchJson("status.json");
  const hasNewRoom = status.rooms.some((/** @type {Room} */ { code }) => !rooms.some((known) => known.code === code));
  if (pollsToDirections-- <= 0 || hasNewRoom) {
    const [ways, pages] = await Promise.all([fetchJson("join.json"), fetchJson("games.json")]);
    directions = { ...ways, pages };
    pollsToDirections = POLLS_PER_DIRECTIONS;
  }
  return status;
}

async function poll() {
  // A page that nobody sees need not count against its address's limit.
  const again = () => setTimeout(() => requestAnimationFrame(poll), POLL_MILLIS);
  const status = await fetchStatus().catch(() => undefined).finally(again);
  page.health.textContent = status ? (status.version ? `Version ${status.version}` : "Through a lobby") : "Not answering";
  if (!status) {
    pollsToDirections = 0;
    if (!spectator) announce("The server is not answering. This page keeps trying.");
    return;
  }
  rooms = status.rooms;
  document.title = page.server.textContent = status.name || "Doppel";
  if (spectator?.isLost && rooms.some(({ name }) => name === spectator?.room.name)) comeBack();
  show();
}

/** Lets the next `show` connect again, as after a restart. */
function comeBack() {
  if (performance.now() - returnedAt > STEADY_MILLIS) returns = 0;
  returnedAt = performance.now();
  if (++returns <= MAX_RETURNS) disconnect();
}

function disconnect() {
  spectator?.close();
  spectator = undefined;
}

/**
 * A password is kept for as long as the tab lives.
 * @param {Room} room
 * @param {string} [typed]
 */
function passwordOf({ name }, typed) {
  const item = `${location.pathname} ${name} password`;
  try {
    if (typed !== undefined) sessionStorage.setItem(item, typed);
    return sessionStorage.getItem(item) ?? "";
  } catch {
    return typed ?? "";
  }
}

/** @param {Room} room @param {string} password */
function connect(room, password) {
  disconnect();
  spectator = new Spectator(room, password, !directions?.pages.includes(room.game));
}

/** @param {Room} room */
function roomCard(room) {
  const { name, game, map, mode, playerCount, maxPlayers, password, players = [] } = room;
  const bots = players.filter(({ bot }) => bot).length;
  const extras = [bots && `${bots} ${bots === 1 ? "bot" : "bots"}`, password && "password"];
  return element("li", {}, element(
    "a",
    { href: `?${new URLSearchParams({ room: name })}`, ariaCurrent: room === chosen ? "true" : null },
    element("strong", {}, name),
    element("span", {}, `${playerCount}/${maxPlayers}`),
    element("small", {}, dotted([map || game, mode, ...extras])),
  ));
}

/** Makes the page match its address and the last status. */
function show() {
  if (!directions) return;
  const watched = new URLSearchParams(location.hash.slice(1)).get("room");
  const wanted = (watched ?? new URLSearchParams(location.search).get("room") ?? "").toLowerCase();
  const before = chosen;
  chosen = rooms.find(({ name, code }) => !wanted || [name, code].some((id) => id.toLowerCase() === wanted));
  // A room that has closed stays on the page, with the reason, in case it comes back.
  if (watched !== null && spectator?.room.name.toLowerCase() === wanted) chosen ??= spectator.room;
  // A room may come back from a restart with another code, and a watched one must not give way to the next in the list.
  if (chosen && (wanted || watched !== null)) {
    history.replaceState(null, "", `${location.pathname}${watched === null ? "?" : "#"}${new URLSearchParams({ room: chosen.name })}`);
  }
  refill(page.rooms, rooms.map(roomCard));
  const watching = Boolean(chosen) && watched !== null;
  if (!watching || chosen?.name !== before?.name) {
    disconnect();
    for (const list of [page.chat, page.story]) list.replaceChildren();
  }
  document.body.classList.toggle("watching", watching);
  page.back.hidden = !watching;
  if (spectator) return;

  showListedPlayers(chosen);
  page.title.textContent = chosen?.name ?? "";
  page.facts.textContent = chosen ? factsOf(chosen) : "";
  if (!chosen) {
    announce(wanted ? `There is no room called ${wanted}.` : "No room is open.");
  } else if (!watching) {
    showJoining(chosen, directions, rooms.length === 1);
    announce("", page.joining);
  } else if (chosen.password && !passwordOf(chosen)) {
    announce("This room needs a password.", page.unlock);
  } else {
    connect(chosen, passwordOf(chosen));
  }
}

/** @param {Room} room */
function factsOf({ game, map, mode, playerCount, maxPlayers, password, data }) {
  const people = data?.viewers && data.delay ? [`${data.viewers} watching`, `${data.delay} s behind`] : [`${playerCount} of ${maxPlayers} players`];
  return dotted([game, map, mode, ...people, password && "needs a password"]);
}

/** @param {string} address */
function go(address) {
  history.pushState(null, "", address);
  show();
}

/** @param {Event} event */
function follow({ target }) {
  const row = target instanceof Element ? target.closest("tr") : null;
  if (row) spectator?.toggleFollowing(Number(row.dataset.seat));
}

page.rooms.addEventListener("click", (event) => {
  const card = event.target instanceof Element ? event.target.closest("a") : null;
  if (!card || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(card.href);
});
page.unlock.addEventListener("submit", (event) => {
  event.preventDefault();
  const box = /** @type {HTMLInputElement} */ (page.password);
  if (chosen) connect(chosen, passwordOf(chosen, box.value));
  box.value = "";
});
page.back.addEventListener("click", () => go(`?${location.hash.slice(1)}`));
page.retry.addEventListener("click", () => chosen && connect(chosen, passwordOf(chosen)));
page.players.addEventListener("click", follow);
page.players.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
page.fit.addEventListener("click", () => spectator?.radar?.fit());
page.in.addEventListener("click", () => spectator?.radar?.zoom(1.5));
page.out.addEventListener("click", () => spectator?.radar?.zoom(1 / 1.5));
addEventListener("popstate", show);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// The join page frames this one for a browser that cannot play, and wants only the room.
document.body.classList.toggle("framed", window !== top);
poll();
