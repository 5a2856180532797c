package doppel.common.doom.world;

/** What the HUD, bots and tools ask of a mode, so that they can play one that they have never heard of. Add at the end. */
public enum ModeTrait {
    /** Maps follow the story, and survivors take what they hold to the next. */
    CAMPAIGN,
    /** Players are enemies, unless they share a team. */
    RIVALS,
    /** Players are ranked by frags, not by monsters killed. */
    FRAGS,
    /** Players are on the red or the blue team, and each team has a score. */
    TEAMS;

    int bit() {
        return 1 << ordinal();
    }
}
