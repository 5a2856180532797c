// The list of players: from the status while the room is not watched, and from its world while it is.
import { dotted, element, page, refill } from "./elements.js";

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {(number | string)[]} figures
 * @property {number} [seat]
 * @property {string} [colour] of their mark on the map, if they have one
 * @property {boolean} [dead]
 */

/**
 * What a game's radar.js exports; docs/browser.md describes it. Rows and clients have no types of their own.
 * @typedef {object} View
 * @property {new (canvas: HTMLElement) => Radar} Radar
 * @property {Record<string, string>} [legend]
 * @property {(client: any) => {table: any, fields: string[], looks?: (row: any) => Partial<Standing>}} [scoreboard]
 * @property {(client: any) => {title?: string, startTic?: number, facts?: string[]}} [situation]
 * @property {(name: string, values: object) => string | undefined} [story]
 */

/**
 * @typedef {object} Radar
 * @property {number} [followed]
 * @property {(world: object) => void} show
 * @property {() => void} redraw
 * @property {() => void} fit
 * @property {(factor: number) => void} zoom
 * @property {(seat: number) => void} follow
 */

/**
 * @param {string[]} columns
 * @param {Standing[]} standings
 * @param {number} [followed]
 */
function showStandings(columns, standings, followed) {
  const heads = standings.length > 0 ? ["name", ...columns] : [];
  refill(page.columns, heads.map((column) => element("th", { scope: "col" }, column)));
  refill(page.players, standings.map(({ seat, name, colour, dead, figures }) => {
    const row = element(
      "tr",
      { className: `${dead ? "dead" : ""} ${followed && seat === followed ? "followed" : ""}` },
      element("th", { scope: "row" }, element("bdi", {}, name)),
      ...figures.map((figure) => element("td", {}, String(figure))),
    );
    row.dataset.seat = String(seat);
    if (colour) Object.assign(row, { tabIndex: 0, title: `Follow ${name}` }).style.setProperty("--mark", colour);
    return row;
  }));
}

/** @param {import("./joining.js").Room} [room] */
export function showListedPlayers(room) {
  const scores = new Map(Object.entries(room?.scores ?? {}));
  const players = (room?.players ?? []).filter(({ spectator }) => !spectator);
  players.sort((one, other) => (scores.get(other.name) ?? 0) - (scores.get(one.name) ?? 0));
  showStandings(
    scores.size > 0 ? ["score", "ping"] : ["ping"],
    players.map(({ name, ping, bot }) => ({ name, figures: [...(scores.size > 0 ? [scores.get(name) ?? 0] : []), bot ? "bot" : ping] })),
  );
  const unlisted = room?.playerCount ? `${room.playerCount} playing. Watch to see who.` : "Nobody is playing yet.";
  page.watchers.textContent = room && players.length === 0 ? unlisted : "";
}

/**
 * Unless its game says otherwise, a score is the `score` of a row that a player owns.
 * @type {Required<View>["scoreboard"]}
 */
function usualScoreboard({ world }) {
  /** @param {{name: string, audience: string}} field */
  const isScore = ({ name, audience }) => name === "score" && audience === "everyone";
  const table = Object.values(world.tables).find(({ layout }) => layout.owner.length > 0 && layout.fields.some(isScore));
  return { table, fields: table ? ["score"] : [] };
}

/**
 * Those who play, best first.
 * @param {import("./doppel.js").Client} client
 * @param {View} [view]
 * @param {number} [followed]
 */
export function showScores(client, view, followed) {
  const { table, fields, looks } = (view?.scoreboard ?? usualScoreboard)(client);
  const present = client.roster.filter(({ active }) => active);
  const standings = present.filter(({ spectator }) => !spectator).map(({ id, name, ping }) => {
    const row = table?.ownedBy(id);
    return { seat: id, name, ...(row && looks?.(row)), figures: [...fields.map((field) => row?.[field] ?? 0), ping] };
  });
  if (table) standings.sort((one, other) => other.figures[0] - one.figures[0]);
  showStandings([...fields, "ping"], standings, followed);
  page.watchers.textContent = `${present.length - standings.length} watching`;
}

/**
 * The title and the line of facts under it.
 * @param {import("./doppel.js").Client} client
 * @param {View | undefined} view
 * @param {string} roomName
 */
export function showSituation(client, view, roomName) {
  const { world, setting } = client;
  const { title, startTic = 0, facts = [] } = view?.situation?.(client) ?? {};
  const seconds = Math.max(0, Math.floor((world.tic - startTic) / world.schema.ticsPerSecond));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const pause = world.paused && (world.tables.gathering.at(0)?.waiting ? "waiting for players" : "paused");
  page.title.textContent = title || roomName;
  page.facts.textContent = dotted([setting.map, setting.mode, clock, ...facts, pause]);
}
