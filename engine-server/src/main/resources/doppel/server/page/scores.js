// What a room's tables say of its players and its match.

/** As in PlayerColour. */
const COLOURS = ["#5bbf4b", "#9f9f9f", "#bf7b4b", "#e04040", "#6f6fff", "#ff8f3b", "#e7e7e7", "#e78f8f"];
const DEAD = 1;
const PLAYING = 0;

export const colourOf = (player) => COLOURS[player.colour % COLOURS.length];
export const isDead = (player) => Boolean(player.status & DEAD);

/** Those who play, best first. In a game other than Doom, a score is the `score` of a row that a player owns. */
export function scoreboard({ world, roster, setting }) {
  const doom = world.schema.game === "doom";
  const table = doom ? world.tables.players : Object.values(world.tables).find(({ layout }) =>
    layout.owner.length > 0 && layout.fields.some(({ name, audience }) => name === "score" && audience === "everyone"));
  const doomFields = setting.mode === "coop" ? ["kills", "secrets", "deaths"] : ["frags", "deaths"];
  const fields = doom ? doomFields : table ? ["score"] : [];
  const players = roster.filter(({ active, spectator }) => active && !spectator).map(({ id, name, ping }) => {
    const row = table?.ownedBy(id);
    const looks = doom && row ? { colour: colourOf(row), dead: isDead(row) } : {};
    return { id, name, ...looks, figures: [...fields.map((field) => row?.[field] ?? 0), ping] };
  });
  if (table) players.sort((one, other) => other.figures[0] - one.figures[0]);
  return { columns: [...fields, "ping"].map((field) => field[0].toUpperCase() + field.slice(1)), players };
}

export function situation({ world, setting }) {
  const match = world.schema.game === "doom" && world.tables.match.at(0);
  const seconds = Math.max(0, Math.floor((world.tic - (match?.start_tic ?? 0)) / world.schema.ticsPerSecond));
  const facts = [setting.map, setting.mode, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`];
  if (match) {
    if (setting.mode === "team") facts.push(`red ${match.redScore}, blue ${match.blueScore}`);
    if (setting.mode === "coop") facts.push(`${match.kills} of ${match.total_kills} monsters`);
    if (match.phase !== PLAYING) facts.push("finished");
  }
  if (world.paused) facts.push(world.tables.gathering.at(0)?.waiting ? "waiting for players" : "paused");
  return { title: match?.title, facts: facts.filter(Boolean) };
}
