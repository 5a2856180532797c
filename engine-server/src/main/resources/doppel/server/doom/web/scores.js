// What Doom's tables say of its players and its match.

/** As in PlayerColour. */
const COLOURS = ["#5bbf4b", "#9f9f9f", "#bf7b4b", "#e04040", "#6f6fff", "#ff8f3b", "#e7e7e7", "#e78f8f"];
const DEAD = 1;
const PLAYING = 0;

export const colourOf = (player) => COLOURS[player.colour % COLOURS.length];
export const isDead = (player) => Boolean(player.status & DEAD);

/** The figures of each player, and how they are marked. The first figure ranks them. */
export function scoreboard({ world, setting }) {
  return {
    table: world.tables.players,
    fields: setting.mode === "coop" ? ["kills", "secrets", "deaths"] : ["frags", "deaths"],
    looks: (row) => ({ colour: colourOf(row), dead: isDead(row) }),
  };
}

export function situation({ world, setting }) {
  const match = world.tables.match.at(0);
  if (!match) return {};
  const facts = [];
  if (setting.mode === "team") facts.push(`red ${match.redScore}, blue ${match.blueScore}`);
  if (setting.mode === "coop") facts.push(`${match.kills} of ${match.total_kills} monsters`);
  if (match.phase !== PLAYING) facts.push("finished");
  return { title: match.title, startTic: match.start_tic, facts };
}

/** The line that an event adds to the chat, if any. */
export const story = (name, { text }) => (name === "obituary" ? text : undefined);
