// The server's page: its rooms from status.json, and one of them live, as a spectator.
// Whatever comes from the server goes into the page as text, never as markup.
import { Client } from "./doppel.js";

const POLL_MILLIS = 3000;
const SCORE_MILLIS = 250;
const CHAT_LINES = 200;

const page = Object.fromEntries([...document.querySelectorAll("[id]")].map((element) => [element.id, element]));
let rooms = [];
let gamesWithPages = [];
let watched;
let client;
/** The radar.js of the watched game, if it has one, and its picture of this room. */
let view;
let radar;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Touches only what differs, so that focus, selections and clicks in progress survive. */
function refill(parent, children) {
  const refresh = (old, fresh) => {
    if (old.isEqualNode(fresh)) return;
    if (old.cloneNode().isEqualNode(fresh.cloneNode())) refill(old, [...fresh.childNodes]);
    else old.replaceWith(fresh);
  };
  children.forEach((child, index) =>
    parent.childNodes[index] ? refresh(parent.childNodes[index], child) : parent.append(child));
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

/** Covers the map with a notice and one control, or uncovers it. */
function announce(notice, control) {
  page.curtain.hidden = !notice;
  page.notice.textContent = notice;
  for (const other of [page.unlock, page.retry, page.play]) other.hidden = other !== control;
}

const fetchJson = async (name) => (await fetch(name, { signal: AbortSignal.timeout(10 * POLL_MILLIS) })).json();

async function poll() {
  try {
    const status = await fetchJson("status.json");
    if (status.rooms.some(({ game }) => !rooms.some((known) => known.game === game))) {
      gamesWithPages = await fetchJson("games.json");
    }
    rooms = status.rooms;
    document.title = page.server.textContent = status.name || "Doppel";
    page.health.textContent = `Version ${status.version}`;
    choose();
  } catch {
    page.health.textContent = "Not answering";
  }
  // A page that nobody sees need not count against its address's limit.
  setTimeout(() => requestAnimationFrame(poll), POLL_MILLIS);
}

function choose() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("room") ?? watched ?? rooms[0]?.name;
  const room = rooms.find(({ name, code }) => [name, code].some((id) => id.toLowerCase() === wanted.toLowerCase()));
  refill(page.rooms, rooms.map((listed) => roomCard(listed, listed === room)));
  if (room && room.name === watched) return;
  leave();
  watched = room?.name;
  page.title.textContent = watched ?? "";
  if (!room) announce(wanted ? `There is no room called ${wanted}.` : "No room is open.");
  else if (room.password) announce("This room needs a password.", page.unlock);
  else watch("");
}

function roomCard({ name, code, game, map, mode, playerCount, maxPlayers, password, players }, current) {
  const bots = players.filter(({ bot }) => bot).length;
  const extras = [`code ${code}`, bots && `${bots} ${bots === 1 ? "bot" : "bots"}`, password && "password"];
  return element("li", {}, element(
    "a",
    { href: `#${new URLSearchParams({ room: name })}`, ariaCurrent: current ? "true" : null },
    element("strong", {}, name),
    element("span", {}, `${playerCount}/${maxPlayers}`),
    ...[[game, map, mode], extras].map((facts) => element("small", {}, facts.filter(Boolean).join(" · "))),
  ));
}

function leave() {
  const left = client;
  client = undefined;
  left?.close();
  view = radar = undefined;
  // A fresh canvas has none of the last radar's listeners.
  page.map.replaceWith((page.map = page.map.cloneNode()));
  page.tools.hidden = true;
  for (const part of [page.facts, page.columns, page.players, page.watchers, page.chat]) part.replaceChildren();
}

