// One connection to a room as a spectator, with its map, scores and chat.
import { Client } from "./doppel.js";
import { announce, element, page } from "./elements.js";
import { showScores, showSituation } from "./scoreboard.js";

const SCORE_MILLIS = 250;
const LOG_LINES = 200;

/**
 * @param {HTMLElement} list
 * @param {string[]} parts
 */
function log(list, parts) {
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
  list.append(element("li", {}, ...parts.map((part) => element("bdi", {}, part))));
  if (list.children.length > LOG_LINES) list.firstChild?.remove();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

/** @param {Record<string, string>} colours */
function showLegend(colours) {
  page.legend.replaceChildren(...Object.entries(colours).map(([meaning, colour]) => {
    const entry = element("li", {}, meaning);
    entry.style.setProperty("--mark", colour);
    return entry;
  }));
}

export class Spectator {
  /** @type {import("./scoreboard.js").Radar | undefined} */
  radar;
  /** @type {Client | undefined} */
  #client;
  /** @type {import("./scoreboard.js").View | undefined} */
  #view;
  #timer = setInterval(() => this.#showScores(), SCORE_MILLIS);
  #closed = false;

  /**
   * @param {import("./joining.js").Room} room
   * @param {string} password
   * @param {boolean} mayHaveRadar false for a game with a page of its own
   */
  constructor(room, password, mayHaveRadar) {
    this.room = room;
    announce("Connecting…");
    const view = mayHaveRadar ? import(`./games/${encodeURIComponent(room.game)}/radar.js`) : Promise.resolve();
    view.catch(() => undefined).then((found) => this.#closed || this.#connect(password, found));
  }

  /** Whether the connection has ended with no refusal, so that another may do better. */
  get isLost() {
    return ["ended", "failed", "moved", "noSuchRoom"].includes(this.#client?.state ?? "");
  }

  /**
   * @param {string} password
   * @param {import("./scoreboard.js").View} [view]
   */
  #connect(password, view) {
    this.#view = view;
    this.radar = view && new view.Radar(page.map);
    showLegend(view?.legend ?? {});
    const url = new URL("play", location.href.replace(/^http/, "ws"));
    const login = { url, room: this.room.name, name: "Browser", spectator: true, password };
    const client = (this.#client = new Client(login));
    client.on("state", () => this.#closed || this.#showState(client));
    client.on("world", () => this.radar?.show(client.world));
    client.on("frame", () => this.radar?.redraw());
    client.on("chat", (/** @type {{speaker: string, text: string}} */ { speaker, text }) =>
      log(page.chat, speaker ? [speaker, text] : [text]));
    client.on("event", (/** @type {string} */ name, /** @type {object} */ values) => {
      const line = view?.story?.(name, values);
      if (line !== undefined) log(page.story, [line]);
    });
  }

  /** @param {Client} client */
  #showState({ isOver, state, reason }) {
    if (isOver) announce(reason, reason.includes("password") ? page.unlock : page.retry);
    else if (state !== "inPlay") announce("Loading…");
    else announce(this.radar ? "" : `This page has no map of ${this.room.game}.`);
  }

  #showScores() {
    if (this.#client?.state !== "inPlay") return;
    showSituation(this.#client, this.#view, this.room.name);
    showScores(this.#client, this.#view, this.radar?.followed);
  }

  /** @param {number} seat */
  toggleFollowing(seat) {
    if (seat === this.radar?.followed) this.radar.fit();
    else this.radar?.follow(seat);
    this.#showScores();
  }

  close() {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#client?.close();
    // A fresh canvas has none of this radar's listeners.
    page.map.replaceWith((page.map = /** @type {HTMLElement} */ (page.map.cloneNode())));
  }
}
