// What Doom's tables say of its players and its match.

/** As in PlayerColour. */
const COLOURS = ["#5bbf4b", "#9f9f9f", "#bf7b4b", "#e04040", "#6f6fff", "#ff8f3b", "#e7e7e7", "#e78f8f"];
const DEAD = 1;
/** As in ModeTrait. */
const [CAMPAIGN, RIVALS, FRAGS, TEAMS] = [1, 2, 4, 8];
/** Of the modes that version 1.0 knows, by its numbers. */
const NUMBERED_TRAITS = [CAMPAIGN, RIVALS | FRAGS, RIVALS | FRAGS | TEAMS];
/** The phases after the exit: the tally and the story. Any other counts as play. */
const FINISHED = [1, 2];
/** As in DoomOptions, among the match's serverSettings. */
const FOG = 1 << 24;
/** As in Period. */
const PERIODS = ["", "warm-up", "starting", "overtime", "between rounds"];

/** @param {{modeName?: string, traits: number, mode: number} | undefined} match */
const traitsOf = (match) => (match?.modeName ? match.traits : (NUMBERED_TRAITS[match?.mode ?? 0] ?? RIVALS | FRAGS));

export const colourOf = (player) => COLOURS[player.colour] ?? COLOURS[0];
export const isDead = (player) => Boolean(player.status & DEAD);

/** The figures of each player, and how they are marked. The first figure ranks them. */
export function scoreboard({ world }) {
  return {
    table: world.tables.players,
    fields: traitsOf(world.tables.match.at(0)) & FRAGS ? ["frags", "deaths"] : ["kills", "secrets", "deaths"],
    looks: (row) => ({ colour: colourOf(row), dead: isDead(row) }),
  };
}

export function situation({ world }) {
  const match = world.tables.match.at(0);
  if (!match) return {};
  const facts = [];
  if (traitsOf(match) & TEAMS) facts.push(`red ${match.redScore}, blue ${match.blueScore}`);
  if (traitsOf(match) & CAMPAIGN) facts.push(`${match.kills} of ${match.total_kills} monsters`);
  if (FINISHED.includes(match.phase)) facts.push(match.winner ? `${match.winner} wins` : "finished");
  else if (PERIODS[match.period]) facts.push(PERIODS[match.period]);
  if (traitsOf(match) & RIVALS && match.serverSettings & FOG) facts.push("fog hides the players");
  return { title: match.title, startTic: match.start_tic, facts };
}

/** The line that an event adds to the list of events, if any. */
export const story = (name, { text }) => (name === "obituary" ? text : undefined);