async function watch(password) {
  leave();
  announce("Connecting…");
  const canvas = page.map;
  const game = rooms.find(({ name }) => name === watched)?.game;
  const found = gamesWithPages.includes(game) ? undefined : await import(`./games/${game}/radar.js`).catch(() => {});
  // Another room may have been chosen meanwhile.
  if (canvas !== page.map) return;
  view = found;
  radar = view && new view.Radar(canvas);
  page.legend.replaceChildren(...Object.entries(view?.legend ?? {}).map(([meaning, colour]) => {
    const entry = element("li", {}, meaning);
    entry.style.setProperty("--mark", colour);
    return entry;
  }));
  const url = new URL("play", location.href.replace(/^http/, "ws").replace(/#.*/, ""));
  const own = (client = new Client({ url, room: watched, name: "Browser", spectator: true, password }));
  own.on("state", () => own === client && showState());
  own.on("world", (world) => radar?.show(world));
  own.on("frame", () => radar?.redraw());
  own.on("chat", ({ speaker, text }) => log(speaker, text));
  own.on("event", (name, values) => log("", view?.story?.(name, values)));
}

function showState() {
  const game = client.schema?.game;
  if (client.isOver) {
    const locked = client.reason.includes("password");
    announce(client.reason, locked ? page.unlock : page.retry);
  } else if (client.state !== "inPlay") {
    announce("Loading…");
  } else if (gamesWithPages.includes(game)) {
    page.play.href = `games/${game}/?${new URLSearchParams({ room: watched })}`;
    announce(`${game} is played in the browser.`, page.play);
  } else {
    announce(radar ? "" : `This page has no map of ${game}.`);
  }
  page.tools.hidden = !page.curtain.hidden;
}

function log(speaker, text) {
  if (text === undefined) return;
  const { chat } = page;
  const atEnd = chat.scrollTop + chat.clientHeight >= chat.scrollHeight - 4;
  chat.append(element("li", {}, ...(speaker ? [speaker, text] : [text]).map((part) => element("bdi", {}, part))));
  if (chat.children.length > CHAT_LINES) chat.firstChild.remove();
  if (atEnd) chat.scrollTop = chat.scrollHeight;
}

/** Unless its game says otherwise, a score is the `score` of a row that a player owns. */
function usualScoreboard({ world }) {
  const table = Object.values(world.tables).find(({ layout }) =>
    layout.owner.length > 0 && layout.fields.some(({ name, audience }) => name === "score" && audience === "everyone"));
  return { table, fields: table ? ["score"] : [] };
}

/** Those who play, best first. */
function ranking() {
  const { table, fields, looks } = (view?.scoreboard ?? usualScoreboard)(client);
  const players = client.roster.filter(({ active, spectator }) => active && !spectator).map(({ id, name, ping }) => {
    const row = table?.ownedBy(id);
    return { id, name, ...(row && looks?.(row)), figures: [...fields.map((field) => row?.[field] ?? 0), ping] };
  });
  if (table) players.sort((one, other) => other.figures[0] - one.figures[0]);
  return { columns: [...fields, "ping"].map((field) => field[0].toUpperCase() + field.slice(1)), players };
}

function showSituation() {
  const { world, setting } = client;
  const { title, startTic = 0, facts = [] } = view?.situation?.(client) ?? {};
  const seconds = Math.max(0, Math.floor((world.tic - startTic) / world.schema.ticsPerSecond));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const pause = world.paused && (world.tables.gathering.at(0)?.waiting ? "waiting for players" : "paused");
  page.title.textContent = title || watched;
  page.facts.textContent = [setting.map, setting.mode, clock, ...facts, pause].filter(Boolean).join(" · ");
}

function showScores() {
  if (client?.state !== "inPlay") return;
  showSituation();
  const { columns, players } = ranking();
  refill(page.columns, ["Name", ...columns].map((column) => element("th", { scope: "col" }, column)));
  refill(page.players, players.map(({ id, name, colour, dead, figures }) => {
    const row = element(
      "tr",
      { className: `${dead ? "dead" : ""} ${id === radar?.followed ? "followed" : ""}` },
      element("th", { scope: "row" }, element("bdi", {}, name)),
      ...figures.map((figure) => element("td", {}, figure)),
    );
    row.dataset.seat = id;
    if (colour) Object.assign(row, { tabIndex: 0, title: `Follow ${name}` }).style.setProperty("--mark", colour);
    return row;
  }));
  page.watchers.textContent = `${client.roster.filter(({ active, spectator }) => active && spectator).length} watching`;
}

function follow({ target }) {
  if (!radar) return;
  const seat = Number(target.closest("tr").dataset.seat);
  if (seat === radar.followed) radar.fit();
  else radar.follow(seat);
  showScores();
}

page.unlock.addEventListener("submit", (event) => {
  event.preventDefault();
  watch(page.password.value);
  page.password.value = "";
});
page.retry.addEventListener("click", () => watch(""));
page.players.addEventListener("click", follow);
page.players.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
page.fit.addEventListener("click", () => radar.fit());
page.in.addEventListener("click", () => radar.zoom(1.5));
page.out.addEventListener("click", () => radar.zoom(1 / 1.5));
addEventListener("hashchange", choose);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setInterval(showScores, SCORE_MILLIS);
poll();
